// Publishing to a stick or folder.

import { isLeftInEnglish } from "./buttons.js";
import { onceEach, progress } from "./coverage.js";
import { chooseFolder, closeDialog, openDialog, working } from "./dialogs.js";
import { count, dateAndTime, folderName, h, icon, joined, marked, note } from "./dom.js";
import { act, saveDrafts } from "./saving.js";
import { ask, latest } from "./server.js";
import { plain } from "./stars.js";
import { app, documentOf, firstLanguage, hasUnsaved, languageName, otherLanguages, render } from "./store.js";
import { storyName } from "./stories.js";
import { leaveFor, problemList, shownProblems, storyAndTrail } from "./to-do.js";

function blocked(problems) {
  const faulty = new Set(problems.map(({ path }) => documentOf(path)));
  const listed = app.state.documents.exhibit.values?.stories ?? [];
  const hideable = listed.length > 1 ? listed.filter((story) => faulty.has(story)) : [];
  const hidingButton = (story) => {
    const onclick = () => act("change/show-story", { story, shown: false });
    return h("button", { onclick }, `Hide “${plain(storyName(story))}” for now`);
  };
  return [
    h(
      "p.lead",
      `${count(problems.length, "thing")} to do first. The kiosk refuses an exhibit that is not finished.`,
    ),
    problemList(problems, true),
    h("div.actions", hideable.map(hidingButton)),
  ];
}

/** `unready` has, by language, the texts of its main path that it lacks. */
function notReady(unready, holdBack) {
  const names = joined(Object.keys(unready).map(languageName));
  const row = ([code, paths]) => {
    const onclick = () => leaveFor(`${paths[0]}@${code}`);
    return h(
      "li.row",
      h("span.name.grow", languageName(code)),
      h("span.small.muted", `${count(onceEach(paths, code).length, "text")} to do on the main path`),
      h("button.small", { "aria-label": `Translate into ${languageName(code)}`, onclick }, "Translate"),
    );
  };
  return [
    h(
      "p.lead",
      `Visitors who chose ${names} would be given ${firstLanguage().name} on their way through a story.`,
    ),
    h("ul.plain-rows", Object.entries(unready).map(row)),
    h(
      "p.muted",
      "A language that you hold back is not offered on the kiosk. It stays here, for you to finish.",
    ),
    h("div.actions", h("button.primary", { onclick: holdBack }, `Hold back ${names}`)),
  ];
}

function whatChanged({ changes, reworded, since }) {
  const heading = since
    ? `Changed since you published on ${dateAndTime(since, "long")}`
    : "Your first publication from this folder";
  const changeRow = ([kind, what, text]) =>
    h("li", h("span.tag", { class: kind }, what), h("span", marked(text)));
  const rewordedRow = ([path, before, after]) =>
    h("li", h("small.muted", storyAndTrail(path)), h("del", marked(before)), h("ins", marked(after)));
  return [
    h("h2.eyebrow", heading),
    changes.length ? h("ul.changes", changes.map(changeRow)) : h("p", "Nothing has changed."),
    reworded.length > 0 &&
      h(
        "details",
        h("summary", icon("next"), `${count(reworded.length, "text")} reworded`),
        h("ul.reworded", reworded.map(rewordedRow)),
      ),
  ];
}

function languageWarnings(unready) {
  const first = firstLanguage().name;
  const warnings = [];
  const warn = (...words) => warnings.push(note("warning", "globe", words));
  for (const code of Object.keys(unready)) {
    warn(`${languageName(code)} is held back, so visitors are not offered it.`);
  }
  const inEnglish = Object.keys(app.state.buttons).filter(isLeftInEnglish);
  if (inEnglish.length) {
    const link = h("button.link", { onclick: () => leaveFor(`exhibit.${inEnglish[0]}`) }, "Write them");
    warn(`${first} readers will see ${count(inEnglish.length, "button")} in English. `, link);
  }
  for (const { code, name } of otherLanguages()) {
    if (unready[code]) continue;
    const { left } = progress(code);
    if (left) warn(`Off the main path, ${name} readers will see ${count(left, "text")} in ${first}.`);
  }
  return warnings;
}

function advice() {
  const { unspoken } = app.findings;
  const suggestions = shownProblems().filter(({ severity }) => severity === "warning");
  const textsHave = count(unspoken.length, "text has", "texts have");
  return [
    unspoken.length > 0 &&
      note("warning", "voice", `${textsHave} lost the narration, and will be read by a plainer voice.`),
    suggestions.length > 0 &&
      h(
        "details",
        h("summary", icon("next"), count(suggestions.length, "suggestion")),
        problemList(suggestions, true),
      ),
  ];
}

function whereTo({ stamp, folders }) {
  const publish = (folder) => publishTo(folder, stamp);
  const elsewhere = () =>
    chooseFolder("Publish to a folder", folders[0]?.path ?? "", () => "Publish here", publish);
  const folderButton = ({ path, stick }) =>
    h(
      "button.primary",
      { title: path, onclick: () => publish(path) },
      icon(stick ? "stick" : "folder"),
      `Publish to ${folderName(path)}`,
    );
  const hasStick = folders.some(({ stick }) => stick);
  return [
    h("h2.eyebrow", "Where to"),
    !hasStick &&
      h(
        "p.muted",
        "No USB stick is in this computer. ",
        h("button.link", { onclick: openPublishing }, "Look again"),
      ),
    h(
      "div.actions",
      h(
        "button",
        { onclick: elsewhere, class: !folders.length && "primary" },
        icon("folder"),
        "Choose a folder",
      ),
      folders.map(folderButton),
    ),
  ];
}

function published(pack) {
  // The dialog is still busy while this button is made, so its focus has to wait.
  const created = (button) => setTimeout(() => button.focus());
  return [
    h("p.lead", "Published as ", h("b", pack.name), ` (${pack.megabytes} MB) in ${pack.folder}.`),
    h(
      "ol.steps",
      h("li", "If that is not a USB stick, copy the file to one, outside any folder. Eject the stick."),
      h("li", "Put the stick in the kiosk, and enter the staff PIN."),
      h("li", "Read what will change, and touch Install. Roll back is there if you change your mind."),
    ),
    h("div.actions", h("button.primary", { onclick: closeDialog, created }, "Done")),
  ];
}

function publishTo(folder, stamp) {
  let pack = null;
  openDialog("", "Publishing", () => {
    if (pack) return published(pack);
    return app.dialog.error && h("div.actions", h("button", { onclick: openPublishing }, "Back"));
  });
  working("Checking every picture and writing the pack…", async () => {
    pack = await ask("publish", { folder, stamp });
  });
}

export function openPublishing() {
  let review = null;
  let version = null;
  let heldBack = "";
  const read = async () => {
    version = app.state.version;
    const findings = await ask("findings");
    review = await ask("publish");
    app.findings = findings;
  };
  // A colleague may save while the list is being read.
  const readAgain = latest(read);
  openDialog("", "Publish", () => {
    if (!review) return null;
    if (version !== app.state.version) readAgain();
    const blockers = shownProblems().filter(({ severity }) => severity === "error");
    if (blockers.length) return blocked(blockers);
    const unready = Object.keys(review.unready).join();
    const holdBack = () => {
      heldBack = unready;
      render();
    };
    if (unready && unready !== heldBack) return notReady(review.unready, holdBack);
    return [whatChanged(review), languageWarnings(review.unready), advice(), whereTo(review)];
  });
  working("Checking the exhibit…", async () => {
    await saveDrafts();
    if (hasUnsaved()) throw new Error("Something that you typed is not saved yet. Settle that first.");
    await read();
  });
}
