// A picture with things to drag on it: clue rings, scene frames and pins. Positions are in percent.

import { closeDialog, openDialog } from "./dialogs.js";
import { h, icon, iconButton } from "./dom.js";
import {
  CENTRE,
  KEYBOARD_HINT,
  described,
  dragging,
  held,
  minus,
  movable,
  onPicture,
  placed,
  plus,
  ringButton,
} from "./dragging.js";
import { openEntry, storyField } from "./places.js";
import { pictureAddress } from "./server.js";
import { plain } from "./stars.js";
import { app, ownerOf, render, shownKeys, titleOf, value } from "./store.js";

// Width over height, by picture, once each has loaded.
const shapes = new Map();
const USUAL_SHAPE = 1.6;
// In radii, left and up from a ring's centre.
const NUMBER_OFFSET = 0.7;
const ZOOM_STRIDE = 0.2;
const BUTTON_LABELS = { clues: "Place its ring", scenes: "Frame it" };
const HINTS = {
  clues: "Drag each ring onto its evidence. Its knob sizes it.",
  scenes: "Drag the open scene’s frame. Its corners zoom.",
};

const shapeOf = (name) => shapes.get(name) ?? USUAL_SHAPE;

function picture(name, size, marks) {
  const onload = ({ target }) => {
    shapes.set(name, target.naturalWidth / target.naturalHeight);
    render();
  };
  return h(
    "div.picture",
    { style: `--shape: ${shapeOf(name)}` },
    h("img", { src: pictureAddress(name, size), alt: "", draggable: "false", onload }),
    marks,
  );
}

/** In three rows of three, so that one ring that is still to be placed never hides another. */
function waitingPlace(number) {
  const column = (number - 1) % 3;
  const row = Math.floor((number - 1) / 3) % 3;
  return [30 + 20 * column, 30 + 20 * row];
}

function ringAndNumber(list, key, number, shape) {
  const path = `${list}.${key}`;
  const name = plain(titleOf(path));
  const limits = storyField("clues", "radius");
  const placedAt = value(`${path}.at`);
  const at = placedAt ?? waitingPlace(number);
  const radius = Number(value(`${path}.radius`)) || limits.default;
  const marker = value(`${path}.marker`);
  const offset = radius * NUMBER_OFFSET;
  const numberAt = marker ?? onPicture(minus(at, [offset, offset * shape]));
  const isChosen = app.open.get(list) === key;

  const begin = () => {
    if (app.open.get(list) !== key) openEntry(list, key);
  };
  const sizeTo = (wanted) => ({ [`${path}.radius`]: held(wanted, limits.least, limits.most) });
  const moveNumberTo = (to) => ({ [`${path}.marker`]: to });
  const moveTo = (to) => {
    const values = { [`${path}.at`]: to };
    // A number that has been placed goes along with its ring.
    if (marker) values[`${path}.marker`] = onPicture(plus(marker, minus(to, at)));
    return values;
  };
  return [
    ringButton(
      { at, radius, shape, moveTo, sizeTo, begin },
      {
        key,
        class: [isChosen && "chosen", !placedAt && "unplaced"],
        "aria-label": `Ring of ${name}, ${described(placedAt)}`,
      },
    ),
    h(
      "button.marker",
      {
        key: `${key} number`,
        class: [isChosen && "chosen", !marker && "by-ring"],
        style: placed(numberAt),
        "aria-label": `Number ${number}, of ${name}, ${described(numberAt)}`,
        ...movable(numberAt, moveNumberTo, { begin }),
      },
      number,
    ),
  ];
}

/** The open scene has a frame, and any other only its number. One with a picture of its own has neither. */
function frame(list, key, number) {
  const path = `${list}.${key}`;
  if (value(`${path}.picture`) || value(`${path}.video`)) return null;
  const name = plain(titleOf(path));
  const at = value(`${path}.look_at`) ?? CENTRE;
  if (app.open.get(list) !== key) {
    const onclick = () => openEntry(list, key);
    return h(
      "button.marker",
      { key, style: placed(at), "aria-label": `Frame scene ${number}, ${name}`, onclick },
      number,
    );
  }

  const { least, most } = storyField("scenes", "zoom");
  const zoom = Number(value(`${path}.zoom`)) || 1;
  const framed = (centre, wantedZoom) => {
    const newZoom = held(wantedZoom, least, most);
    const half = 50 / newZoom;
    return {
      [`${path}.look_at`]: centre.map((share) => held(share, half, 100 - half)),
      [`${path}.zoom`]: newZoom,
    };
  };
  // The whole picture has nowhere to move, so a drag comes closer first.
  const moveTo = (to) => framed(to, zoom > 1 ? zoom : 2);
  const resize = (step) => framed(at, zoom + step * ZOOM_STRIDE);
  const pullCorner = ([across, down]) => {
    const half = Math.max(Math.abs(across - at[0]), Math.abs(down - at[1]), 1);
    return framed(at, 50 / half);
  };
  const knob = (corner) => h("span.knob", { class: corner, onpointerdown: dragging(pullCorner) });
  return h(
    "button.frame",
    {
      key,
      style: `${placed(at)} width: ${100 / zoom}%; height: ${100 / zoom}%`,
      "aria-label": `Frame of ${name}, ${described(at)}, ${zoom} times closer`,
      ...movable(at, moveTo, { resize }),
    },
    knob("top-left"),
    knob("bottom-right"),
  );
}

/** `section` is "clues" or "scenes". */
export function stage(story, section, isLarge = false) {
  const list = `${story}.${section}`;
  const name = value(`${story}.fossil.picture`);
  if (!name) return null;
  const markOf = section === "clues" ? ringAndNumber : frame;
  const marks = shownKeys(list).map((key, index) => markOf(list, key, index + 1, shapeOf(name)));
  return h(
    "section.stage",
    { key: list, "aria-label": "The photograph", "aria-description": KEYBOARD_HINT },
    h(
      "div.screen-bar",
      h(
        "p.small.grow",
        { title: KEYBOARD_HINT },
        HINTS[section],
        isLarge && h("span.muted", ` ${KEYBOARD_HINT}`),
      ),
      isLarge
        ? h("button.primary", { onclick: closeDialog }, "Done")
        : iconButton("larger", "Enlarge the photograph", () => enlarge(story, section)),
    ),
    h("div.easel", picture(name, 2400, marks)),
  );
}

function enlarge(story, section) {
  openDialog("wide", "The photograph", () => stage(story, section, true));
  document.querySelector("dialog :is(.ring.chosen, .frame)")?.focus();
}

/** In an open clue or scene: the short way to its ring or frame, above all by keyboard. */
export function stageButton(list) {
  const [story, section, ...deeper] = list.split(".");
  if (deeper.length || !BUTTON_LABELS[section]) return null;
  const onclick = () => enlarge(story, section);
  return h("button.small.to-stage", { onclick }, icon("larger"), BUTTON_LABELS[section]);
}

/** Any other position: a pin on the picture that it belongs to. */
export function pin(key) {
  // A skeleton's pin is on the picture of who is who.
  const [aboveSkeletons, skeleton] = key.split(".skeletons.");
  const owner = skeleton ? aboveSkeletons : ownerOf(key);
  const name = value(`${owner}.picture`);
  if (!name) return h("p.muted", "Choose a picture first.");
  const placedAt = value(key);
  const at = placedAt ?? CENTRE;
  const props = {
    id: key,
    class: !placedAt && "unplaced",
    style: placed(at),
    "aria-label": `Pin, ${described(placedAt)}`,
    ...movable(at, (to) => ({ [key]: to })),
  };
  return h("div.pinned", picture(name, 800, h("button.marker.chosen", props, "•")));
}
