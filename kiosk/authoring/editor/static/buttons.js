// The kiosk's own buttons and messages, in any of the exhibit's languages.

import { notes, prose, textArea } from "./controls.js";
import { isDone } from "./coverage.js";
import { h, marked } from "./dom.js";
import { edit } from "./saving.js";
import { showLanguage } from "./screen.js";
import { plain } from "./stars.js";
import { app, firstLanguage, render, setOpen, translationOf, value } from "./store.js";
import { byMainPath, languageTab, outOfDate } from "./translations.js";

const PLURAL = /\{\w+,\s*plural,((?:\s*\w+\s*\{[^{}]*\})+)\s*\}/;
const PLURAL_FORM = /(\w+)\s*\{([^{}]*)\}/g;

/** A message's whole words for one kind of number, with {name} where the number stands. */
function wordsFor(template, kind, name) {
  return (template ?? "").replace(PLURAL, (_, written) => {
    const forms = {};
    for (const [, form, words] of written.matchAll(PLURAL_FORM)) forms[form] = words;
    return (forms[kind] ?? forms.other ?? "").replaceAll("#", `{${name}}`);
  });
}

/** A form that is left empty takes the general one's words, or else those of the last that is filled. */
function asPlural(wordsByKind, name) {
  const filled = Object.entries(wordsByKind).filter(([, words]) => words.trim());
  if (!filled.length) return "";
  if (!wordsByKind.other.trim()) filled.push(["other", filled.at(-1)[1]]);
  const forms = filled.map(([kind, words]) => `${kind} {${words.replaceAll(`{${name}}`, "#")}}`);
  return `{${name}, plural, ${forms.join(" ")}}`;
}

// By key: the fields as they were typed, since half a {name} cannot be read back from a plural.
const typed = new Map();

function pluralFields(key, language, name, ours, label) {
  const kinds = Object.keys(language.plurals);
  const isTyped = typed.has(key) && asPlural(typed.get(key), name) === value(key);
  const wordsIn = (template) =>
    Object.fromEntries(kinds.map((kind) => [kind, wordsFor(template, kind, name)]));
  const wordsByKind = isTyped ? typed.get(key) : wordsIn(value(key));
  const write = (kind, words) => {
    // Whoever changes one form of our words keeps the others.
    const isFirstChange = words && !value(key);
    const before = isFirstChange ? wordsIn(ours) : wordsByKind;
    typed.set(key, { ...before, [kind]: words });
    edit({ [key]: asPlural(typed.get(key), name) });
  };
  const standIn = wordsByKind.other || Object.values(wordsByKind).findLast(Boolean);
  return kinds.map((kind) =>
    h(
      "label.plural",
      h("span.small.muted", `For ${language.plurals[kind]}`),
      textArea(wordsByKind[kind], language, (words) => write(kind, words), {
        "aria-label": `${label}, ${language.plurals[kind]}`,
        placeholder: standIn ?? wordsFor(ours, kind, name),
      }),
    ),
  );
}

function row(path, language) {
  const isFirst = language.code === firstLanguage().code;
  const { ours, isShipped, counts } = app.state.buttons[path];
  const key = isFirst ? `exhibit.${path}` : `${path}@${language.code}`;
  const original = wordsFor(isFirst ? ours : app.state.texts[path], "other", counts);
  // What visitors see while the box is empty.
  const shipped = isFirst ? isShipped && ours : translationOf(path, language.code).shipped;
  const label = `${language.name} for: ${plain(original)}`;
  return h(
    "li",
    { key },
    h("p.original", { dir: "auto" }, marked(original)),
    h(
      "div.translation",
      { "data-key": key },
      // Beneath six fields, a refusal would be out of sight.
      counts
        ? [notes(key), pluralFields(key, language, counts, shipped || "", label)]
        : [prose(key, language, { "aria-label": label, placeholder: shipped }), notes(key)],
    ),
    !isFirst && outOfDate(path, language),
  );
}

/** In the first language. */
export const isLeftInEnglish = (path) => !app.state.buttons[path].isShipped && !value(`exhibit.${path}`);

function chosen() {
  const { languages } = app.state;
  return languages.find(({ code }) => code === app.open.get("buttons")) ?? languages[0];
}

export function buttonsPage() {
  const { languages, buttons } = app.state;
  const language = chosen();
  const paths = Object.keys(buttons);
  const sought = (app.open.get("button-sought") ?? "").trim().toLowerCase();
  const matches = (path) => {
    const { text, shipped } = translationOf(path, language.code);
    const wordings = [buttons[path].ours, app.state.texts[path], text, shipped];
    return wordings.some((words) => plain(words).toLowerCase().includes(sought));
  };
  const isLeft = (path, code) => (code === languages[0].code ? isLeftInEnglish(path) : !isDone(path, code));
  const choose = (code) => {
    app.open.set("buttons", code);
    showLanguage(code);
    render();
  };
  const tab = (other) => {
    const left = paths.filter((path) => isLeft(path, other.code));
    return languageTab(other, other === language, left.length, choose);
  };
  const seek = ({ target }) => setOpen("button-sought", target.value);
  const listed = paths.filter(matches);
  return [
    h(
      "p.lead",
      language.hasButtons
        ? `The kiosk’s buttons come in ${language.name}. Write beside one to change its words, and empty the box to go back to ours.`
        : `The kiosk’s buttons do not come in ${language.name}. Write each one, and see it on its page. Keep any {name}: the kiosk fills it in.`,
    ),
    h(
      "div.translations",
      h(
        "div.row.wrap",
        languages.length > 1 && languages.map(tab),
        h("span.grow"),
        h("input.seek", {
          type: "search",
          "aria-label": "Find a button",
          placeholder: "Find a button",
          value: app.open.get("button-sought") ?? "",
          oninput: seek,
        }),
      ),
      listed.length
        ? byMainPath(listed, (path) => row(path, language))
        : h("p.muted", "No button has those words."),
    ),
  ];
}
