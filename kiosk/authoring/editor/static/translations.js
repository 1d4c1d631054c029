// Translations side by side, and what an edit means for them and for the narration.

import { notes, prose } from "./controls.js";
import { borrowed, isDone, isOnMainPath, onceEach, pathsOf, progress } from "./coverage.js";
import { h, icon, joined, marked, note } from "./dom.js";
import { earlierButton } from "./history.js";
import { trail, visit } from "./places.js";
import { act } from "./saving.js";
import { showLanguage } from "./screen.js";
import {
  LANGUAGE_LIST,
  app,
  chosenLanguage,
  firstLanguage,
  otherLanguages,
  setOpen,
  translationOf,
} from "./store.js";

/** The rows under two headings, with the main path's first. */
export function byMainPath(paths, row) {
  const part = (heading, help, listed) => {
    if (!listed.length) return null;
    return [
      h("div.part", { key: heading }, h("h2", heading), h("p.help", help)),
      h("ul", { key: heading }, listed.map(row)),
    ];
  };
  return [
    part(
      "The main path",
      "Every visitor meets these. A language is published once they are all done.",
      paths.filter(isOnMainPath),
    ),
    part(
      "The rest",
      "Fewer visitors meet these.",
      paths.filter((path) => !isOnMainPath(path)),
    ),
  ];
}

export function languageTab({ code, name }, isChosen, left, choose) {
  return h(
    "button.small",
    { key: code, "aria-pressed": isChosen, onclick: () => choose(code) },
    name,
    left > 0 ? h("span.badge.warning", { title: `${left} to translate` }, left) : icon("tick"),
  );
}

/** Says that these translations serve for the text as it now is. */
function keep(path, languages) {
  const earlier = Object.fromEntries(languages.map(({ code }) => [code, translationOf(path, code).from]));
  act("change/keep-translations", () => ({ path, original: app.state.texts[path], earlier }));
}

const quoted = (text) => h("q", { dir: "auto" }, marked(text));

const confirmButton = (path, language) =>
  h(
    "button.small",
    { onclick: () => keep(path, [language]) },
    icon("tick"),
    `This ${language.name} is up to date`,
  );

export function outOfDate(path, language) {
  const { from } = translationOf(path, language.code);
  if (!from) return null;
  return h(
    "div.stale",
    h(
      "p",
      "Visitors do not see this. Update it if need be, and then confirm it. It was translated from ",
      quoted(from),
    ),
    confirmButton(path, language),
  );
}

function unspoken(key) {
  if (!app.findings.unspoken.includes(key)) return null;
  return note(
    "quiet",
    "voice",
    "This text has lost its narration, which said the old words. A plainer voice reads it until it is narrated again.",
  );
}

export function translationsToggle(path, label) {
  if (!otherLanguages().length || !app.state.texts[path]) return null;
  const isOpen = Boolean(app.open.get(`${path}@`));
  const done = otherLanguages().filter(({ code }) => isDone(path, code)).length;
  const tally = `${done} of ${otherLanguages().length}`;
  return h(
    "button.languages",
    {
      class: done < otherLanguages().length && "short-of",
      "aria-expanded": isOpen,
      title: "Translations",
      "aria-label": `Translations: ${tally}`,
      "aria-description": label,
      onclick: () => setOpen(`${path}@`, !isOpen),
    },
    icon("globe"),
    tally,
  );
}

function translation(path, language, label) {
  const key = `${path}@${language.code}`;
  return h(
    "div.translation",
    { key, "data-key": key },
    prose(key, language, { "aria-label": label, placeholder: borrowed(path, language.code) }),
    notes(key),
    unspoken(key),
    earlierButton(key, label),
  );
}

/** Such as "French and Spanish were". */
function namesAndVerb(languages) {
  const names = joined(languages.map(({ name }) => name));
  return languages.length > 1 ? `${names} were` : `${names} was`;
}

function justOutdatedNote(path, languages, updateButton) {
  const { from } = translationOf(path, languages[0].code);
  return h(
    "div.stale",
    { key: "stale" },
    h(
      "p",
      `Visitors now see this in ${firstLanguage().name}, because ${namesAndVerb(languages)} translated from `,
      quoted(from),
    ),
    h(
      "div.row.wrap",
      h("button.small", { onclick: () => keep(path, languages) }, icon("tick"), "The meaning is unchanged"),
      updateButton,
    ),
  );
}

function longOutdatedNote(languages, updateButton) {
  return h(
    "div.stale",
    { key: "older" },
    h(
      "p",
      `${namesAndVerb(languages)} translated from an earlier wording, so visitors see this in ${firstLanguage().name}.`,
    ),
    updateButton,
  );
}

/** Beneath a text in a form. */
export function translationNotes(path) {
  const isOpen = app.open.get(`${path}@`) && app.state.texts[path];
  const stale = otherLanguages().filter(({ code }) => translationOf(path, code).from);
  // "The meaning is unchanged" speaks of this edit only, so it never revives a translation of an older fact.
  const byThisEdit = stale.filter(
    ({ code }) => app.typing?.key === path && app.typing.upToDate.includes(code),
  );
  const older = stale.filter((language) => !byThisEdit.includes(language));
  const updateButton =
    !isOpen && h("button.link", { onclick: () => setOpen(`${path}@`, true) }, "Update the translations");
  const languageRow = (language) => [
    h("span.small.muted", language.name, stale.includes(language) && h("span.tag.warning", "Out of date")),
    translation(path, language, language.name),
    byThisEdit.includes(language) ? h("div.stale", confirmButton(path, language)) : outOfDate(path, language),
  ];
  return [
    byThisEdit.length > 0 && !app.drafts.get(path)?.clash && justOutdatedNote(path, byThisEdit, updateButton),
    older.length > 0 && !isOpen && longOutdatedNote(older, updateButton),
    unspoken(`${path}@${firstLanguage().code}`),
    isOpen && h("div.beside", { key: "beside" }, otherLanguages().map(languageRow)),
  ];
}

// Rows that were to do when the list was opened stay in it, so that none vanishes as it is typed.
const toDoSinceOpened = new Set();
let openedList = "";

function listedPaths(part, code, onlyToDo) {
  const list = `${part} ${code} ${onlyToDo}`;
  if (list !== openedList) toDoSinceOpened.clear();
  openedList = list;
  const paths = onceEach(pathsOf([part]), code);
  if (!onlyToDo) return paths;
  for (const path of paths) {
    if (!isDone(path, code)) toDoSinceOpened.add(path);
  }
  return paths.filter((path) => toDoSinceOpened.has(path));
}

/** `part` is a story or "exhibit". */
export function translationTable(part) {
  const language = chosenLanguage();
  const onlyToDo = Boolean(app.open.get("only-to-do"));
  const paths = listedPaths(part, language.code, onlyToDo);
  const row = (path) =>
    h(
      "li",
      { key: path },
      h("p.small.muted.place", trail(path).join(" › ")),
      h("p.original", { dir: "auto" }, marked(app.state.texts[path])),
      translation(path, language, `${language.name} for: ${app.state.texts[path]}`),
      outOfDate(path, language),
    );
  const choose = (code) => {
    showLanguage(code);
    setOpen("language", code);
  };
  const tab = (other) =>
    languageTab(other, other.code === language.code, progress(other.code, [part]).left, choose);
  const onchange = () => setOpen("only-to-do", !onlyToDo);
  return h(
    "div.translations",
    h(
      "div.row.wrap",
      otherLanguages().map(tab),
      h("span.grow"),
      h(
        "label.check.small",
        h("input", { type: "checkbox", checked: onlyToDo, onchange }),
        "Only what is left to do",
      ),
    ),
    paths.length ? byMainPath(paths, row) : h("p.muted", "Everything here is translated."),
  );
}

export function translationsPage(story) {
  if (otherLanguages().length) return translationTable(story);
  return h(
    "p.lead",
    "This exhibit has one language. ",
    h("button.link", { onclick: () => visit(LANGUAGE_LIST) }, "Add another"),
  );
}
