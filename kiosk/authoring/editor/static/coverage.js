// Which texts a language has, and which it still needs.

import { app, documentOf, translationOf, value } from "./store.js";

/** A part is a story, "exhibit" or "wording". */
export const pathsOf = (parts) => parts.flatMap((part) => Object.keys(app.state.textsByPart[part] ?? {}));
export const isOnMainPath = (path) => Boolean(app.state.mainPath[documentOf(path)]?.[path]);

// By the first path of a text that repeats, the later ones. It is kept while the repeats stay the same.
let laterPaths = new Map();
let groupedRepeats = null;

/** The translation of another text with the very same words, which serves for this one too. */
export function borrowed(path, code) {
  const { repeats } = app.state;
  if (groupedRepeats !== repeats) {
    groupedRepeats = repeats;
    laterPaths = Map.groupBy(Object.keys(repeats), (repeat) => repeats[repeat]);
  }
  const first = repeats[path] ?? path;
  if (!laterPaths.has(first)) return undefined;
  for (const other of [first, ...laterPaths.get(first)]) {
    const { text, from } = translationOf(other, code);
    if (other !== path && text && !from) return text;
  }
  return undefined;
}

export function isDone(path, code) {
  const { shipped, text, from } = translationOf(path, code);
  return text ? !from : Boolean(shipped || borrowed(path, code));
}

/** Without the repeats that need no translation of their own. */
export function onceEach(paths, code) {
  const asked = new Set();
  return paths.filter((path) => {
    const first = app.state.repeats[path] ?? path;
    const isRepeat = asked.has(first) || borrowed(path, code);
    asked.add(first);
    return !isRepeat || translationOf(path, code).text;
  });
}

/** Of all that visitors see, or else of these parts. */
export function progress(code, parts = [...(value("exhibit.stories") ?? []), "exhibit", "wording"]) {
  const paths = onceEach(pathsOf(parts), code);
  const left = paths.filter((path) => !isDone(path, code));
  return { left: left.length, leftOnMainPath: left.filter(isOnMainPath).length };
}
