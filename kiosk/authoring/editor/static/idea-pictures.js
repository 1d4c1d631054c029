// Choosing one of the ready-made pictures for a hypothesis.

import { closeDialog, openDialog, working } from "./dialogs.js";
import { h } from "./dom.js";
import { send } from "./saving.js";
import { app, ownerOf, saved } from "./store.js";

function openPictures(key) {
  const pick = (picture) =>
    working("Copying the picture…", async () => {
      await send("change/pick-picture", () => ({ path: ownerOf(key), picture, was: saved(key) }));
      closeDialog();
      // The button that opened the dialog may have been replaced by one beside the new picture.
      document.getElementById(`pick-${key}`)?.focus();
    });
  const choice = ([picture, name]) =>
    h(
      "li",
      h(
        "button",
        { onclick: () => pick(picture) },
        h("img", { src: `idea-picture/${picture}.webp`, alt: "" }),
        name,
      ),
    );
  const content = () => h("ul.idea-pictures", Object.entries(app.forms.ideaPictures).map(choice));
  openDialog("choosing", "Pictures for ideas", content);
}

/** Nothing, for any picture but a hypothesis's own. */
export function ideaPicturesButton(key) {
  if (!/^[^.]+\.(chapters\.[^.]+\.)?hypotheses\.[^.]+\.picture$/.test(key)) return null;
  return h(
    "button.small.ready-made",
    { id: `pick-${key}`, onclick: () => openPictures(key) },
    "Pick a ready-made picture",
  );
}
