// The one dialog that can be open, and the folder chooser that several of them use.

import { alertNote, h, icon, iconButton, submitting } from "./dom.js";
import { ask } from "./server.js";
import { app, render } from "./store.js";

/** `size` is a class, such as "wide". `content` is called for each render. */
export function openDialog(size, title, content) {
  // One dialog may lead to another, and the last gives the focus back.
  const opener = app.dialog?.opener ?? document.activeElement;
  app.dialog = { size, title, content, opener, busy: "", error: "" };
  render();
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
  app.dialog?.opener.focus({ preventScroll: true });
  app.dialog = null;
  render();
}

/** Shows `busy` until the job ends, and any refusal within the dialog. */
export async function working(busy, job) {
  const { dialog } = app;
  dialog.busy = busy;
  dialog.error = "";
  render();
  try {
    await job();
  } catch (error) {
    dialog.error = error.message;
  }
  dialog.busy = "";
  render();
}

export function dialogView() {
  if (!app.dialog) return null;
  const { size, title, content, busy, error } = app.dialog;
  const created = (element) => element.showModal();
  const oncancel = (event) => {
    event.preventDefault();
    if (!busy) closeDialog();
  };
  return h(
    "dialog",
    { key: title, class: size, "aria-label": title, created, oncancel },
    size !== "wide" && h("h1", title),
    h("div.dialog-body", { inert: Boolean(busy) }, content()),
    h("p.busy", { role: "status" }, busy),
    error && alertNote(error),
    size !== "wide" &&
      iconButton("close", "Close", closeDialog, { class: "closer", disabled: Boolean(busy) }),
  );
}

/** `action` gives the button's label for a folder, or nothing if it cannot be chosen. */
export function chooseFolder(title, start, action, chosen) {
  let here = null;
  let typed = "";
  const enter = (path) =>
    working("", async () => {
      here = await ask(`folders?${new URLSearchParams({ in: path })}`);
      typed = here.path;
    });
  const oninput = ({ target }) => {
    typed = target.value;
    render();
  };
  // A folder that was typed counts, whether or not Go was pressed.
  const choose = async () => {
    if (typed !== here.path) await enter(typed);
    if (typed === here.path && action(here)) chosen(here.path);
  };
  const shortcut = ({ path, name }) => h("button.small", { onclick: () => enter(path) }, name);
  const row = ({ path, name, exhibit }, sign) =>
    h(
      "li",
      { key: path },
      h(
        "button",
        { onclick: () => enter(path) },
        icon(sign),
        h("span.grow", name),
        exhibit && h("span.tag", "Exhibit"),
      ),
    );
  const content = () => {
    if (!here) return null;
    // Nothing is known yet of a folder that has only been typed, so it may be an exhibit.
    const label = action(typed === here.path ? here : { exhibit: true });
    return [
      h("div.row.wrap", here.shortcuts.map(shortcut)),
      h(
        "form.row",
        { onsubmit: submitting(() => enter(typed)) },
        h("input", { "aria-label": "Folder", value: typed, oninput }),
        h("button.small", "Go"),
      ),
      h(
        "ul.folders",
        here.above && row({ path: here.above, name: "Up one folder" }, "up"),
        here.folders.map((folder) => row(folder, "folder")),
      ),
      h(
        "div.actions",
        h("button.primary", { disabled: !label, onclick: choose }, label || "No exhibit here"),
      ),
    ];
  };
  openDialog("", title, content);
  enter(start);
}
