// Lists whose entries can be added, opened, moved, hidden and removed.

import { TITLE_BOX, notes } from "./controls.js";
import { count, h, icon, iconButton, marked, submitting } from "./dom.js";
import { openEntry, reveal } from "./places.js";
import { act, edit, saveDrafts } from "./saving.js";
import { stageButton } from "./stage.js";
import { plain } from "./stars.js";
import { app, documentOf, keysOf, problemsWithin, saved, shownKeys, tell, titleOf, value } from "./store.js";

export function badge(problems) {
  if (!problems.length) return null;
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const label = errors ? `${errors} to do` : count(problems.length, "suggestion");
  return h(
    "span.badge",
    { class: errors ? "error" : "warning", title: label },
    h("span", { "aria-hidden": true }, errors || problems.length),
    h("span.unseen", `, ${label}`),
  );
}

export const fold = (key, label, problems, content) =>
  h("details", { key }, h("summary", icon("next"), label, badge(problems)), content);

/** Nothing asks "Are you sure?", because it can be undone. */
export async function undoably(address, body) {
  const answer = await act(address, body);
  if (answer?.step) tell(`${answer.label.replace(/^Removing/, "Removed")}.`, { undo: answer.step });
  if (!document.activeElement.closest("main")) {
    document.querySelector("main h1")?.focus({ preventScroll: true });
  }
}

export function removeButton(path, name) {
  const remove = async () => {
    await saveDrafts();
    undoably("change/remove", { path, was: saved(path) });
  };
  return iconButton("remove", `Remove ${name}`, remove);
}

export function moveButtons(path, name, index, length) {
  const button = (way, to) => {
    const isPossible = to >= 0 && to < length;
    const move = () => {
      if (isPossible) act("change/move", { path, to });
    };
    return iconButton(way, `Move ${name} ${way}`, move, { "aria-disabled": !isPossible });
  };
  return [button("up", index - 1), button("down", index + 1)];
}

export function hideButton(name, isHidden, toggle) {
  if (isHidden) return iconButton("hidden", `Show ${name}`, toggle);
  return iconButton("shown", `Hide ${name}`, toggle);
}

function entry(path, form, key, index, record) {
  const own = `${path}.${key}`;
  const name = plain(titleOf(own));
  const isHidden = Boolean(value(`${own}.hidden`));
  const isOpen = app.open.get(path) === key;
  // A hidden entry has the number 0.
  const number = shownKeys(path).indexOf(key) + 1;
  const isBonus = path === `${documentOf(path)}.clues` && number > app.forms.keyClues;
  const canHide = form.entry.fields.some((field) => field.hideable);
  const toggleOpen = () => openEntry(path, isOpen ? null : key);
  const toggleHidden = () => edit({ [`${own}.hidden`]: isHidden ? null : true }, 0);
  return h(
    "li.entry",
    { key, "data-key": own, class: [isOpen && "open", isHidden && "is-hidden"] },
    h(
      "div.entry-bar",
      h(
        "button.entry-name",
        { "aria-expanded": isOpen, onclick: toggleOpen },
        h("span.number", { "aria-hidden": true }, number || "–"),
        h("span.name", { dir: "auto" }, marked(titleOf(own))),
        isHidden && h("span.tag", "Hidden"),
        isBonus && h("span.tag", "Bonus"),
        badge(problemsWithin(own)),
      ),
      moveButtons(own, name, index, keysOf(path).length),
      canHide && hideButton(name, isHidden, toggleHidden),
      removeButton(own, name),
    ),
    isOpen && !isHidden && stageButton(path),
    isOpen && record(own, form.entry),
  );
}

function addingForm(path, form) {
  const add = async ({ title }) => {
    const answer = await act("change/add", { path, title: title.value.trim() });
    if (!answer) return;
    title.value = "";
    reveal(answer.place);
  };
  const isNamed = form.entry.fields.some(({ name }) => name === "title" || name === "name");
  const prompt = isNamed ? `Name a new ${form.noun}` : `Text of a new ${form.noun}`;
  return h(
    "form.row.adding",
    { onsubmit: submitting(add) },
    h("input", { ...TITLE_BOX, placeholder: `${prompt}…`, "aria-label": prompt }),
    h("button", icon("add"), `Add ${form.noun}`),
  );
}

/** `record` draws the fields of an open entry, which may hold lists in their turn. */
export function entries(path, form, record) {
  if (form.entry.control !== "record") return h("p.muted", "This is changed in the file.");
  const isFull = shownKeys(path).length >= form.most;
  return h(
    "div.entries",
    { key: path },
    notes(path),
    h(
      "ol",
      keysOf(path).map((key, index) => entry(path, form, key, index, record)),
    ),
    isFull ? h("p.muted", `${form.most} is the most that there can be.`) : addingForm(path, form),
  );
}
