// The editor's sections, and which of them holds each field.

import { look } from "./screen.js";
import { plain } from "./stars.js";
import {
  LANGUAGE_LIST,
  STORY_LIST,
  app,
  chosenLanguage,
  isStory,
  render,
  saved,
  titleOf,
  within,
} from "./store.js";

const hasOwnSection = (field) => ["record", "entries", "list"].includes(field.control);
export const formOf = (documentName) => (documentName === "exhibit" ? app.forms.exhibit : app.forms.story);

/** The form of a story's field, by its names without any entry's id: "clues", "stop", "radius". */
export function storyField(...names) {
  let form = app.forms.story;
  for (const name of names) form = (form.entry ?? form).fields.find((field) => field.name === name);
  return form;
}

/** Each has a name, a label and the top-level fields that it shows. */
export function sectionsOf(documentName) {
  const shown = formOf(documentName).fields.filter((field) => field.shown);
  const plainFields = shown.filter((field) => !hasOwnSection(field));
  if (documentName === "exhibit") {
    const theme = shown.find((field) => field.name === "theme");
    const lists = shown.filter((field) => field.control === "entries");
    return [
      { name: "stories", label: "Stories", fields: [] },
      { name: "look", label: "Name and look", fields: [...plainFields, theme] },
      { name: "languages", label: "Languages", fields: [] },
      { name: "wording", label: "Buttons", fields: [] },
      { name: "shared", label: "Timeline and sizes", fields: lists },
      { name: "report", label: "Visitor report", fields: [] },
    ];
  }
  const requiredFirst = plainFields.toSorted((one, other) => other.required - one.required);
  const sections = [{ name: "title", label: "Title and question", fields: requiredFirst }];
  for (const field of shown.filter(hasOwnSection)) {
    sections.push({ name: field.name, label: field.label, fields: [field] });
    if (field.name === "clues") sections.push({ name: "grid", label: "Evidence grid", fields: [] });
  }
  return [...sections, { name: "translations", label: "Translations", fields: [] }];
}

/** The route to the section that holds a field. */
export function placeOf(key) {
  const [path, language] = key.split("@");
  const [documentName, topField] = path.split(".");
  const route = (section) => ({ document: documentName, section });
  if (documentName === "wording") return { document: "exhibit", section: "wording" };
  if (language) return isStory(documentName) ? route("translations") : LANGUAGE_LIST;
  if (!app.state.documents[documentName]) return STORY_LIST;
  if (/\.clues\.[^.]+\.(fits|against)$/.test(path)) return route("grid");
  if (path === "exhibit.opening_language") return LANGUAGE_LIST;
  const sections = sectionsOf(documentName);
  const holdsField = ({ name, fields }) =>
    name === topField || fields.some((field) => field.name === topField);
  const section = sections.find(holdsField) ?? sections[0];
  return route(section.name);
}

/** The steps of a path in staff's words, such as Clues, Teeth on ribs, Title. */
export function trail(key) {
  const [documentName, ...names] = key.split("@")[0].split(".");
  if (!app.state.documents[documentName]) return [];
  const steps = [];
  let form = formOf(documentName);
  let path = documentName;
  for (const name of names) {
    const isTopLevel = path === documentName;
    path += `.${name}`;
    if (form.control === "entries") {
      form = form.entry;
      steps.push(plain(titleOf(path)));
    } else {
      form = form.fields?.find((field) => field.name === name);
      if (!form) break;
      if (form.shown || isTopLevel) steps.push(form.label);
    }
  }
  return steps;
}

/** Without `isNewStep`, the browser's Back button and the focus are left as they are. */
export function visit(route, isNewStep = true) {
  if (isNewStep) history.pushState(route, "");
  app.route = route;
  look(keyOnScreenFor(route));
  render();
  document.querySelector("main")?.scrollTo(0, 0);
  if (isNewStep) document.querySelector("main h1")?.focus({ preventScroll: true });
}

function keyOnScreenFor(route) {
  if (route.section === "translations" && chosenLanguage()) {
    return `${route.document}.title@${chosenLanguage().code}`;
  }
  // The grid is no field. Visitors see its marks in the verdict.
  if (route.section === "grid") return `${route.document}.verdict`;
  return `${route.document}.${route.section}`;
}

export function openEntry(path, key) {
  app.open.set(path, key);
  if (key) look(`${path}.${key}`);
  render();
}

/** Opens whatever holds a field, and puts the cursor in it. */
export function reveal(key) {
  const route = placeOf(key);
  const [path, language] = key.split("@");
  const keys = path.split(".");
  if (route.document !== app.route.document || route.section !== app.route.section) visit(route);
  keys.forEach((name, depth) => app.open.set(keys.slice(0, depth).join("."), name));
  if (language) {
    app.open.set("language", language);
    app.open.set("only-to-do", false);
  }
  if (route.section === "wording") {
    app.open.set("buttons", language);
    app.open.set("button-sought", "");
  }
  render();

  const holders = [...document.querySelectorAll("main [data-key]")];
  const innermost = holders.findLast(({ dataset }) => within(key, dataset.key));
  if (innermost) {
    unfoldAround(innermost);
    innermost.scrollIntoView({ block: "nearest" });
  }
  const isRing = /^[^.]+\.clues\.[^.]+\.at$/.test(path);
  const ring = isRing && document.querySelector(".ring.chosen");
  if (ring) ring.focus();
  else if (innermost) controlToStartAt(key, innermost)?.focus();
}

function unfoldAround(element) {
  const fold = element.parentElement.closest("details");
  if (!fold) return;
  fold.open = true;
  unfoldAround(fold);
}

/** In a whole entry or part, that is its first empty text. */
function controlToStartAt(key, holder) {
  const isFolded = (input) => input.closest("details:not([open])");
  const inputs = [...holder.querySelectorAll("textarea, input, select")].filter((input) => !isFolded(input));
  const isWholePart = saved(key)?.constructor === Object;
  const emptyText = isWholePart && inputs.find((input) => input.tagName === "TEXTAREA" && !input.value);
  return emptyText || inputs[0] || holder.querySelector("button");
}
