// The part of the Photograph section that says which bones are whose.

import { notes } from "./controls.js";
import { h } from "./dom.js";
import { fold, removeButton } from "./entries.js";
import { field, record } from "./fields.js";
import { openPainter } from "./painter.js";
import { reveal } from "./places.js";
import { act } from "./saving.js";
import { pictureAddress } from "./server.js";
import { keysOf, problemsWithin, saved, shownKeys, titleOf } from "./store.js";

export function isPainted(story) {
  const skeletons = `${story}.fossil.who.skeletons`;
  return keysOf(skeletons).some((id) => saved(`${skeletons}.${id}.paint`));
}

/** A name is all that an animal needs. Its colour and paint belong to the painter. */
function skeletonForm(path, form) {
  const fields = form.fields.map((own) => ({ ...own, more: !["name", "text"].includes(own.name) }));
  return h(
    "li.skeleton",
    { key: path, "data-key": path, style: `--tint: ${saved(`${path}.colour`)}` },
    record(path, { ...form, fields }, ["colour", "paint"]),
    notes(`${path}.colour`),
    notes(`${path}.paint`),
  );
}

/** `form` is that of `who`. A layer that was made elsewhere has the ordinary form, under More options. */
export function whoSection(story, form) {
  const path = `${story}.fossil.who`;
  const photograph = saved(`${story}.fossil.picture`);
  const paint = () => openPainter(story);
  if (!isPainted(story)) {
    if (!photograph || saved(path)) return null;
    return h(
      "section.group",
      { key: "who" },
      h("h2", "Who is who"),
      h(
        "p.help",
        "Draw roughly round each animal, and the kiosk colours its bones. Visitors can then touch a skeleton to meet it, and see whose bones are whose in each clue.",
      ),
      h("div", h("button", { onclick: paint }, "Paint the animals")),
    );
  }
  const skeletons = form.fields.find(({ name }) => name === "skeletons");
  const words = form.fields.filter(({ name }) => name === "alt" || name === "credit");
  const wordsProblems = words.flatMap(({ name }) => problemsWithin(`${path}.${name}`));
  const addScene = async () => {
    const answer = await act("change/add", { path: `${story}.scenes`, title: titleOf(story) });
    if (answer) reveal(answer.place);
  };
  return h(
    "section.group",
    { key: "who", "data-key": path },
    h("div.label", h("h2", "Who is who"), removeButton(path, "Who is who")),
    h(
      "div.photograph.tinted",
      { "data-key": `${path}.picture` },
      photograph && h("img.dimmed", { src: pictureAddress(photograph, 1000), alt: "" }),
      h("img", { src: pictureAddress(saved(`${path}.picture`), 1000), alt: "" }),
      h("button.small", { onclick: paint }, "Correct the painting"),
    ),
    notes(`${path}.picture`),
    notes(`${path}.skeletons`),
    !shownKeys(`${story}.scenes`).length &&
      h(
        "p.help",
        "Visitors touch the skeletons in a scene, and this story has none yet. ",
        h("button.link", { onclick: addScene }, "Add a scene"),
      ),
    h(
      "ul.fields",
      keysOf(`${path}.skeletons`).map((id) => skeletonForm(`${path}.skeletons.${id}`, skeletons.entry)),
    ),
    fold(
      `${path} words`,
      "Describe the colours",
      wordsProblems,
      h(
        "div.fields",
        words.map((own) => field(`${path}.${own.name}`, own)),
      ),
    ),
  );
}
