// The exhibit's list of languages.

import { notes, select } from "./controls.js";
import { progress } from "./coverage.js";
import { count, h, icon, submitting } from "./dom.js";
import { act } from "./saving.js";
import { showLanguage } from "./screen.js";
import { sheetButton, sheetDrop } from "./sheets.js";
import { app, firstLanguage, otherLanguages } from "./store.js";
import { translationTable } from "./translations.js";

function standing(code) {
  if (code === firstLanguage().code) return "The stories are written in this";
  const { left, leftOnMainPath } = progress(code);
  if (leftOnMainPath) return `Not ready: ${count(leftOnMainPath, "text")} to do on the main path`;
  if (left) return `Ready, with ${count(left, "text")} to do off the main path`;
  return "All translated";
}

function row(language, index) {
  const { code, name } = language;
  const takeOff = () => act("change/language", { code, shown: false });
  return h(
    "li.row",
    { key: code },
    h("span.grow.standing", h("span.name", name), h("span.small.muted", standing(code))),
    index > 0 && sheetButton(language),
    index > 0 && h("button.link", { "aria-label": `Take off ${name}`, onclick: takeOff }, "Take off"),
  );
}

function addingForm() {
  const add = ({ code }) => act("change/language", { code: code.value, shown: true });
  const listed = app.state.languages.map(({ code }) => code);
  const offered = app.forms.languages.filter(([code]) => !listed.includes(code));
  return h(
    "form.row.adding",
    { onsubmit: submitting(add) },
    h(
      "select",
      { name: "code", required: true, "aria-label": "Language to add" },
      h("option", { value: "" }, "Choose a language…"),
      offered.map(([code, name]) => h("option", { key: code, value: code }, name)),
    ),
    h("button", icon("add"), "Add language"),
  );
}

function openingLanguageField() {
  const key = "exhibit.opening_language";
  const choices = otherLanguages().map(({ code, name }) => [code, name]);
  return h(
    "div.field",
    { "data-key": key, onchange: ({ target }) => showLanguage(target.value) },
    h("label", { for: key }, "Opening language"),
    h("p.help", "Visitors meet this one first, and every new visit starts in it."),
    select(key, choices, firstLanguage().name),
    notes(key),
  );
}

export function languagesPage() {
  return [
    h(
      "p.lead",
      "A language is published once its main path, from the first page to the end of each story, is translated. One that you take off keeps its translations.",
    ),
    h("ul.plain-rows", app.state.languages.map(row)),
    addingForm(),
    otherLanguages().length > 0 && [
      openingLanguageField(),
      h(
        "section.group",
        h("h2", "With a translator"),
        h(
          "p.help",
          "Send them the language’s spreadsheet, from the list above. You can go on editing meanwhile.",
        ),
        sheetDrop(),
      ),
      h(
        "section.group",
        h("h2", "The exhibit’s own words"),
        h("p.help", "The rest are under Buttons, and under each story’s Translations."),
        translationTable("exhibit"),
      ),
    ],
  ];
}
