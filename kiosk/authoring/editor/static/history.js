// Earlier texts and removed things, and putting them back.

import { closeDialog, openDialog, working } from "./dialogs.js";
import { count, dateAndTime, h, icon, marked } from "./dom.js";
import { formOf, reveal, trail } from "./places.js";
import { act, saveDrafts, send } from "./saving.js";
import { ask } from "./server.js";
import { plain } from "./stars.js";
import { ORDER, app, documentOf, isStory, languageName, ownerOf, saved, tell, titleOf } from "./store.js";

const PAGE_LENGTH = 50;
const HOW = { here: "Replaced", elsewhere: "Replaced by another program", unsaved: "Typed but not saved" };
// These have no control of their own in a form.
const UNLABELLED = {
  fits: "Fits",
  against: "Counts against",
  stories: "Stories on show",
  languages: "Languages",
  [ORDER]: "Order",
};
const NAMES_HYPOTHESES = /\.(clues\.[^.]+|verdict)\.(fits|against|tests|favours|dissent_favours)$/;

const when = (seconds) => dateAndTime(seconds * 1000, "medium");

function shown(path, contents) {
  if (contents === null) return h("span.muted", "(removed or empty)");
  if (typeof contents === "boolean") return contents ? "Yes" : "No";
  let items = [contents].flat();
  if (NAMES_HYPOTHESES.test(path)) {
    const hypotheses = path.replace(NAMES_HYPOTHESES, ".hypotheses");
    items = items.map((id) => saved(`${hypotheses}.${id}.title`) || id);
  }
  return marked(items.join(" · "));
}

/** Such as: The duel › Clues › Teeth on ribs › Title (Spanish). */
function placeName(key) {
  const [path, code] = key.split("@");
  const documentName = documentOf(path);
  let owner = "A removed story";
  if (documentName === "exhibit" || documentName === "wording") owner = "Exhibit";
  else if (isStory(documentName)) owner = plain(titleOf(documentName));
  const label = UNLABELLED[path.split(".").at(-1)];
  const steps = label ? [...trail(ownerOf(path)), label] : trail(path);
  const name = [owner, ...steps].join(" › ");
  return code ? `${name} (${languageName(code)})` : name;
}

/** An entry's own title has gone with it, so its list is named. */
function placeOfThing(path) {
  const [documentName, ...keys] = path.split(".");
  if (!keys.length) return "Story";
  const isTopField = keys.length === 1 && formOf(documentName).fields.some(({ name }) => name === keys[0]);
  return placeName(isTopField ? path : ownerOf(path));
}

function putBackButton({ id }, name) {
  const putBack = () =>
    working("", async () => {
      const answer = await send("change/put-back", { kept: id });
      closeDialog();
      if (answer.place) reveal(answer.place);
      tell("Put back.", { undo: answer.step });
    });
  return h(
    "button.small",
    { "aria-label": `Put back ${plain(name)}`, onclick: putBack },
    icon("undo"),
    "Put back",
  );
}

function valueRow(kept, withPlace) {
  const caption = `${HOW[kept.how]}, ${when(kept.time)}`;
  return h(
    "li",
    { key: kept.id },
    h(
      "div",
      h("small.muted", withPlace ? `${placeName(kept.path)} · ${caption}` : caption),
      h("p", { dir: "auto" }, shown(kept.path, kept.value)),
    ),
    putBackButton(kept, kept.value),
  );
}

function thingRow(kept) {
  const how = kept.how === "here" ? "Removed" : "Removed by another program";
  return h(
    "li",
    { key: kept.id },
    h(
      "div",
      h("small.muted", `${placeOfThing(kept.path)} · ${how}, ${when(kept.time)}`),
      h(
        "details",
        h("summary", icon("next"), kept.value),
        kept.texts.map((text) => h("p.small", { dir: "auto" }, marked(text))),
      ),
    ),
    putBackButton(kept, kept.value),
  );
}

function overwrittenRow({ path, ours }) {
  return h(
    "li",
    { key: path },
    h("div", h("small.muted", placeName(path)), h("p", { dir: "auto" }, shown(path, ours))),
  );
}

/** `content` draws what the server has listed. */
function openList(title, path, content) {
  let listed = null;
  const load = (most) =>
    working("", async () => {
      await saveDrafts();
      const answer = await ask(`history?${new URLSearchParams({ path, most })}`);
      listed = { ...answer, most };
    });
  const loadMore = () => load(listed.most * 4);
  openDialog("", title, () => {
    if (!listed) return null;
    return [
      content(listed),
      listed.hasMore && h("div.actions", h("button", { onclick: loadMore }, "Show older ones")),
    ];
  });
  load(PAGE_LENGTH);
}

export function openHistory() {
  const section = (heading, rows) => rows.length > 0 && [h("h2.eyebrow", heading), h("ul.history", rows)];
  openList("History", "", ({ values, removed, overwritten }) => [
    h("p.lead", "Whatever is replaced or removed is kept here, even after the editor is closed."),
    section("Written here, then saved over", overwritten.map(overwrittenRow)),
    overwritten.length > 0 &&
      h(
        "div.actions",
        h("button.small", { onclick: () => restore(true).then(closeDialog) }, "Put all of these back"),
      ),
    section("Removed", removed.map(thingRow)),
    section(
      "Earlier texts",
      values.map((kept) => valueRow(kept, true)),
    ),
    !values.length && !removed.length && h("p.muted", "Nothing has been replaced or removed yet."),
  ]);
}

/** Above a field that has had other values. */
export function earlierButton(key, label) {
  if (!app.state.hasEarlier[key]) return null;
  const open = () =>
    openList("Earlier texts", key, ({ values }) => [
      h("p.lead", placeName(key)),
      h(
        "ul.history",
        h("li", h("div", h("small.muted", "Now"), h("p", { dir: "auto" }, shown(key, saved(key))))),
        values.map((kept) => valueRow(kept, false)),
      ),
    ]);
  return h("button.earlier", { "aria-description": label, onclick: open }, icon("clock"), "Earlier");
}

const restore = (wanted) => act("change/restore", { wanted });

export function overwrittenBanner() {
  const { overwritten = [] } = app.state;
  if (!overwritten.length) return null;
  return h(
    "p",
    `Another program has saved over ${count(overwritten.length, "change")} made here.`,
    h("button.link", { onclick: openHistory }, "See which"),
    " ",
    h("button.link", { onclick: () => restore(true) }, "Put my changes back"),
    " ",
    h("button.link", { onclick: () => restore(false) }, "Leave it as it is"),
  );
}
