// The window in which staff paint each animal, and see its bones take its colour.

import { closeDialog, openDialog, working } from "./dialogs.js";
import { h, icon, iconButton, isColour, shortcutOf } from "./dom.js";
import { ARROWS, clamp } from "./dragging.js";
import { saveDrafts, send } from "./saving.js";
import { look } from "./screen.js";
import { ask, formData, latest, pictureAddress } from "./server.js";
import { keysOf, render, saved } from "./store.js";
import { blankCanvas, lay, paintFile, repaint, trace } from "./strokes.js";

// Far apart in hue. The first two differ for every common kind of colour blindness too.
const COLOURS = ["#3f9aa3", "#e9a63c", "#c873d6", "#8fc24a"];
const PAINT_LENGTH = 1600;
const MOST_ZOOM = 8;
const KEY_STEP = 8;
const SHIFT_KEY_STEP = 64;
const OUTLINE_WIDTH = 4;
const TOOLS = {
  outline: {
    label: "Outline",
    hint: "Draw a loose loop round the animal. The kiosk finds the bones inside it.",
  },
  brush: {
    label: "Brush",
    hint: "Paint roughly along the animal. Where two cross, paint the one on top last.",
  },
  exact: { label: "Touch up", hint: "Colours exactly what you paint. Use it for a bone that was missed." },
  eraser: {
    label: "Eraser",
    hint: "Rub over rock that has been coloured. The kiosk learns from it what rock looks like.",
  },
  move: { label: "Move", hint: "Drag the photograph." },
};

// What is being painted, while the window is open.
let work = null;

async function loaded(name, size) {
  const image = new Image();
  image.src = pictureAddress(name, size);
  try {
    await image.decode();
  } catch {
    throw new Error(`“${name}” cannot be opened.`);
  }
  return image;
}

export async function openPainter(story) {
  work = null;
  const content = () =>
    work ? painter() : h("div.actions", h("button", { onclick: closeDialog }, "Cancel"));
  openDialog("wide", "Who is who", content);
  await working("Opening the photograph…", () => begin(story));
  document.querySelector(".painter input")?.focus();
}

async function begin(story) {
  await saveDrafts();
  const picture = saved(`${story}.fossil.picture`);
  const photograph = await loaded(picture, 2400);
  const scale = PAINT_LENGTH / Math.max(photograph.width, photograph.height);
  const size = [photograph.width, photograph.height].map((length) => Math.max(1, Math.round(length * scale)));
  const ids = keysOf(`${story}.fossil.who.skeletons`);
  const animals = await Promise.all(ids.map((id, index) => savedAnimal(story, id, index, size)));
  const was = saved(`${story}.fossil.who.picture`);
  work = {
    story,
    picture,
    was,
    size,
    animals,
    chosen: animals[0],
    strokes: [],
    undone: [],
    stroke: null,
    isChanged: false,
    tool: was ? "brush" : "outline",
    width: 50,
    zoom: 1,
    cursor: null,
    showsPaint: true,
    isTinting: false,
    fault: "",
    layer: was && pictureAddress(was, 2400),
    listening: new AbortController(),
  };
  if (!animals.length) addAnimal();
  repaint(animals, []);
  const { signal } = work.listening;
  addEventListener("keydown", onShortcut, { capture: true, signal });
  addEventListener("beforeunload", warnOfUnsavedPaint, { signal });
}

async function savedAnimal(story, id, index, size) {
  const { name, paint, colour } = saved(`${story}.fossil.who.skeletons.${id}`) ?? {};
  return {
    id,
    name,
    savedName: name,
    colour: isColour(colour) ? colour : COLOURS[index % COLOURS.length],
    canvas: blankCanvas(...size),
    savedPaint: paint && (await loaded(paint, PAINT_LENGTH)),
  };
}

function warnOfUnsavedPaint(event) {
  if (work.isChanged) event.preventDefault();
}

function addAnimal() {
  const colour = COLOURS.find((free) => !work.animals.some((animal) => animal.colour === free));
  work.chosen = { name: "", colour, canvas: blankCanvas(...work.size) };
  work.animals.push(work.chosen);
  work.tool = "outline";
}

async function request() {
  const { story, picture, was } = work;
  const animals = work.animals.map(({ id, name, savedName, colour }) => {
    // A name that was not changed here may have been changed somewhere else.
    return name === savedName ? { id, colour } : { id, colour, name };
  });
  const files = await Promise.all(work.animals.map(paintFile));
  return formData(files, { painting: JSON.stringify({ story, picture, was, animals }) });
}

const tint = latest(async () => {
  const asking = work;
  asking.isTinting = true;
  render();
  try {
    const { layer } = await ask("painting/try", await request());
    asking.layer = layer;
    asking.fault = "";
  } catch (error) {
    asking.fault = error.message;
  }
  asking.isTinting = false;
});

function close() {
  work.listening.abort();
  closeDialog();
}

function finish() {
  working("Colouring the bones…", async () => {
    await send("painting/save", await request());
    close();
    look(`${work.story}.fossil.who.picture`);
  });
}

function paintChanged() {
  work.isChanged = true;
  drawPaint();
  tint();
}

function stepBetween(from, to) {
  if (!from.length) return;
  to.push(from.pop());
  repaint(work.animals, work.strokes);
  paintChanged();
}

const undo = () => stepBetween(work.strokes, work.undone);
const redo = () => stepBetween(work.undone, work.strokes);

/** Here, Undo is of a stroke, and Escape keeps the work as every other form does. */
function onShortcut(event) {
  const key = shortcutOf(event);
  if (event.key === "Escape") {
    event.preventDefault();
    if (document.querySelector(".dialog-body[inert]")) return;
    if (work.isChanged) finish();
    else close();
  }
  if (key !== "z" && key !== "y") return;
  event.stopPropagation();
  if (event.target.matches("input[type=text]")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

// The brush keeps its size on the screen, so zooming in makes it finer.
const brushWidth = () => (work.tool === "outline" ? OUTLINE_WIDTH : work.width) / work.zoom;

function drawPaint() {
  const pen = document.querySelector(".painter canvas")?.getContext("2d");
  if (!pen) return;
  pen.reset();
  pen.globalAlpha = 0.3;
  if (work.showsPaint) {
    for (const { canvas } of work.animals) pen.drawImage(canvas, 0, 0);
  }
  if (work.stroke) {
    pen.globalAlpha = work.tool === "outline" ? 1 : 0.6;
    pen.strokeStyle = work.tool === "eraser" ? "#000" : work.chosen.colour;
    trace(pen, work.stroke, false);
  }
  if (work.cursor && work.tool !== "move") {
    Object.assign(pen, {
      globalAlpha: 1,
      strokeStyle: "#fff",
      lineWidth: 2 / work.zoom,
      shadowColor: "#000",
      shadowBlur: 3,
    });
    pen.beginPath();
    pen.arc(...work.cursor, brushWidth() / 2, 0, 2 * Math.PI);
    pen.stroke();
  }
}

function moveBrush(point) {
  work.cursor = point;
  work.stroke?.points.push(point);
  drawPaint();
}

function lowerBrush(point) {
  work.stroke = { tool: work.tool, animal: work.chosen, width: brushWidth(), points: [] };
  moveBrush(point);
}

function liftBrush() {
  const { stroke } = work;
  if (!stroke) return;
  work.stroke = null;
  work.undone = [];
  work.strokes.push(stroke);
  lay(stroke, work.animals);
  paintChanged();
}

function pointOf({ currentTarget, clientX, clientY }) {
  const box = currentTarget.getBoundingClientRect();
  return [
    ((clientX - box.left) / box.width) * work.size[0],
    ((clientY - box.top) / box.height) * work.size[1],
  ];
}

// Only the first finger or pen paints, so that a resting hand does not.
const canvasEvents = {
  onpointerdown(event) {
    if (event.button || work.pointer) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    work.pointer = event;
    if (work.tool !== "move") lowerBrush(pointOf(event));
  },
  onpointermove(event) {
    const last = work.pointer;
    if (last && last.pointerId !== event.pointerId) return;
    if (last) work.pointer = event;
    if (last && work.tool === "move") {
      const easel = event.currentTarget.closest(".easel");
      easel.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
    } else {
      moveBrush(pointOf(event));
    }
  },
  onlostpointercapture(event) {
    if (work.pointer?.pointerId !== event.pointerId) return;
    work.pointer = null;
    liftBrush();
  },
  onpointerleave() {
    if (!work.stroke) moveBrush(null);
  },
  onblur: liftBrush,
  onkeydown(event) {
    const arrow = ARROWS[event.key];
    if (work.tool === "move" || !(arrow || event.key === " ")) return;
    event.preventDefault();
    const from = work.cursor ?? work.size.map((length) => length / 2);
    const step = (event.shiftKey ? SHIFT_KEY_STEP : KEY_STEP) / work.zoom;
    if (arrow) moveBrush(from.map((place, axis) => clamp(place + arrow[axis] * step, 0, work.size[axis])));
    else if (work.stroke) liftBrush();
    else lowerBrush(from);
  },
};

/** What is in the middle stays there. */
function zoomTo(zoom) {
  const easel = document.querySelector(".painter .easel");
  const across = (easel.scrollLeft + easel.clientWidth / 2) / easel.scrollWidth;
  const down = (easel.scrollTop + easel.clientHeight / 2) / easel.scrollHeight;
  set({ zoom });
  easel.scrollTo(
    across * easel.scrollWidth - easel.clientWidth / 2,
    down * easel.scrollHeight - easel.clientHeight / 2,
  );
}

function set(changes) {
  Object.assign(work, changes);
  render();
  drawPaint();
}

function animalRow(animal, index) {
  const label = `animal ${index + 1}`;
  const choose = () => set({ chosen: animal });
  const remove = () => {
    const animals = work.animals.filter((other) => other !== animal);
    set({ animals, chosen: animals[0] });
    paintChanged();
  };
  const rename = ({ target }) => {
    animal.name = target.value;
    work.isChanged = true;
  };
  const isChosen = animal === work.chosen;
  return h(
    "li.row",
    { key: animal.colour, class: isChosen && "chosen", style: `--tint: ${animal.colour}` },
    h(
      "button.swatch",
      { "aria-label": `Paint ${label}`, "aria-pressed": isChosen, onclick: choose },
      isChosen && icon("tick"),
    ),
    h("input", {
      type: "text",
      value: animal.name ?? "",
      dir: "auto",
      placeholder: "Its name",
      "aria-label": `Name of ${label}`,
      onfocus: choose,
      oninput: rename,
    }),
    work.animals.length > 1 && iconButton("remove", `Remove ${label}`, remove),
  );
}

function slider(label, number, range, use) {
  const oninput = ({ target }) => use(Number(target.value));
  return h("label.slider", label, h("input", { type: "range", ...range, value: String(number), oninput }));
}

function toolButton([tool, { label }]) {
  const isChosen = tool === work.tool;
  // The whole photograph has nowhere to move.
  if (tool === "move" && work.zoom <= 1 && !isChosen) return null;
  return h("button.small", { key: tool, "aria-pressed": isChosen, onclick: () => set({ tool }) }, label);
}

function palette() {
  const another = () => {
    addAnimal();
    render();
    document.querySelector(".painter .chosen input").focus();
  };
  const hasSize = work.tool !== "outline" && work.tool !== "move";
  const showPaint = ({ target }) => set({ showsPaint: target.checked });
  return h(
    "div.palette",
    h("h2", "Who is who"),
    h("ul", work.animals.map(animalRow)),
    work.animals.length < COLOURS.length &&
      h("button.small", { onclick: another }, icon("add"), "Another animal"),
    h("div.tools", Object.entries(TOOLS).map(toolButton)),
    h("p.help", TOOLS[work.tool].hint),
    hasSize && slider("Size", work.width, { min: 6, max: 160, step: 1 }, (width) => set({ width })),
    slider("Zoom", work.zoom, { min: 1, max: MOST_ZOOM, step: 0.25 }, zoomTo),
    h(
      "label.check",
      h("input", { type: "checkbox", checked: work.showsPaint, onchange: showPaint }),
      "Show my strokes",
    ),
    h(
      "div.row",
      h("button.quiet", { "aria-disabled": !work.strokes.length, onclick: undo }, icon("undo"), "Undo"),
      h("button.quiet", { "aria-disabled": !work.undone.length, onclick: redo }, icon("redo"), "Redo"),
    ),
    h(
      "p.small.grow",
      { role: "status", class: work.fault ? "error" : "muted" },
      work.isTinting ? "Finding the bones…" : work.fault,
    ),
    h(
      "div.actions",
      h("button", { onclick: close }, "Cancel"),
      h("button.primary", { onclick: finish }, "Done"),
    ),
  );
}

function painter() {
  const [width, height] = work.size;
  const keys = "The arrows move the brush. Space puts it down, and lifts it.";
  return h(
    "div.painter",
    palette(),
    h(
      "div.easel",
      h(
        "div.picture",
        { style: `--shape: ${width / height}; --zoom: ${work.zoom}` },
        h("img", {
          key: "photograph",
          src: pictureAddress(work.picture, 2400),
          alt: "",
          class: work.layer && "dimmed",
        }),
        work.layer && h("img", { key: "layer", src: work.layer, alt: "" }),
        h("canvas", {
          width,
          height,
          tabindex: 0,
          class: work.tool,
          role: "application",
          "aria-label": "The photograph",
          "aria-description": keys,
          created: () => queueMicrotask(drawPaint),
          ...canvasEvents,
        }),
      ),
    ),
  );
}
