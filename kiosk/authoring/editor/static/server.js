// Requests to the editor's server.

import { app, render } from "./store.js";

const FORBIDDEN = 403;
const CONFLICT = 409;

// Each tab keeps to its own exhibit, even when it is loaded again.
const tabExhibit = () => sessionStorage.getItem("exhibit") ?? "";

export const pictureAddress = (name, size) =>
  `picture?${new URLSearchParams({ name, size, exhibit: tabExhibit() })}`;

export function formData(files, fields = {}) {
  const data = new FormData();
  for (const file of files) data.append("file", file);
  for (const [name, field] of Object.entries(fields)) data.append(name, field);
  return data;
}

/** The options for `fetch`. */
export function requestWith(body) {
  if (!body) return {};
  if (body instanceof FormData) return { method: "POST", body };
  return { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

/** The server carries out requests that have the same `once` only once, so such a one is safe to repeat. */
export async function ask(address, body, once = "") {
  const url = new URL(address, location.href);
  if (address !== "open") url.searchParams.set("exhibit", tabExhibit());
  url.searchParams.set("since", app.state?.version ?? "");
  url.searchParams.set("once", once);

  const request = requestWith(body);
  const attempt = () => fetch(url, request).catch(() => null);
  let response = await attempt();
  if (!response && once) response = await attempt();
  if (!response && body instanceof FormData && !app.offline) {
    throw new Error("That file could not be read. Copy it to this computer, and try again.");
  }

  // A restarted editor has another secret.
  const isOffline = !response || response.status === FORBIDDEN;
  if (isOffline !== app.offline) {
    app.offline = isOffline;
    render();
  }
  if (isOffline) throw new Error("The editor has stopped, so this was not saved.");

  const answer = await response
    .json()
    .catch(() => ({ error: "The editor could not do that. Its window says why." }));
  if (response.ok) return answer;
  const refusal = new Error(answer.error);
  refusal.clash = response.status === CONFLICT;
  refusal.theirs = answer.theirs;
  throw refusal;
}

/** Runs `job` again if it was asked for meanwhile, and never twice at once. */
export function latest(job) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await job().catch(() => {});
    }
    isRunning = false;
    render();
  };
}

export const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
