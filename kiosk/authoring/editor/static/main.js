// The frame of the page: the bar, the list of sections, the form, and the screen beside it.

import { buttonsPage } from "./buttons.js";
import { notes, problemLine } from "./controls.js";
import { dialogView } from "./dialogs.js";
import { dropTarget, h, hasFiles, icon, iconButton, marked, patch, shortcutOf } from "./dom.js";
import { badge } from "./entries.js";
import { contents, field } from "./fields.js";
import { keepingFocus } from "./focus.js";
import { gridPage } from "./grid.js";
import { openHistory, overwrittenBanner } from "./history.js";
import { languagesPage } from "./languages.js";
import { pasteAsSeen } from "./paste.js";
import { photographPage, startStory } from "./photograph.js";
import { placeOf, reveal, sectionsOf, visit } from "./places.js";
import { printButton } from "./printing.js";
import { openPublishing } from "./publishing.js";
import { reportPage } from "./reports.js";
import { act, check, saveDrafts, watch } from "./saving.js";
import { draw, look, screenPanel } from "./screen.js";
import { ask, pictureAddress, wait } from "./server.js";
import { stage } from "./stage.js";
import { plain } from "./stars.js";
import { STORY_LIST, app, dismissToast, hasUnsaved, hooks, tell, value } from "./store.js";
import { storiesPage, storyName } from "./stories.js";
import { toDo } from "./to-do.js";
import { translationsPage } from "./translations.js";
import { welcomePage } from "./welcome.js";

const MOST_WAIT_FOR_SCREEN_MILLISECONDS = 700;
// By section. Each takes the document's name and the section's fields.
const PAGES = {
  stories: storiesPage,
  languages: languagesPage,
  wording: buttonsPage,
  report: reportPage,
  grid: gridPage,
  fossil: photographPage,
  translations: translationsPage,
};

/** `way` is "undo" or "redo". It is of that step, or else of the latest once all typing is saved. */
async function takeBack(way, step) {
  if (!app.state[way] && !hasUnsaved()) return;
  const answer = await act(way, () => ({ step: step ?? app.state[way]?.step }));
  if (!answer) return;
  if (answer.place) reveal(answer.place);
  const done = way === "undo" ? "Undone" : "Done again";
  tell(`${done}: ${answer.label}.`);
}

function savingStatus() {
  for (const [key, draft] of app.drafts) {
    if (draft.clash || draft.error) {
      return h("span.status.small.error", h("button.link", { onclick: () => reveal(key) }, "Not saved"));
    }
  }
  if (app.waiting || hasUnsaved()) return h("span.status.small", "Saving…");
  return h("span.status.small", icon("tick"), "Saved");
}

function takeBackButton(way, label, shortcut) {
  const step = app.state[way];
  const title = step && `${label}: ${step.label} (${shortcut})`;
  return h("button.quiet", { "aria-disabled": !step, title, onclick: () => takeBack(way) }, icon(way), label);
}

function bar() {
  const title = value("exhibit.title") || "Exhibit";
  return h(
    "header",
    h("button.brand", { title: app.state.folder, onclick: () => visit(STORY_LIST) }, marked(title)),
    savingStatus(),
    h("span.grow"),
    takeBackButton("undo", "Undo", "Ctrl+Z"),
    takeBackButton("redo", "Redo", "Ctrl+Y"),
    h("button.quiet", { onclick: openHistory }, icon("clock"), "History"),
    h("button.primary", { onclick: openPublishing }, "Publish…"),
  );
}

function storyHeading(story) {
  const picture = value(`${story}.fossil.picture`);
  return [
    h("button.quiet.back", { onclick: () => visit(STORY_LIST) }, icon("back"), "All stories"),
    picture && h("img", { src: pictureAddress(picture, 400), alt: "" }),
    h("p.name", { dir: "auto" }, marked(storyName(story))),
  ];
}

function navigation(route) {
  const inStory = route.document !== "exhibit";
  const problemsBySection = Map.groupBy(app.findings.problems, ({ path }) => {
    const place = placeOf(path);
    return place.document === route.document ? place.section : "";
  });
  const link = ({ name, label }) => {
    const onclick = () => visit({ document: route.document, section: name });
    const problems = problemsBySection.get(name) ?? [];
    return h(
      "li",
      h(
        "button",
        { "aria-current": name === route.section && "page", onclick },
        h("span.grow", label),
        badge(problems),
      ),
    );
  };
  return h(
    "nav",
    { "aria-label": "Sections" },
    inStory && storyHeading(route.document),
    h("ul", { key: route.document }, sectionsOf(route.document).map(link)),
    inStory && printButton(route.document),
    !inStory && h("button.quiet.last", { onclick: () => act("open") }, icon("folder"), "Another exhibit"),
  );
}

function sectionContent(documentName, { name, label, fields }) {
  if (PAGES[name]) return PAGES[name](documentName, fields);
  // Such as the clues, which are one field and a whole section.
  const whole = fields.find((form) => form.name === name && form.label === label);
  if (whole) {
    const key = `${documentName}.${name}`;
    return [h("p.lead", marked(whole.help)), h("div", { "data-key": key }, contents(key, whole))];
  }
  return h(
    "div.fields",
    notes(documentName),
    fields.map((form) => field(`${documentName}.${form.name}`, form)),
  );
}

function unreadableFile(fault) {
  return h(
    "div.fields",
    { key: "fault" },
    h("p.lead", "This file cannot be read. Mend it in a text editor and save it, and this page will follow."),
    problemLine({ severity: "error", message: fault }),
  );
}

function nextButton(story, { name, label }) {
  const onclick = () => visit({ document: story, section: name });
  return h("div.actions", h("button.quiet", { onclick }, `Next: ${label}`, icon("next")));
}

function showFocusedField({ target }) {
  const key = target.closest("[data-key]")?.dataset.key;
  if (key && target.matches("textarea, input, select")) look(key);
}

function sheet(route) {
  const sections = sectionsOf(route.document);
  const index = sections.findIndex(({ name }) => name === route.section);
  const { fault, values } = app.state.documents[route.document];
  const next = route.document !== "exhibit" && !fault && sections[index + 1];
  const dropping = route.section === "stories" ? dropTarget(startStory) : {};
  return h(
    "main",
    { onfocusin: showFocusedField, ...dropping },
    h(
      "div.sheet",
      { key: `${route.document} ${route.section}`, class: `of-${route.section}` },
      h("h1", { tabindex: -1 }, sections[index].label),
      fault && unreadableFile(fault),
      values && sectionContent(route.document, sections[index]),
      next && nextButton(route.document, next),
    ),
  );
}

function side(route) {
  const easel = ["clues", "scenes"].includes(route.section) && stage(route.document, route.section);
  return h("aside", screenPanel(), easel || toDo(route.document));
}

function guessBanner([name, question]) {
  const accept = () => act("change/accept-guess", { name }).then(saveDrafts);
  return h(
    "p",
    `${question} If not, save the file again as UTF-8, or correct them here afterwards. `,
    h("button.link", { onclick: accept }, "Go on with these letters"),
  );
}

function banners() {
  return h(
    "div.banners",
    { role: "alert" },
    app.offline &&
      h("p", "The editor has stopped. All that it showed as saved is safe. Start it again to go on."),
    Object.entries(app.state.guessed ?? {}).map(guessBanner),
    overwrittenBanner(),
  );
}

function toast({ text, bad, undo }) {
  return h(
    "p.toast",
    { class: bad && "bad" },
    h("span", text),
    undo > 0 && h("button.link", { onclick: () => takeBack("undo", undo) }, "Undo"),
    iconButton("close", "Dismiss", dismissToast),
  );
}

function page() {
  if (!app.state.folder) return h("div.closed", banners(), welcomePage());
  if (!app.state.documents[app.route.document]) visit(STORY_LIST, false);
  const isWide = app.route.section === "report";
  return h(
    "div.layout",
    { class: isWide && "no-side" },
    bar(),
    banners(),
    navigation(app.route),
    sheet(app.route),
    !isWide && side(app.route),
  );
}

function redraw() {
  const parts = [
    page(),
    dialogView(),
    h("div.toasts", { key: "toasts", role: "status" }, app.toast && toast(app.toast)),
  ];
  patch(document.getElementById("editor"), parts.filter(Boolean));
}

let isRendering = false;

hooks.render = () => {
  // Moving an element can blur it, and that can ask for another render.
  if (!app.state || !app.forms || isRendering) return;
  isRendering = true;
  try {
    keepingFocus(redraw);
    document.title = `${plain(value("exhibit.title") ?? "Exhibit")} – editor`;
  } finally {
    isRendering = false;
  }
};

hooks.changed = async () => {
  // The screen comes first: on a slow computer the two would hold each other up.
  await Promise.race([draw(), wait(MOST_WAIT_FOR_SCREEN_MILLISECONDS)]);
  check();
};

function onShortcut(event) {
  const key = shortcutOf(event);
  if (key === "s") {
    event.preventDefault();
    tell("Changes are saved as you make them.");
  }
  if (key !== "z" && key !== "y") return;
  // What is typed in a form is not saved yet, so the browser undoes that itself.
  const isInForm = event.target.form && (event.target.value || app.dialog);
  if (isInForm || !app.state.folder) return;
  event.preventDefault();
  takeBack(key === "y" || event.shiftKey ? "redo" : "undo");
}

let lastClicked = null;

/** After the first click of a double click, another entry's button may have slid under the pointer. */
function ignoreStrayClick(event) {
  const button = event.target.closest("button");
  if (event.detail > 1 && button && button !== lastClicked) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClicked = button;
  }
}

/** A file that misses its target would otherwise take the place of the page. */
function ignoreStrayFile(event) {
  if (hasFiles(event)) event.preventDefault();
}

addEventListener("keydown", onShortcut);
addEventListener("click", ignoreStrayClick, { capture: true });
addEventListener("dragover", ignoreStrayFile);
addEventListener("drop", ignoreStrayFile);
addEventListener("paste", pasteAsSeen);
addEventListener("focusout", () => {
  if (app.typing) app.typing.hasEnded = true;
});
addEventListener("popstate", ({ state }) => {
  if (app.state.folder) visit(state ?? STORY_LIST, false);
});
addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});

app.forms = await ask("forms");
await watch();
if (history.state && app.state?.folder) visit(history.state, false);
