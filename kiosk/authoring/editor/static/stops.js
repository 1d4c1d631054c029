// Where the leading replay stops for each clue: staff find the moment, and drag a ring onto it.

import { notes } from "./controls.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { h, icon, marked } from "./dom.js";
import { CENTRE, KEYBOARD_HINT, described, held, ringButton } from "./dragging.js";
import { removeButton } from "./entries.js";
import { storyField } from "./places.js";
import { edit, saveDrafts } from "./saving.js";
import { look } from "./screen.js";
import { ask, latest, pictureAddress } from "./server.js";
import { plain } from "./stars.js";
import {
  documentOf,
  keysOf,
  ownerOf,
  problemsWithin,
  render,
  saved,
  shownKeys,
  titleOf,
  value,
} from "./store.js";

const STEP_SECONDS = 0.1;

// The clue that is open, the moment wanted of a video or an animation, and the last one that was drawn.
let clue = "";
let wanted = null;
let drawn = null;
// The picture's width over its height.
let shape = 16 / 9;

/** The path of the leading hypothesis's replay, once it has something to show. */
export function leadingReplay(story) {
  const path = `${story}.hypotheses.${value(`${story}.verdict.favours`)}.replay`;
  const hasFrames = saved(`${path}.video`) || saved(`${path}.animation`) || keysOf(`${path}.stills`).length;
  return hasFrames ? path : null;
}

/** A stop that was written by hand may give a second where the replay is of stills. */
function stillOf(stop, replay) {
  const names = keysOf(`${replay}.stills`);
  if (value(`${stop}.still`)) return names.find((name) => name === value(`${stop}.still`));
  if (value(`${stop}.second`) === null) return undefined;
  const usualSeconds = storyField("hypotheses", "replay", "stills", "seconds").default;
  let end = 0;
  for (const name of names) {
    end += Number(saved(`${replay}.stills.${name}.seconds`)) || usualSeconds;
    if (value(`${stop}.second`) < end) return name;
  }
  return names.at(-1);
}

const drawMoment = latest(async () => {
  drawn = await ask("moment", wanted).catch((error) => ({ fault: error.message }));
  render();
});

function openClue(path) {
  const replay = leadingReplay(documentOf(path));
  const holds = saved(`${replay}.video`) ? "video" : "animation";
  clue = path;
  if (saved(`${replay}.${holds}`)) {
    const second = Number(value(`${clue}.stop.second`)) || 0;
    wanted = { holds, name: saved(`${replay}.${holds}`), second };
    drawMoment();
  }
  render();
}

/** `moment` is saved with the ring, since a new stop has none yet. */
function ring(stop, moment) {
  const limits = storyField("clues", "stop", "radius");
  const placedAt = value(`${stop}.at`);
  const at = placedAt ?? CENTRE;
  const radius = Number(value(`${stop}.radius`)) || limits.default;
  const moveTo = (to) => ({ [`${stop}.at`]: to, ...moment });
  const sizeTo = (size) => ({ [`${stop}.radius`]: held(size, limits.least, limits.most), ...moveTo(at) });
  return ringButton(
    { at, radius, shape, moveTo, sizeTo },
    { key: stop, class: ["chosen", !placedAt && "unplaced"], "aria-label": `Ring, ${described(placedAt)}` },
  );
}

function easel(address, mark, otherwise) {
  const onload = ({ target }) => {
    shape = target.naturalWidth / target.naturalHeight;
    render();
  };
  if (!address) return h("div.easel", h("p.muted", otherwise));
  return h(
    "div.easel",
    h(
      "div.picture",
      { style: `--shape: ${shape}` },
      h("img", { src: address, alt: "", draggable: "false", onload }),
      mark,
    ),
  );
}

function onStills(stop, replay) {
  const names = keysOf(`${replay}.stills`);
  const chosen = stillOf(stop, replay) ?? names[0];
  const momentAt = (name) => ({ [`${stop}.still`]: name, [`${stop}.second`]: null });
  const address = (name, size) => {
    const picture = value(`${replay}.stills.${name}.picture`);
    return picture && pictureAddress(picture, size);
  };
  const choice = (name, index) => {
    const label = `Picture ${index + 1}: ${plain(titleOf(`${replay}.stills.${name}`))}`;
    const src = address(name, 240);
    const onclick = () => edit(momentAt(name), 0);
    return h(
      "button",
      { key: name, "aria-pressed": name === chosen, "aria-label": label, onclick },
      src ? h("img", { src, alt: "" }) : index + 1,
    );
  };
  return [
    easel(address(chosen, 2400), ring(stop, momentAt(chosen)), "This one has no picture yet."),
    h("div.row.strip", names.map(choice)),
  ];
}

function onMoving(stop) {
  const moment = { [`${stop}.second`]: wanted.second };
  const oninput = ({ target }) => {
    wanted = { ...wanted, second: Number(target.value) };
    drawMoment();
    edit({ [`${stop}.second`]: wanted.second, [`${stop}.still`]: null }, null);
  };
  const lastSecond = drawn?.seconds ? drawn.seconds - STEP_SECONDS : 0;
  return [
    easel(drawn?.picture, ring(stop, moment), drawn?.fault ?? "Drawing the replay…"),
    lastSecond > 0 &&
      h(
        "label.row.moment",
        "Moment",
        h("input", {
          type: "range",
          min: 0,
          max: lastSecond,
          step: STEP_SECONDS,
          value: String(wanted.second),
          oninput,
          onchange: saveDrafts,
        }),
        h("output", `${wanted.second.toFixed(1)} s`),
      ),
  ];
}

/** The fossil's close-up covers one top corner of the replay. */
function sideChoice(key) {
  const onchange = ({ target }) => edit({ [key]: target.value }, 0);
  return h(
    "select.quiet",
    { "aria-label": "Side for the close-up", value: value(key) ?? "right", onchange },
    ["left", "right"].map((side) => h("option", { value: side }, `Close-up on the ${side}`)),
  );
}

function placing() {
  const story = documentOf(clue);
  const replay = leadingReplay(story);
  const stop = `${clue}.stop`;
  const done = () => {
    closeDialog();
    look(stop);
  };
  const tab = (name) => {
    const path = `${story}.clues.${name}`;
    return h(
      "button.small",
      { key: name, "aria-pressed": path === clue, onclick: () => openClue(path) },
      saved(`${path}.stop`) && icon("tick"),
      marked(titleOf(path)),
    );
  };
  const isOfStills = keysOf(`${replay}.stills`).length > 0;
  // Undo may have moved the stop.
  const second = value(`${stop}.second`);
  const hasMoved = typeof second === "number" && second !== wanted?.second;
  if (replay && !isOfStills && hasMoved) queueMicrotask(() => openClue(clue));
  const firstStep = isOfStills ? "Choose the picture" : "Find the moment";
  return h(
    "section.stage.stops",
    h(
      "div.screen-bar",
      h("div.row.wrap.grow", shownKeys(`${story}.clues`).map(tab)),
      saved(stop) && sideChoice(`${stop}.panel`),
      h("button.primary", { onclick: done }, "Done"),
    ),
    h(
      "p.small",
      `${firstStep} that shows this clue, and drag the ring onto it. Its knob sizes it.`,
      h("span.muted", ` ${KEYBOARD_HINT}`),
    ),
    isOfStills && onStills(stop, replay),
    replay && !isOfStills && onMoving(stop),
  );
}

function place(path) {
  drawn = null;
  openClue(path);
  openDialog("wide", "Stops in the replay", placing);
}

function summary(stop, replay) {
  if (!saved(stop)) return "None yet.";
  if (!replay) return "The leading hypothesis has no replay, so this is not used.";
  const still = stillOf(stop, replay);
  const second = value(`${stop}.second`);
  const ringed = value(`${stop}.at`) ? "" : ", with no ring";
  if (still) return `At picture ${keysOf(`${replay}.stills`).indexOf(still) + 1}${ringed}.`;
  return second === null ? "" : `At ${second} seconds${ringed}.`;
}

/** In a clue's form. */
export function stopField(stop, form) {
  const replay = leadingReplay(documentOf(stop));
  if (!replay && !saved(stop)) return null;
  return h(
    "div.field",
    { key: stop, "data-key": stop },
    h("div.label", h("label", form.label), h("span.optional", "optional")),
    h("p.help", form.help),
    h(
      "div.row",
      h("span.grow", summary(stop, replay)),
      replay &&
        h(
          "button.small",
          { onclick: () => place(ownerOf(stop)) },
          icon("larger"),
          saved(stop) ? "Move its stop" : "Place its stop",
        ),
      saved(stop) && removeButton(stop, "its stop"),
    ),
    notes(stop, problemsWithin(stop)),
  );
}

/** Beside the leading hypothesis, and in its replay. */
export function stopsButton(story) {
  const [first] = shownKeys(`${story}.clues`);
  if (!first || !leadingReplay(story)) return null;
  return h(
    "div.row",
    h(
      "button.small",
      { onclick: () => place(`${story}.clues.${first}`) },
      icon("larger"),
      "Place the clues’ stops",
    ),
  );
}
