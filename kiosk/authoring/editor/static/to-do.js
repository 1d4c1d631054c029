// The list of what is still to do.

import { closeDialog } from "./dialogs.js";
import { count, h, icon } from "./dom.js";
import { placeOf, reveal, sectionsOf, trail } from "./places.js";
import { plain } from "./stars.js";
import { app, documentOf, isStory } from "./store.js";
import { storyName } from "./stories.js";

// The page is drawn again at each key press, and an upgrade can outdate hundreds of translations.
const MOST_LISTED = 50;
// More than any document has.
const MOST_SECTIONS = 100;

/** Without those of hidden stories, which stop nothing. */
export const shownProblems = () => app.findings.problems.filter(({ hidden }) => !hidden);

/** Such as The duel › Teaser. */
export function storyAndTrail(path) {
  const story = documentOf(path);
  const steps = trail(path);
  if (isStory(story)) steps.unshift(plain(storyName(story)));
  return steps.join(" › ");
}

export function leaveFor(key) {
  if (app.dialog) closeDialog();
  reveal(key);
}

/** Where a field comes among all the editor's sections. */
function rankOf(path) {
  const route = placeOf(path);
  const documentIndex = Object.keys(app.state.documents).indexOf(route.document);
  const sectionIndex = sectionsOf(route.document).findIndex(({ name }) => name === route.section);
  return documentIndex * MOST_SECTIONS + sectionIndex;
}

/** Errors come first, and each leads to its field. */
export function problemList(problems, withStory) {
  const ranked = problems.map((problem) => ({ ...problem, rank: rankOf(problem.path) }));
  ranked.sort((one, other) => one.severity.localeCompare(other.severity) || one.rank - other.rank);
  const row = ({ path, severity, message, where }) => {
    const place = withStory ? storyAndTrail(path) : trail(path).join(" › ");
    const words = h(
      "span",
      h("b", place || where),
      h("span.muted", message),
      place && where && h("small.muted", ` ${where}`),
    );
    return h("li", h("button", { class: severity, onclick: () => leaveFor(path) }, icon("alert"), words));
  };
  const unlisted = ranked.length - MOST_LISTED;
  return h(
    "ul.problems",
    ranked.slice(0, MOST_LISTED).map(row),
    unlisted > 0 && h("li.small.muted", `And ${unlisted} more.`),
  );
}

function heading(problems, elsewhere) {
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length) return `Still to do${elsewhere}: ${errors.length}`;
  if (problems.length) return `${count(problems.length, "suggestion")}${elsewhere}`;
  return app.findings.pending ? "Checking…" : "Nothing left to do";
}

/** A story's own problems while it has any. Otherwise all that kiosk check lists. */
export function toDo(documentName) {
  const inStory = documentName !== "exhibit";
  const own = app.findings.problems.filter(({ path }) => inStory && documentOf(path) === documentName);
  const problems = own.length ? own : shownProblems();
  const elsewhere = inStory && !own.length ? " outside this story" : "";
  return h(
    "section.to-do",
    { key: "to-do", "aria-label": "Still to do" },
    h("h2.eyebrow", heading(problems, elsewhere)),
    problemList(problems, !own.length),
  );
}
