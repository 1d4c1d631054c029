// One control for each kind of field. The server makes the forms from the loader's annotations.

import { file, input, italicise, linked, list, notes, prose, select } from "./controls.js";
import { h, icon, isColour, marked } from "./dom.js";
import { entries, fold, removeButton } from "./entries.js";
import { degrees, placePicker } from "./globe.js";
import { cell } from "./grid.js";
import { earlierButton } from "./history.js";
import { reveal } from "./places.js";
import { act, edit } from "./saving.js";
import { pin } from "./stage.js";
import { plain } from "./stars.js";
import { leadingReplay, stopField, stopsButton } from "./stops.js";
import { documentOf, firstLanguage, keysOf, problemsWithin, saved, titleOf, value, within } from "./store.js";
import { translationNotes, translationsToggle } from "./translations.js";

const CAPTIONS_FILE = { control: "file", holds: "captions", help: "A WebVTT or SRT file." };
const NO_HYPOTHESIS = { favours: "None: nobody knows yet", tests: "Let the kiosk pick" };
const NO_COLOUR = "#888888";
const CONTROLS = {
  prose: (key) => prose(key, firstLanguage()),
  plain: (key) => input(key),
  number: (key, form) => input(key, { class: "short", inputmode: "decimal", placeholder: form.default }),
  day: (key) => input(key, { class: "short", type: "date" }),
  colour: colourControl,
  choice: choiceControl,
  hypothesis: hypothesisControl,
  file: fileControl,
  position: pin,
  degrees,
  list,
};

function colourControl(key, form) {
  const picked = [value(key), saved(key), form.default].find(isColour) ?? NO_COLOUR;
  return h(
    "div.row",
    input(key, { id: null, type: "color", "aria-label": `Pick: ${form.label}`, value: picked }),
    input(key, { class: "short", spellcheck: "false", placeholder: form.default }),
  );
}

function choiceControl(key, form) {
  if (!form.required) return select(key, form.choices, "None");
  return select(key, form.choices, value(key) ? "" : "Choose…");
}

function hypothesisControl(key) {
  const hypotheses = key.replace(/\.(clues\.[^.]+\.tests|verdict\.[^.]+)$/, ".hypotheses");
  const choices = keysOf(hypotheses).map((id) => [id, plain(titleOf(`${hypotheses}.${id}`))]);
  const menu = select(key, choices, NO_HYPOTHESIS[key.split(".").at(-1)] ?? "None");
  const story = documentOf(key);
  if (key !== `${story}.verdict.favours`) return menu;
  const hasStops = keysOf(`${story}.clues`).some((clue) => saved(`${story}.clues.${clue}.stop`));
  return [
    menu,
    hasStops && h("p.help", "Its replay stops at the clues. Choosing another takes those stops off."),
    stopsButton(story),
  ];
}

function fileControl(key, form) {
  return file(key, form, value(key), (name) => edit({ [key]: name }, 0));
}

const helpLine = (key, form) => h("p.help", { id: `help-${key}` }, marked(form.help));

function flagField(key, form) {
  const onchange = ({ target }) => {
    // The usual answer is left out of the file.
    const isUsual = target.checked === form.default;
    edit({ [key]: isUsual ? null : target.checked }, 0);
  };
  const checked = Boolean(value(key) ?? form.default);
  return h(
    "div.field",
    { key, "data-key": key },
    h("label.check", h("input", { ...linked(key), type: "checkbox", checked, onchange }), form.label),
    helpLine(key, form),
    notes(key),
  );
}

function italicsButton(key) {
  // The text keeps the focus, and so its selection.
  const onmousedown = (event) => event.preventDefault();
  const onclick = () => italicise(document.getElementById(key));
  return h("button.italics", { title: "Italics (Ctrl+I)", tabindex: -1, onmousedown, onclick }, "Italics");
}

/** Some that the file may leave out are needed wherever they are shown, or have a value all the same. */
function isMarkedOptional(form) {
  if (form.required || form.name === "alt" || form.name === "credit") return false;
  return !["colour", "hypothesis", "degrees"].includes(form.control);
}

export function field(key, form) {
  if (form.name === "stop") return stopField(key, form);
  // A replay's captions may come from a file, as a scene's do.
  if (form.control === "entries" && typeof value(key) === "string") {
    return field(key, { ...form, ...CAPTIONS_FILE });
  }
  if (form.control === "record" || form.control === "entries") return group(key, form);
  if (form.control === "flag") return flagField(key, form);
  const isProse = form.control === "prose";
  return h(
    "div.field",
    { key, "data-key": key, class: `is-${form.control}` },
    h(
      "div.label",
      h("label", { for: key }, form.label),
      h("span.optional", isMarkedOptional(form) && "optional"),
      isProse && italicsButton(key),
      earlierButton(key, form.label),
      isProse && translationsToggle(key, form.label),
    ),
    helpLine(key, form),
    CONTROLS[form.control](key, form),
    notes(key),
    isProse && translationNotes(key),
    form.name === "ask" && ownAnswer(key),
  );
}

/** The evidence grid holds the answer to a clue's question, so that one cell is repeated where she asks it. */
function ownAnswer(key) {
  const [story, , clue] = key.split(".");
  const hypothesis = value(`${story}.clues.${clue}.tests`);
  return (
    hypothesis &&
    h("div.row", h("span.help", "Your own answer: yes, maybe or no"), cell(story, clue, hypothesis))
  );
}

function group(key, form) {
  if (key === "exhibit.theme") return h("div", { "data-key": key }, record(key, form));
  const story = documentOf(key);
  const isOptional = form.control === "record" && !form.required && !key.startsWith("exhibit.theme");
  const isAbsent = isOptional && !saved(key);
  const lacksCaptions = key.endsWith(".replay.captions") && !keysOf(key).length;
  const add = async () => {
    if (await act("change/add", { path: key })) reveal(key);
  };
  return h(
    "section.group",
    { key, "data-key": key, "aria-label": form.label },
    h(
      "div.label",
      h("h2", form.label),
      isAbsent && h("button.small", { onclick: add, "aria-label": `Add: ${form.label}` }, icon("add"), "Add"),
      isOptional && !isAbsent && removeButton(key, form.label),
    ),
    h("p.help", marked(form.help)),
    !isAbsent && contents(key, form),
    lacksCaptions && fileControl(key, CAPTIONS_FILE),
    key === leadingReplay(story) && stopsButton(story),
  );
}

export function contents(key, form) {
  if (form.control === "list") {
    return [list(key, form), notes(key), h("div.actions", earlierButton(key, form.label))];
  }
  return form.control === "entries" ? entries(key, form, record) : record(key, form);
}

/** An empty replay offers pictures or a video, and after that only what its own kind needs. */
function isInReplay(key, name) {
  const has = (part) => {
    if (part === "stills") return keysOf(`${key}.stills`).length > 0;
    return Boolean(value(`${key}.${part}`));
  };
  if (has(name)) return true;
  if (name === "captions") return has("video") || has("animation");
  if (name === "alt" || name === "credit") return has("video");
  return name !== "animation" && !["animation", "video", "stills"].some(has);
}

/** Whether the record at `key` shows this field of its form. */
function isWanted(key, { name, shown, required, control }) {
  const hasAny = (...names) => names.some((part) => value(`${key}.${part}`));
  // A map has either the globe, or a picture of its own with a pin.
  if (control === "degrees") return !hasAny("picture");
  if (name === "at" && /^[^.]+\.chapters\.[^.]+\.map$/.test(key)) return hasAny("picture");
  // Only the story's main question has replays.
  if (name === "replay" && key.split(".")[1] === "chapters") return Boolean(saved(`${key}.replay`));
  if (key.endsWith(".replay")) return isInReplay(key, name);
  if (name === "dissent_favours") return hasAny("dissent", name);
  // A chapter's hypotheses and verdict belong to its further question.
  if (name === "hypotheses" || name === "verdict") {
    return hasAny("question") || Boolean(saved(`${key}.${name}`));
  }
  if (name === "captions") return hasAny("video", name);
  // A description and credit are asked for once there is a picture.
  if ((name === "alt" || name === "credit") && !required) return shown && hasAny("picture", "video", name);
  return shown;
}

/** A file comes before the description and credit that it calls for. */
function filesFirst(forms) {
  const isFile = ({ control }) => control === "file";
  return [...forms.filter(isFile), ...forms.filter((form) => !isFile(form))];
}

/** `leftOut` names the fields that the caller shows in a way of its own. */
export function record(key, form, leftOut = []) {
  const isCard = /\.cards\.[^.]+$/.test(key);
  const inOrder = isCard ? filesFirst(form.fields) : form.fields;
  const wanted = inOrder.filter((part) => isWanted(key, part) && !leftOut.includes(part.name));
  const folded = wanted.filter((part) => part.more);
  const ordinary = wanted.filter((part) => !part.more && part.control !== "degrees");
  const coordinates = wanted.filter((part) => !part.more && part.control === "degrees");
  const fieldsOf = (parts) => parts.map((part) => field(`${key}.${part.name}`, part));

  const namesOf = (parts) => parts.map((part) => part.name);
  const isAbout = (problem, names) => names.some((name) => within(problem.path, `${key}.${name}`));
  const problems = problemsWithin(key);
  const foldedProblems = problems.filter((problem) => isAbout(problem, namesOf(folded)));
  const problemsWithoutField = problems.filter(
    (problem) => !isAbout(problem, [...namesOf(wanted), ...leftOut]),
  );

  return h(
    "div.fields",
    { key },
    notes(key, problemsWithoutField),
    fieldsOf(ordinary),
    coordinates.length > 0 && placePicker(key, fieldsOf(coordinates)),
    folded.length > 0 &&
      fold(`${key} more`, "More options", foldedProblems, h("div.fields", fieldsOf(folded))),
  );
}
