// A map's place: a globe to turn and touch, beside the boxes for its latitude and longitude.

import { input } from "./controls.js";
import { h } from "./dom.js";
import { clamp, placed, rounded } from "./dragging.js";
import { edit } from "./saving.js";
import { ownerOf, render, saved, value } from "./store.js";

const DEGREE = Math.PI / 180;
const FIRST_VIEW = [25, 10];
// In pixels. A globe is drawn coarsely while it turns, so that it keeps up with the finger.
const FINE_SIDE = 640;
const COARSE_SIDE = 280;
const LEAST_DRAG = 4;
const AIR = [128, 166, 196];

// Only where a pair is parted is decided here. The loader reads each half, and says what is wrong with it.
const PARTINGS = [
  /^(.+?)\s*[;/\t，]\s*(.+)$/,
  /^([NSEW]\s*\d.*?)[,\s]+([NSEW]\s*\d.*)$/i,
  /^(\d.*?(?:north|south|east|west|[NSEW]))[,\s]+(\d.*[a-z])$/i,
  /^(.+?),\s+(.+)$/,
  /^([^,]*[.°][^,]*),([^,]*[.°][^,]*)$/,
  /^(\S+[.,]\d+°?)\s+(\S+[.,]\d+°?)$/,
];

// The world picture's pixels, fetched when a globe is first shown.
let world = null;
let isFetching = false;
// By map: which way its globe faces, and the place that it was last turned for.
const views = new Map();

async function fetchWorld() {
  if (isFetching) return;
  isFetching = true;
  const response = await fetch("world.jpg");
  const picture = await createImageBitmap(await response.blob());
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d", {
    willReadFrequently: true,
  });
  pen.drawImage(picture, 0, 0);
  world = pen.getImageData(0, 0, picture.width, picture.height);
  render();
}

const wrapped = (longitude) => longitude - 360 * Math.round(longitude / 360);
/** How far towards the viewer the surface is at a spot: 1 in the middle, and 0 at the rim. */
const facingAt = (east, north) => Math.sqrt(Math.max(0, 1 - east * east - north * north));

/** For a globe that faces `centre`: the latitude and longitude at a spot, which is in radii from its middle. */
function projection(centre) {
  const sine = Math.sin(centre[0] * DEGREE);
  const cosine = Math.cos(centre[0] * DEGREE);
  return (east, north, facing) => [
    Math.asin(clamp(north * cosine + facing * sine, -1, 1)) / DEGREE,
    wrapped(centre[1] + Math.atan2(east, facing * cosine - north * sine) / DEGREE),
  ];
}

/** The other way round. It is null for a place on the far side. */
function spotOf(place, centre) {
  const latitude = place[0] * DEGREE;
  const tilt = centre[0] * DEGREE;
  const turn = (place[1] - centre[1]) * DEGREE;
  const forward = Math.cos(latitude) * Math.cos(turn);
  const east = Math.cos(latitude) * Math.sin(turn);
  const north = Math.cos(tilt) * Math.sin(latitude) - Math.sin(tilt) * forward;
  const facing = Math.sin(tilt) * Math.sin(latitude) + Math.cos(tilt) * forward;
  return facing < 0 ? null : [east, north];
}

function paint(canvas, centre, side) {
  const placeAt = projection(centre);
  const { width, height, data } = world;
  const picture = new ImageData(side, side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const east = (2 * (pixel % side) + 1) / side - 1;
    const north = 1 - (2 * Math.floor(pixel / side) + 1) / side;
    const facing = facingAt(east, north);
    const [latitude, longitude] = placeAt(east, north, facing);
    const row = Math.min(height - 1, Math.floor((0.5 - latitude / 180) * height));
    const column = Math.floor((0.5 + longitude / 360) * width) % width;
    // Lit more evenly than the kiosk's, since any part of it may be the one that is wanted.
    const light = 0.72 + 0.3 * facing + 0.1 * (north - east);
    const haze = 0.5 * (1 - facing) ** 3;
    for (let band = 0; band < 3; band++) {
      const ground = data[4 * (row * width + column) + band] * light;
      picture.data[4 * pixel + band] = ground * (1 - haze) + AIR[band] * haze;
    }
    picture.data[4 * pixel + 3] = 255;
  }
  canvas.width = side;
  canvas.height = side;
  canvas.getContext("2d").putImageData(picture, 0, 0);
}

function refresh(map) {
  const canvas = document.getElementById(`globe-${map}`);
  const { centre, isTurning } = views.get(map);
  const wanted = `${centre} ${isTurning}`;
  if (!canvas || !world || canvas.dataset.drawn === wanted) return;
  canvas.dataset.drawn = wanted;
  paint(canvas, centre, isTurning ? COARSE_SIDE : FINE_SIDE);
}

/** What was typed counts once the loader has read it. */
function coordinatesOf(map) {
  const place = ["latitude", "longitude"].map((name) => {
    const key = `${map}.${name}`;
    return typeof value(key) === "number" ? value(key) : saved(key);
  });
  return place.every((half) => typeof half === "number") ? place : null;
}

function touch(map, { clientX, clientY }, box) {
  const east = (2 * (clientX - box.left)) / box.width - 1;
  const north = 1 - (2 * (clientY - box.top)) / box.height;
  const view = views.get(map);
  const place = projection(view.centre)(east, north, facingAt(east, north)).map(rounded);
  // The globe stays still under the finger, so that a near miss is easy to mend.
  view.turnedFor = String(place);
  edit({ [`${map}.latitude`]: place[0], [`${map}.longitude`]: place[1] }, 0);
}

function press(map, down) {
  if (down.button || !down.isPrimary) return;
  const view = views.get(map);
  const [latitude, longitude] = view.centre;
  const box = down.currentTarget.getBoundingClientRect();
  const degreesPerPixel = 2 / box.width / DEGREE;
  const ended = new AbortController();
  const move = ({ clientX, clientY }) => {
    const across = clientX - down.clientX;
    const lower = clientY - down.clientY;
    view.isTurning ||= Math.hypot(across, lower) > LEAST_DRAG;
    if (!view.isTurning) return;
    view.centre = [
      clamp(latitude + lower * degreesPerPixel, -90, 90),
      wrapped(longitude - across * degreesPerPixel),
    ];
    render();
  };
  const release = ({ type }) => {
    ended.abort();
    if (type === "pointerup" && !view.isTurning) touch(map, down, box);
    view.isTurning = false;
    render();
  };
  addEventListener("pointermove", move, { signal: ended.signal });
  addEventListener("pointerup", release, { signal: ended.signal });
  addEventListener("pointercancel", release, { signal: ended.signal });
}

/** `boxes` are the fields for latitude and longitude, which are also the way to give a place by keyboard. */
export function placePicker(map, boxes) {
  fetchWorld();
  if (!views.has(map)) views.set(map, { centre: FIRST_VIEW, turnedFor: "", isTurning: false });
  const view = views.get(map);
  const place = coordinatesOf(map);
  if (place && view.turnedFor !== String(place)) view.centre = place;
  view.turnedFor = String(place);
  requestAnimationFrame(() => refresh(map));
  const spot = place && spotOf(place, view.centre);
  return h(
    "div.place",
    { key: "place" },
    h(
      "div.globe",
      h("canvas", {
        key: map,
        id: `globe-${map}`,
        role: "img",
        "aria-label": "Globe",
        onpointerdown: (event) => press(map, event),
      }),
      spot && h("span.globe-pin", { style: placed([50 + 50 * spot[0], 50 - 50 * spot[1]]) }),
    ),
    h(
      "div.fields",
      h("p.help", "Drag the globe to turn it, and touch the place. Or type or paste its numbers."),
      boxes,
    ),
  );
}

/** Puts both halves of a pair such as "41.6, 120.8" into their own boxes. Says whether it was a pair. */
function takePair(key, text) {
  const bare = text.trim().replace(/^[([]|[)\]]$/g, "");
  const parting = PARTINGS.find((pattern) => pattern.test(bare));
  if (!parting) return false;
  const halves = bare.match(parting).slice(1);
  const isLongitudeFirst = /^[EW]|([EW]|east|west)$/i.test(halves[0]);
  if (isLongitudeFirst) halves.reverse();
  const map = ownerOf(key);
  edit({ [`${map}.latitude`]: halves[0], [`${map}.longitude`]: halves[1] }, 0);
  return true;
}

export const degrees = (key) =>
  input(key, {
    spellcheck: "false",
    autocomplete: "off",
    onpaste: (event) => {
      if (takePair(key, event.clipboardData.getData("text"))) event.preventDefault();
    },
    onchange: ({ target }) => takePair(key, target.value),
  });
