// The controls that forms are made of, and the notes beneath them.

import { alertNote, fileButton, h, icon, iconButton, note, shortcutOf } from "./dom.js";
import { ideaPicturesButton } from "./idea-pictures.js";
import { act, edit, saveDrafts, settleClash } from "./saving.js";
import { ask, formData, pictureAddress } from "./server.js";
import { app, firstLanguage, tell, tellFault, value } from "./store.js";

export const ACCEPTS = {
  picture: "image/*,.tif,.tiff,.heic,.heif,.hif",
  video: "video/*,.mkv,.mts,.m2ts",
  captions: ".vtt,.srt",
};
// For the box that names something new. Spaces alone are no name.
export const TITLE_BOX = {
  name: "title",
  required: true,
  pattern: ".*\\S.*",
  autocomplete: "off",
  dir: "auto",
};
const LETTERS_A_ROW = 50;

// By a problem's key: the label of a button that settles it, and what that does.
const REMEDIES = {
  recheck: ["It is true", ({ path }) => edit({ [path]: null }, 0)],
  unlisted_story: ["Keep it hidden", ({ path }) => act("change/show-story", { story: path, shown: false })],
  stray_translation: [
    "Clear them away",
    ({ language }) => act("change/clear-translations", { code: language }),
  ],
};

export function problemLine(problem) {
  const [label, settle] = REMEDIES[problem.key] ?? [];
  const remedy = label && [" ", h("button.link", { onclick: () => settle(problem) }, label)];
  return note(problem.severity, "alert", problem.message, remedy, problem.where && h("small", problem.where));
}

function clashNote(key, { theirs }) {
  return h(
    "div.clash",
    { role: "alert" },
    h(
      "p",
      "This was changed somewhere else while you were typing. Yours is not saved yet. The file now says:",
    ),
    h("blockquote", { dir: "auto" }, [theirs ?? "(nothing)"].flat().join(" · ")),
    h(
      "div.row",
      h("button.small", { onclick: () => settleClash(key, false) }, "Keep that"),
      h("button.small", { onclick: () => settleClash(key, true) }, "Use mine"),
    ),
  );
}

const problemsAt = (key) => app.findings.problems.filter(({ path }) => path === key);

/** What stands beneath a control: a clash, a failed save, and problems. */
export function notes(key, problems = problemsAt(key)) {
  const draft = app.drafts.get(key);
  // An outdated translation has a note of its own, with the earlier wording.
  const listed = problems.filter((problem) => problem.key !== "out_of_date");
  return h(
    "div.notes",
    { key: "notes", id: `notes-${key}` },
    draft?.clash && clashNote(key, draft.clash),
    draft?.error &&
      alertNote(`Not saved. ${draft.error} `, h("button.link", { onclick: saveDrafts }, "Try again")),
    !draft?.unsaved && listed.map(problemLine),
  );
}

export const linked = (key) => ({ id: key, "aria-describedby": `help-${key} notes-${key}` });

export function italicise(area) {
  const { selectionStart: start, selectionEnd: end } = area;
  const [, before, words, after] = area.value.slice(start, end).match(/^(\s*)(.*?)(\s*)$/s);
  if (!words) {
    tell("Select some words first. *Stars* round words make them italic.");
    return;
  }
  const isItalic = /^\*.*\*$/s.test(words);
  const toggled = isItalic ? words.slice(1, -1) : `*${words}*`;
  area.setRangeText(before + toggled + after, start, end, "select");
  area.dispatchEvent(new Event("input"));
}

export function textArea(text, language, use, { onEnter, ...props }) {
  const onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      onEnter?.(event.target);
    }
    if (event.key === "i" && shortcutOf(event)) {
      event.preventDefault();
      italicise(event.target);
    }
  };
  const rows = 1 + Math.floor((text?.length ?? 0) / LETTERS_A_ROW);
  return h("textarea", {
    value: text ?? "",
    rows,
    lang: language.code,
    dir: language.rtl ? "rtl" : "ltr",
    spellcheck: "true",
    oninput: ({ target }) => use(target.value),
    onkeydown,
    onblur: saveDrafts,
    ...props,
  });
}

export const prose = (key, language, props) =>
  textArea(value(key), language, (text) => edit({ [key]: text }), { ...linked(key), ...props });

export const input = (key, props) =>
  h("input", {
    ...linked(key),
    value: String(value(key) ?? ""),
    oninput: ({ target }) => edit({ [key]: target.value }),
    ...props,
  });

/** `none` is the label for no choice, if that is on offer. */
export function select(key, choices, none) {
  const chosen = value(key) ?? "";
  const isKnown = !chosen || choices.some(([choice]) => choice === chosen);
  return h(
    "select",
    { ...linked(key), value: chosen, onchange: ({ target }) => edit({ [key]: target.value }, 0) },
    none && h("option", { value: "" }, none),
    !isKnown && h("option", { value: chosen }, "One that is no longer there"),
    choices.map(([choice, label]) => h("option", { value: choice }, label)),
  );
}

async function upload(key, holds, files, use) {
  tell(`Copying ${files[0].name}…`);
  try {
    const { name } = await ask("upload", formData(files.slice(0, 1), { document: key.split(".")[0], holds }));
    app.toast = null;
    use(name);
  } catch (error) {
    tellFault(error);
  }
}

/** `name` is that of the file which the field holds now. `use` takes a new one's, or null. */
export function file(key, form, name, use, props = linked(key)) {
  const accept = ACCEPTS[form.holds];
  if (!accept) return h("p.muted", name ? `This ${form.holds} is changed in the story’s file.` : "None.");
  const chooser = { receive: (files) => upload(key, form.holds, files, use), accept, ...props };
  if (!name) {
    const invitation = `Drop a ${form.holds} file here, or choose one`;
    return [fileButton("button.drop", chooser, icon("picture"), invitation), ideaPicturesButton(key)];
  }
  return h(
    "div.file",
    form.holds === "picture"
      ? h("img", { src: pictureAddress(name, 240), alt: "" })
      : h("span", name.split("/").at(-1)),
    fileButton("button.small", chooser, "Replace"),
    ideaPicturesButton(key),
    !form.required && h("button.small", { onclick: () => use(null) }, "Remove"),
  );
}

export function list(key, form) {
  const items = value(key) ?? [];
  const put = (index, item, pause) => {
    const changed = item === null ? items.toSpliced(index, 1) : items.toSpliced(index, 1, item);
    edit({ [key]: changed }, pause);
  };
  const onEnter = (area) => area.closest(".list").lastElementChild.querySelector("textarea").focus();
  const row = (item, index) => {
    const label = `${form.label}, number ${index + 1}`;
    if (form.item.control === "file") {
      return file(key, form.item, item, (name) => put(index, name, 0), { title: label });
    }
    const props = { "aria-label": label, placeholder: "Add another…", onEnter };
    return h(
      "div.row",
      textArea(item, firstLanguage(), (text) => put(index, text), props),
      iconButton("remove", `Remove ${label}`, () => put(index, null, 0), {
        disabled: index === items.length,
      }),
    );
  };
  // The last row is always empty, for the next item.
  return h("div.list", [...items, ""].map(row));
}
