// What the page knows. A field's key is its path, such as duel.title, or path@language for a translation.

export const ORDER = "#order";
export const STORY_LIST = { document: "exhibit", section: "stories" };
export const LANGUAGE_LIST = { document: "exhibit", section: "languages" };
export const UNCHECKED = { problems: [], unspoken: [], pending: true };
const TOAST_MILLISECONDS = 7000;

export const app = {
  forms: null,
  state: null,
  findings: UNCHECKED,
  route: STORY_LIST,
  // For each list its open entry, and for each fold whether it is open.
  open: new Map(),
  // What has been typed or dragged, by key, and the value that it was begun from.
  drafts: new Map(),
  // The text last typed in, and the languages that were up to date with it when that typing began.
  typing: null,
  dialog: null,
  toast: null,
  waiting: 0,
  offline: false,
};
// The page's frame fills these in, so that no script need import it.
export const hooks = { render() {}, changed() {} };
export const render = () => hooks.render();

export function setOpen(key, wanted) {
  app.open.set(key, wanted);
  render();
}

export function dismissToast() {
  app.toast = null;
  render();
}

/** Shows a message for a few seconds. With `undo`, it offers to take back that step. */
export function tell(text, { undo } = {}) {
  const toast = { text, undo };
  app.toast = toast;
  setTimeout(() => {
    if (app.toast === toast) dismissToast();
  }, TOAST_MILLISECONDS);
  render();
}

/** Shows a refusal until it is dismissed. */
export function tellFault({ message }) {
  app.toast = { text: message, bad: true };
  render();
}

/** "exhibit", "wording" or a story's id. */
export const documentOf = (path) => path.split(".")[0];
export const ownerOf = (key) => key.slice(0, key.lastIndexOf("."));
export const within = (path, part) => `${path}.`.startsWith(`${part}.`);
export const isStory = (name) => name !== "exhibit" && Boolean(app.state.documents[name]);

/** Has its `text`, and `from` if it is out of date. Built-in wording may have `shipped` instead. */
export const translationOf = (path, code) => app.state.translations?.[code]?.[documentOf(path)]?.[path] ?? {};

/** What the file holds, or null. */
export function saved(key) {
  const [path, language] = key.split("@");
  if (language) return translationOf(path, language).text ?? null;
  const [documentName, ...names] = path.split(".");
  let part = app.state.documents?.[documentName]?.values;
  for (const name of names) {
    if (!part || !Object.hasOwn(part, name)) return null;
    part = part[name];
  }
  return part ?? null;
}

/** What has been typed, or else what the file holds. */
export const value = (key) => (app.drafts.has(key) ? app.drafts.get(key).value : saved(key));
export const keysOf = (path) => saved(path)?.[ORDER] ?? [];
export const shownKeys = (path) => keysOf(path).filter((key) => !value(`${path}.${key}.hidden`));
export const titleOf = (path) =>
  value(`${path}.title`) || value(`${path}.name`) || value(`${path}.text`) || "Untitled";
export const hasUnsaved = () => [...app.drafts.values()].some((draft) => draft.unsaved);
export const problemsWithin = (part) =>
  app.findings.problems.filter(({ path }) => !path.includes("@") && within(path, part));

export const firstLanguage = () => app.state.languages[0];
export const otherLanguages = () => app.state.languages.slice(1);
export const languageName = (code) =>
  app.state.languages.find((language) => language.code === code)?.name ?? code;
export const chosenLanguage = () =>
  otherLanguages().find(({ code }) => code === app.open.get("language")) ?? otherLanguages()[0];
