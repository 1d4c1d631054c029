// The list of stories.

import { ACCEPTS, notes } from "./controls.js";
import { count, fileButton, h, icon, iconButton, marked } from "./dom.js";
import { badge, hideButton, moveButtons, undoably } from "./entries.js";
import { startStory } from "./photograph.js";
import { visit } from "./places.js";
import { act } from "./saving.js";
import { pictureAddress } from "./server.js";
import { plain } from "./stars.js";
import { app, problemsWithin, shownKeys, titleOf, value } from "./store.js";

export function storyName(story) {
  const { values, file } = app.state.documents[story];
  if (values) return titleOf(story);
  return file ? file.split("/").at(-1) : story;
}

function card(story, listed) {
  const name = plain(storyName(story));
  const isHidden = !listed.includes(story);
  const picture = value(`${story}.fossil.picture`);
  const { fault } = app.state.documents[story];
  const parts = [
    count(shownKeys(`${story}.hypotheses`).length, "hypothesis", "hypotheses"),
    count(shownKeys(`${story}.clues`).length, "clue"),
  ];
  return h(
    "li.story",
    { key: story, class: isHidden && "is-hidden" },
    h(
      "button.story-opener",
      { onclick: () => visit({ document: story, section: "title" }), "data-key": story },
      picture ? h("img", { src: pictureAddress(picture, 400), alt: "" }) : h("span.no-picture"),
      h(
        "span.story-words",
        h("span.name", { dir: "auto" }, marked(storyName(story))),
        h(
          "span.small.muted.row",
          fault ? "Its file needs mending" : parts.join(" · "),
          isHidden && h("span.tag", "Hidden"),
          badge(problemsWithin(story)),
        ),
      ),
    ),
    h(
      "div.story-tools",
      !isHidden && !fault && moveButtons(story, name, listed.indexOf(story), listed.length),
      hideButton(name, isHidden, () => act("change/show-story", { story, shown: isHidden })),
      iconButton("remove", `Remove ${name}`, () => undoably("change/remove-story", { story })),
    ),
  );
}

export function storiesPage() {
  const stories = app.state.order;
  const listed = value("exhibit.stories") ?? [];
  return [
    h(
      "p.lead",
      "Visitors choose among these, in this order. Every change is saved as you make it. The kiosk changes only when you publish.",
    ),
    stories.length > 0 && notes("exhibit.stories"),
    h(
      "ol.stories",
      stories.map((story) => card(story, listed)),
    ),
    fileButton(
      "button.drop.large",
      { receive: startStory, accept: ACCEPTS.picture },
      icon("picture"),
      h("span.name", "Start a story from a photograph"),
      h("span.small", "Drop it here, or choose one. A phone’s picture is fine."),
    ),
  ];
}
