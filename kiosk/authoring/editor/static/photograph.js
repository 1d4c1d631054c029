// A story's photograph: starting from one, replacing it, and making the lamp.

import { ACCEPTS, TITLE_BOX, notes } from "./controls.js";
import { closeDialog, openDialog, working } from "./dialogs.js";
import { count, fileButton, h, icon, joined, submitting } from "./dom.js";
import { field, record } from "./fields.js";
import { reveal, storyField } from "./places.js";
import { send } from "./saving.js";
import { look, screenPicture } from "./screen.js";
import { formData, pictureAddress } from "./server.js";
import { tell, value } from "./store.js";
import { isPainted, whoSection } from "./who.js";

const LAYERS = {
  cover: "the sediment",
  relief: "the lamp",
  unlit: "the picture without shadows",
  who: "who is who",
  flesh: "the living animals",
};

export function startStory([photograph]) {
  const address = URL.createObjectURL(photograph);
  const start = ({ title }) =>
    working("Copying the photograph…", async () => {
      const { place } = await send("photograph/start", formData([photograph], { title: title.value.trim() }));
      closeDialog();
      reveal(`${place}.question`);
    });
  // The kiosk reads formats that a browser cannot show.
  const onerror = ({ target }) => {
    target.hidden = true;
  };
  const content = () =>
    h(
      "form.fields",
      { onsubmit: submitting(start) },
      h("img.chosen-picture", { src: address, alt: "", onerror }),
      h(
        "div.field",
        h("label", { for: "new-title" }, "What is the story called?"),
        h("p.help", "You can change this later."),
        h("input", { ...TITLE_BOX, id: "new-title", autofocus: true }),
      ),
      h("div.actions", h("button.primary", "Start the story")),
    );
  openDialog("", "Start a story", content);
}

/** “Still to do” takes over from here. */
function tellWhatWent(story, { removed, isOtherView }, madeAfresh = []) {
  const layers = removed.filter((name) => !madeAfresh.includes(name));
  const gone = ["the description", "the credit", ...layers.map((name) => LAYERS[name])];
  if (isOtherView) gone.push("the places of rings and frames");
  reveal(`${story}.fossil.alt`);
  tell(`These were for the old picture, and have been taken off: ${joined(gone)}.`);
}

function replace(story, files) {
  openDialog("", "Replacing the photograph", () => null);
  working("Checking what still fits…", async () => {
    const answer = await send("photograph/replace", formData(files.slice(0, 1), { story }));
    closeDialog();
    tellWhatWent(story, answer);
  });
}

function makeLamp(story, files) {
  const busy = `Working out the surface from ${count(files.length, "photograph")}. This can take half a minute…`;
  const choices = { story, own: "", invert: "" };
  let result = null;
  const make = (changes) =>
    working(busy, async () => {
      Object.assign(choices, changes);
      const answer = await send("photograph/lamp", formData(files, choices));
      result = { ...result, otherView: false, ...answer };
      if (result.otherView) return;
      // A picture of the set's own, once adopted, is the view to line up with.
      choices.own = "";
      look(`${story}.fossil.relief`);
    });
  const invert = () => make({ invert: choices.invert ? "" : "yes" });
  const done = () => {
    closeDialog();
    if (result.removed) tellWhatWent(story, result, ["relief", "unlit"]);
  };
  const content = () => {
    if (!result) return null;
    if (result.otherView) {
      return [
        h(
          "p",
          "These photographs show another view than the story’s photograph, so the lamp would not line up with it.",
        ),
        h(
          "div.actions",
          h("button", { onclick: closeDialog }, "Cancel"),
          h("button.primary", { onclick: () => make({ own: "yes" }) }, "Use their view for the story"),
        ),
      ];
    }
    return [
      h("img.chosen-picture", { src: screenPicture(), alt: "The kiosk’s screen, with the lamp" }),
      h(
        "p",
        `The lamp is ready. The first photograph seems to be lit from the ${result.litFrom}. If it was lit from the opposite side, bumps will look like dents.`,
      ),
      h(
        "div.actions",
        h("button", { onclick: invert }, "Bumps look like dents"),
        h("button.primary", { onclick: done }, "Done"),
      ),
    ];
  };
  openDialog("", "Making the lamp", content);
  make({});
}

function lampSection(story) {
  const hasLamp = value(`${story}.fossil.relief`);
  const chooser = { receive: (files) => makeLamp(story, files), accept: ACCEPTS.picture, multiple: true };
  return h(
    "section.group",
    { "data-key": `${story}.fossil.lamp` },
    h("h2", "The lamp"),
    h(
      "p.help",
      hasLamp
        ? "Visitors can already move a lamp over this fossil. You can make it afresh. "
        : "Let visitors move a lamp over your specimen. ",
      "Fix a camera above it in a dim room. Without moving it, take four or more photographs, each with a torch held low on a different side. Eight is a good number.",
    ),
    fileButton("button.drop", chooser, icon("picture"), "Drop those photographs here, or choose them"),
  );
}

export function photographPage(story, [form]) {
  const path = `${story}.fossil`;
  const name = value(`${path}.picture`);
  const chooser = { receive: (files) => replace(story, files), accept: ACCEPTS.picture };
  const who = storyField("fossil", "who");
  const fields = form.fields.with(form.fields.indexOf(who), {
    ...who,
    label: "Who is who, from a picture of your own",
  });
  const shownApart = ["picture", "specimen"];
  if (isPainted(story)) shownApart.push("who");
  const wouldLoseTools = value(`${path}.flesh`) && !value(`${path}.specimen`);
  return [
    h("p.lead", form.help),
    h(
      "div.photograph",
      { "data-key": `${path}.picture` },
      name && h("img", { src: pictureAddress(name, 1000), alt: "" }),
      fileButton(
        "button.small",
        chooser,
        icon("picture"),
        name ? "Replace the photograph" : "Choose a photograph",
      ),
    ),
    notes(`${path}.picture`),
    wouldLoseTools &&
      h(
        "p.help",
        "Another picture would lose this one’s tools. To keep them, show your photograph beside it as ",
        h("button.link", { onclick: () => reveal(`${path}.specimen`) }, "the real fossil"),
        ".",
      ),
    record(path, { ...form, fields }, shownApart),
    whoSection(story, who),
    field(`${path}.specimen`, storyField("fossil", "specimen")),
    lampSection(story),
  ];
}
