// The kiosk's real screen, beside the form.

import { closeDialog, openDialog } from "./dialogs.js";
import { h, icon, iconButton } from "./dom.js";
import { saveDrafts } from "./saving.js";
import { ask, latest } from "./server.js";
import { app, documentOf, isStory, otherLanguages, render, tell, tellFault } from "./store.js";

const PAGE_NAMES = {
  attract: "Attract page",
  choose: "Choosing a fossil",
  uncover: "Uncovering",
  scene: "Scene",
  guess: "First guess",
  investigate: "Clues",
  decide: "Deciding",
  more: "More to explore",
  access: "Access settings",
  idle: "Still there?",
};
const USUAL_SIZE = [1920, 1080];
const wanted = {
  story: "",
  path: "",
  page: "",
  leaf: 0,
  language: "",
  size: JSON.parse(localStorage.getItem("size")) ?? USUAL_SIZE,
};
// The server's last answer.
let shown = null;
// From the screen's own menu.
let pickedLanguage = "";
let isDrawing = false;
let isStarting = false;

export const draw = latest(async () => {
  if (!app.state.folder) return;
  isDrawing = true;
  render();
  const asked = JSON.stringify(wanted);
  try {
    shown = await ask("screen", wanted);
    const isStillWanted = asked === JSON.stringify(wanted);
    if (shown.pages && isStillWanted) wanted.page = shown.pages[shown.index].key;
  } finally {
    isDrawing = false;
  }
});

function show(changes) {
  Object.assign(wanted, changes);
  draw();
}

/** Turns the screen to where this field appears. */
export function look(key) {
  // A translation's language lasts only while it is being edited.
  const [path, language = pickedLanguage] = key.split("@");
  const story = isStory(documentOf(path)) ? documentOf(path) : "";
  if (path !== wanted.path || language !== wanted.language) show({ story, path, language, leaf: 0 });
}

export const showLanguage = (language) => show({ language });
export const screenPicture = () => shown?.picture;
const showPage = ({ key }) => show({ path: "", leaf: 0, page: key });

/** A page that is too long for the screen has several leaves. */
function turn(step) {
  const leaf = shown.leaf + step;
  if (leaf >= 0 && leaf < shown.leaves) show({ leaf });
  else showPage(shown.pages.at((shown.index + step) % shown.pages.length));
}

async function play() {
  isStarting = true;
  render();
  await saveDrafts();
  try {
    await ask("play", wanted);
    tell("The kiosk is playing in a window of its own. Nothing there is counted.");
  } catch (error) {
    tellFault(error);
  }
  isStarting = false;
  render();
}

const pageName = (name) => PAGE_NAMES[name] ?? name[0].toUpperCase() + name.slice(1);
const option = (choice, label) => h("option", { value: choice }, label);

function languageMenu() {
  const { languages } = app.state;
  const language = languages.find(({ code }) => code === wanted.language) ?? languages[0];
  const onchange = ({ target }) => {
    pickedLanguage = target.value;
    showLanguage(pickedLanguage);
  };
  return h(
    "select.quiet",
    { key: "language", "aria-label": "Language on the screen", value: language.code, onchange },
    languages.map(({ code, name }) => option(code, name)),
  );
}

function sizeMenu() {
  const onchange = ({ target }) => {
    const size = target.value.split(",").map(Number);
    localStorage.setItem("size", JSON.stringify(size));
    show({ size });
  };
  const sizeOption = ([width, height]) => {
    const label = `${width} × ${height}`;
    return option(`${width},${height}`, height > width ? `${label} upright` : label);
  };
  return h(
    "select.quiet",
    { "aria-label": "Size of the screen", value: String(wanted.size), onchange },
    app.forms.shapes.map(sizeOption),
  );
}

function pageBar({ pages, index, leaf, leaves }) {
  const names = [...new Set(pages.map(({ name }) => name))];
  const onchange = ({ target }) => showPage(pages.find(({ name }) => name === target.value));
  return h(
    "div.screen-bar",
    iconButton("back", "Previous page", () => turn(-1)),
    iconButton("next", "Next page", () => turn(1)),
    h(
      "select.quiet",
      { "aria-label": "Page on the screen", value: pages[index].name, onchange },
      names.map((name) => option(name, pageName(name))),
    ),
    h("span.muted.small.grow", leaves > 1 && `Part ${leaf + 1} of ${leaves}`),
    h(
      "button.small",
      { onclick: play, disabled: isStarting },
      icon("play"),
      isStarting ? "Starting…" : "Play in a window",
    ),
  );
}

export function screenPanel(isLarge = false) {
  const [width, height] = wanted.size;
  const enlarge = () => openDialog("wide", "The kiosk’s screen", () => screenPanel(true));
  return h(
    "section.screen",
    { "aria-label": "The kiosk’s screen", "aria-busy": isDrawing },
    h(
      "div.screen-bar",
      h("h2.eyebrow", "On the kiosk"),
      otherLanguages().length > 0 && languageMenu(),
      sizeMenu(),
      isLarge
        ? h("button.small.primary", { onclick: closeDialog }, "Done")
        : iconButton("larger", "Enlarge the screen", enlarge),
    ),
    h(
      "div.bezel",
      { style: `--shape: ${width / height}` },
      shown?.picture
        ? h("img", { src: shown.picture, alt: `The kiosk’s screen: ${shown.texts.join(" ")}` })
        : h("p.muted", shown?.fault ?? "Drawing the screen…"),
    ),
    shown?.pages?.length > 0 && pageBar(shown),
  );
}
