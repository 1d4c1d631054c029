// Saves what staff change, and follows what others change.

import { ask, latest, wait } from "./server.js";
import {
  STORY_LIST,
  UNCHECKED,
  app,
  documentOf,
  hasUnsaved,
  hooks,
  otherLanguages,
  ownerOf,
  render,
  saved,
  tellFault,
  translationOf,
  within,
} from "./store.js";

// In milliseconds.
const TYPING_PAUSE = 250;
const CHECK_PAUSE = 700;
const LOOK_INTERVAL = 600;

let queue = Promise.resolve();
// The state just as the server has it.
let served = null;
// By address and body, so that a double click sends one request.
const underWay = new Map();
let saveTimer;
let lastEdited = 0;

/** Requests that read or change the exhibit go one at a time, so that an old answer never follows a new. */
function inTurn(job) {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

/** A copy of `whole` with a new value at `keys`. If that is undefined, the last key is taken out. */
function withChange(whole, keys, newValue) {
  const [key, ...deeper] = keys;
  const copy = { ...whole };
  if (deeper.length) copy[key] = withChange(whole[key], deeper, newValue);
  else if (newValue === undefined) delete copy[key];
  else copy[key] = newValue;
  return copy;
}

/** An answer has the whole state, or what has `changed` in it. */
function adopt(answer) {
  if (answer.changed) {
    for (const [keys, newValue] of answer.changed) served = withChange(served, keys, newValue);
  } else {
    served = answer;
  }
  if (served.folder !== app.state?.folder) forgetExhibit();
  const hasSameTexts = app.state && app.state.textsByPart === served.textsByPart;
  const texts = hasSameTexts
    ? app.state.texts
    : Object.assign({}, ...Object.values(served.textsByPart ?? {}));
  app.state = { ...served, version: answer.version, texts, documents: withFormHeld(served.documents) };
  for (const [key, draft] of app.drafts) reconcile(key, draft);
  hooks.changed();
  render();
}

function forgetExhibit() {
  app.state = null;
  app.route = STORY_LIST;
  app.findings = UNCHECKED;
  app.typing = null;
  app.drafts.clear();
  sessionStorage.setItem("exhibit", served.folder ?? "");
}

/** If a colleague saves a mistake into the file that is being typed in, its form stays. */
function withFormHeld(documents) {
  const name = app.route.document;
  const values = app.state?.documents?.[name]?.values;
  const isTyping = hasUnsaved() || document.activeElement.matches("main textarea, main input");
  if (!values || !isTyping || !documents[name]?.fault) return documents;
  return { ...documents, [name]: { ...documents[name], values } };
}

const isRemoved = (path) => !saved(path) && !app.state.documents[documentOf(path)]?.fault;

/** A saved draft stays on show just as it was typed, until its field is changed or removed somewhere else. */
function reconcile(key, draft) {
  if (draft.sent) {
    draft.was = saved(key);
    draft.sent = false;
  }
  const isChangedElsewhere = JSON.stringify(draft.was) !== JSON.stringify(saved(key));
  if (!draft.unsaved && isChangedElsewhere) app.drafts.delete(key);
  const isInHistory = draft.kept === draft.value;
  if (isInHistory && draft.hadOwner && isRemoved(ownerOf(key))) {
    app.drafts.delete(key);
    tellFault({
      message: "What you were typing in has been removed somewhere else. Your words are kept in History.",
    });
  }
}

/** Sends a change after whatever is still being typed. Gives the answer, or throws.
 * A `body` that is a function is asked for when the change's turn comes. */
export async function send(address, body = {}) {
  // Files and functions cannot be compared, so each counts as new.
  const name = body.constructor === Object ? address + JSON.stringify(body) : Symbol();
  if (underWay.has(name)) return underWay.get(name);
  saveDrafts();
  const result = inTurn(async () => {
    const bodyNow = typeof body === "function" ? body() : body;
    const answer = await ask(address, bodyNow, crypto.randomUUID());
    adopt(answer);
    return answer;
  });
  underWay.set(name, result);
  app.waiting++;
  render();
  try {
    return await result;
  } finally {
    underWay.delete(name);
    app.waiting--;
    render();
  }
}

/** The same, but a refusal is shown and gives nothing. */
export const act = (address, body) => send(address, body).catch(tellFault);

/** Follows the files for as long as the page is open. */
export async function watch() {
  try {
    await inTurn(lookForChanges);
  } catch {
    if (!app.state) sessionStorage.removeItem("exhibit");
  }
  setTimeout(watch, LOOK_INTERVAL);
}

async function lookForChanges() {
  const state = await ask("state");
  if (state.version === app.state?.version) return;
  adopt(state);
  // Whatever stood in the way of a save may have been mended. Only typing mends a button's refused {name}.
  const isButton = (key) => /^(exhibit\.)?wording\./.test(key);
  if ([...app.drafts].some(([key, draft]) => draft.error && !isButton(key))) saveDrafts();
}

/** `values` are saved together, after a pause. A pause of null waits for saveDrafts, as during a drag. */
export function edit(values, pause = TYPING_PAUSE) {
  for (const [key, newValue] of Object.entries(values)) {
    const draft = app.drafts.get(key) ?? { was: saved(key), hadOwner: Boolean(saved(ownerOf(key))) };
    // A new translation is of the wording that was on show as it was typed.
    draft.original = app.state.texts[key.split("@")[0]];
    draft.value = newValue;
    draft.unsaved = true;
    draft.error = null;
    draft.together = Object.keys(values);
    app.drafts.set(key, draft);
    if (app.state.texts[key]) noteTyping(key);
  }
  lastEdited = Date.now();
  clearTimeout(saveTimer);
  if (pause !== null) saveTimer = setTimeout(saveDrafts, pause);
  render();
}

function noteTyping(key) {
  if (app.typing?.key === key && !app.typing.hasEnded) return;
  const codes = otherLanguages().map(({ code }) => code);
  app.typing = { key, upToDate: codes.filter((code) => !translationOf(key, code).from) };
}

export function saveDrafts() {
  for (const [key, draft] of app.drafts) {
    if (draft.unsaved) inTurn(() => save(key));
  }
  return queue;
}

async function save(key) {
  const draft = app.drafts.get(key);
  if (!draft?.unsaved) return;
  if (draft.clash) {
    await keepUnsaved(key, draft);
    return;
  }
  const keys = draft.together.filter((other) => app.drafts.has(other));
  const drafts = keys.map((other) => app.drafts.get(other));
  const fields = drafts.map((member, index) => ({ path: keys[index], value: member.value, was: member.was }));
  try {
    const answer = await askToSave(key, fields, draft.original);
    drafts.forEach((member, index) => {
      member.sent = true;
      member.error = null;
      // More may have been typed meanwhile.
      member.unsaved = member.value !== fields[index].value;
    });
    adopt(answer);
  } catch (error) {
    const isTyped = keys.length <= 1 && [draft.value].flat().every((item) => typeof item === "string");
    if (isTyped) {
      if (error.clash) draft.clash = { theirs: error.theirs };
      else draft.error = error.message;
      await keepUnsaved(key, draft);
    } else {
      // No words are at stake, so the page goes back to what the file says.
      for (const other of keys) app.drafts.delete(other);
      tellFault(error);
    }
    render();
  }
}

function askToSave(key, fields, original) {
  const [path, language] = key.split("@");
  const once = crypto.randomUUID();
  if (language) return ask("change/translate", { ...fields[0], path, language, original }, once);
  if (within(path, "exhibit.wording")) return ask("change/reword-button", fields[0], once);
  return ask("change/set", { fields }, once);
}

/** In the field's history, where the words outlast this tab. */
async function keepUnsaved(key, draft) {
  const typed = draft.value;
  if (!typed.length || draft.kept === typed) return;
  const kept = key.includes("@") ? [draft.original, typed] : typed;
  try {
    await ask("unsaved", { path: key, value: kept });
    draft.kept = typed;
  } catch {
    // The words are still in their box, and the next save tries again.
  }
}

export function settleClash(key, keepsMine) {
  const draft = app.drafts.get(key);
  if (keepsMine) {
    draft.was = draft.clash.theirs;
    draft.clash = null;
  } else {
    app.drafts.delete(key);
  }
  saveDrafts();
  render();
}

export const check = latest(async () => {
  // Checking a large exhibit takes seconds, and would slow the saves of someone who is still typing.
  while (Date.now() - lastEdited < CHECK_PAUSE) await wait(TYPING_PAUSE);
  if (app.state.folder) app.findings = await ask("findings");
});
