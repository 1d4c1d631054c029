// A story's grid of clues against hypotheses.

import { problemLine } from "./controls.js";
import { h, icon, marked } from "./dom.js";
import { edit } from "./saving.js";
import { plain } from "./stars.js";
import { problemsWithin, shownKeys, titleOf, value } from "./store.js";

// `side` is the clue's field that lists the hypothesis.
const MARKS = [
  { side: "fits", sign: "tick", name: "Fits" },
  { side: "", sign: "dash", name: "Cannot tell" },
  { side: "against", sign: "close", name: "Against" },
];
const SIDES = ["fits", "against"];
const PATH_IN_GRID = /^[^.]+\.(hypotheses\.[^.]+|clues\.[^.]+\.(fits|against)|verdict\.favours)$/;

export function cell(story, clue, hypothesis) {
  const path = `${story}.clues.${clue}`;
  const listedUnder = (side) => [value(`${path}.${side}`) ?? []].flat();
  const chosen = SIDES.find((side) => listedUnder(side).includes(hypothesis)) ?? "";
  const mark = (wanted) => {
    const values = {};
    for (const side of SIDES) {
      const names = listedUnder(side).filter((name) => name !== hypothesis);
      if (side === wanted) names.push(hypothesis);
      values[`${path}.${side}`] = names.length ? names : null;
    }
    edit(values, 0);
  };
  const radio = ({ side, sign, name }) =>
    h(
      "label",
      { class: side, title: name },
      h("input", {
        type: "radio",
        name: `${clue} ${hypothesis}`,
        "aria-label": name,
        checked: side === chosen,
        onchange: () => mark(side),
      }),
      icon(sign),
    );
  const label = `${plain(titleOf(path))} and ${plain(titleOf(`${story}.hypotheses.${hypothesis}`))}`;
  return h("div.marks", { role: "radiogroup", "aria-label": label }, MARKS.map(radio));
}

/** Under the grid, a problem is far from its row. */
function withClue(problem) {
  const [story, list, clue] = problem.path.split(".");
  if (list !== "clues") return problem;
  return { ...problem, message: `${plain(titleOf(`${story}.clues.${clue}`))}: ${problem.message}` };
}

export function gridPage(story) {
  const clues = shownKeys(`${story}.clues`);
  const hypotheses = shownKeys(`${story}.hypotheses`).filter(
    (key) => !value(`${story}.hypotheses.${key}.undecided`),
  );
  if (!clues.length || !hypotheses.length) {
    return h(
      "p.lead",
      "Add hypotheses and clues first. Here you then mark what each clue means for each idea.",
    );
  }
  const heading = (hypothesis) => {
    const isLeading = value(`${story}.verdict.favours`) === hypothesis;
    return h(
      "th",
      { scope: "col", dir: "auto" },
      marked(titleOf(`${story}.hypotheses.${hypothesis}`)),
      isLeading && h("span.tag", "Leading"),
    );
  };
  const row = (clue) =>
    h(
      "tr",
      { key: clue, "data-key": `${story}.clues.${clue}.fits` },
      h("th", { scope: "row", dir: "auto" }, marked(titleOf(`${story}.clues.${clue}`))),
      hypotheses.map((hypothesis) => h("td", cell(story, clue, hypothesis))),
    );
  const total = (hypothesis) => {
    const against = clues.filter((clue) => value(`${story}.clues.${clue}.against`)?.includes(hypothesis));
    return h("td.small.muted", against.length ? `${against.length} against` : "Nothing against");
  };
  const problems = problemsWithin(story).filter(({ path }) => PATH_IN_GRID.test(path));
  return [
    h("p.lead", "Visitors test an idea against each clue. Mark your own reading here."),
    h(
      "p.row.wrap.small.key",
      MARKS.map(({ side, sign, name }) => h("span", { class: side }, icon(sign), name)),
    ),
    h(
      "div.scrolling",
      h(
        "table.grid",
        h("thead", h("tr", h("td"), hypotheses.map(heading))),
        h("tbody", clues.map(row)),
        h("tfoot", h("tr", h("td"), hypotheses.map(total))),
      ),
    ),
    problems.map(withClue).map(problemLine),
  ];
}
