// Describes elements as data, and changes the page to match. Text only ever becomes text nodes.

import { readStars } from "./stars.js";

const PROPERTIES = ["value", "checked"];
const NOT_ATTRIBUTES = new Set(["key", "created", ...PROPERTIES]);
const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  add: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.500 4.500L19 7",
  dash: "M8 12h8",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  play: "M8 5v14l11-7z",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  shown: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6",
  hidden: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM4 21L20 3",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01",
  folder: "M3 6h6l2 2h10v11H3z",
  printer: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  stick: "M7 9h10v12H7zM9 9V3h6v6",
  larger: "M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  alert: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7.500v5.500M12 16.500h.01",
  voice: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
};

const isProps = (given) => given !== null && typeof given === "object" && !Array.isArray(given) && !given.tag;

/** `name` is a tag with any classes, as in "button.primary". Then come any properties, and the children.
 * The property `class` may be a list. False and null children and classes are left out. */
export function h(name, ...children) {
  const props = isProps(children[0]) ? children.shift() : {};
  const [tag, ...classes] = name.split(".");
  const className = [...classes, props.class].flat().filter(Boolean).join(" ") || null;
  const shown = children.flat(Infinity).filter((child) => child || child === 0);
  return { tag, props: { ...props, class: className }, children: shown };
}

export const icon = (name) =>
  h("svg.icon", { key: name, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

export const iconButton = (name, label, onclick, props = {}) =>
  h("button.round", { type: "button", "aria-label": label, title: label, onclick, ...props }, icon(name));

/** Text with its *italics* and **bold**, as the kiosk shows it. */
export const marked = (text) => readStars(text, h);

/** A warning or an error, beneath whatever it is about. */
export const note = (severity, sign, ...words) =>
  h("p.note", { class: severity }, icon(sign), h("span", words));

/** A refusal, which a screen reader announces at once. */
export const alertNote = (...words) => h("p.note.error", { role: "alert" }, icon("alert"), h("span", words));

const identityOf = (node) => (node.tag ? `${node.tag} ${node.props.key ?? ""}` : "text");

/** Makes the parent's children those that are wanted. An element with the same tag and key is used again. */
export function patch(parent, wanted) {
  const spare = Map.groupBy(parent.childNodes, (element) => element.identity);
  const elements = wanted.map((node) => spare.get(identityOf(node))?.shift() ?? create(node));
  for (const unused of [...spare.values()].flat()) unused.remove();
  elements.forEach((element, index) => {
    const node = wanted[index];
    const inItsPlace = parent.childNodes[index] ?? null;
    if (inItsPlace !== element) parent.insertBefore(element, inItsPlace);
    if (node.tag) update(element, node);
    else if (element.data !== String(node)) element.data = node;
  });
}

function create(node) {
  let element;
  if (!node.tag) element = document.createTextNode("");
  else if (node.tag === "svg" || node.tag === "path") element = document.createElementNS(SVG, node.tag);
  else element = document.createElement(node.tag);
  element.identity = identityOf(node);
  return element;
}

// One listener serves every element, so adding it again changes nothing.
const handle = (event) => event.currentTarget.props[`on${event.type}`]?.(event);

function update(element, { props, children }) {
  const old = element.props;
  element.props = props;
  for (const name of Object.keys({ ...old, ...props })) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    else if (!NOT_ATTRIBUTES.has(name) && props[name] !== old?.[name]) {
      setAttribute(element, name, props[name]);
    }
  }
  patch(element, children);
  // After the children, since a menu's value needs its options.
  for (const name of PROPERTIES) {
    if (name in props && element[name] !== props[name]) element[name] = props[name];
  }
  if (!old) props.created?.(element);
}

function setAttribute(element, name, value) {
  const isOff = value === false && !name.startsWith("aria-");
  if (isOff || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** A form's `onsubmit`, which stays on the page. `job` takes the form's controls by name. */
export function submitting(job) {
  return (event) => {
    event.preventDefault();
    job(event.target.elements);
  };
}

/** The small letter of a key that is pressed with Ctrl or Command. Empty for any other. */
export const shortcutOf = (event) => (event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "");

export const hasFiles = (event) => event.dataTransfer.types.includes("Files");

/** Properties that let files be dropped on an element. */
export function dropTarget(receive) {
  const follow = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.toggleAttribute("data-over", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files.length) receive([...event.dataTransfer.files]);
  };
  return { ondragover: follow, ondragleave: follow, ondrop: follow };
}

/** A button that opens the browser's file chooser, and takes a dropped file too. */
export function fileButton(name, { receive, accept = "", multiple = false, ...props }, ...children) {
  const onclick = () => {
    const input = document.createElement("input");
    Object.assign(input, { type: "file", accept, multiple, hidden: true });
    // Safari may discard an input that is not in the page while its chooser is still open.
    document.body.append(input);
    input.oncancel = () => input.remove();
    input.onchange = () => {
      input.remove();
      if (input.files.length) receive([...input.files]);
    };
    input.click();
  };
  return h(name, { type: "button", onclick, ...dropTarget(receive), ...props }, children);
}

export const folderName = (path) => path.split(/[\\/]/).findLast(Boolean);
export const isColour = (text) => /^#[\da-f]{6}$/i.test(text);
export const dateAndTime = (time, dateStyle) =>
  new Date(time).toLocaleString("en-GB", { dateStyle, timeStyle: "short" });
export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
export const joined = (words) => new Intl.ListFormat("en-GB").format(words);
