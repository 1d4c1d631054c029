// The translator's spreadsheet, out and back.

import { closeDialog, openDialog, working } from "./dialogs.js";
import { count, fileButton, h, icon, note } from "./dom.js";
import { saveDrafts, send } from "./saving.js";
import { formData, requestWith } from "./server.js";
import { plain } from "./stars.js";
import { app, tell, tellFault, value } from "./store.js";

const MOST_NOTES = 30;

async function download({ code, name }) {
  await saveDrafts();
  const address = `sheet/out?${new URLSearchParams({ exhibit: app.state.folder })}`;
  const response = await fetch(address, requestWith({ language: code }));
  if (!response.ok) {
    const answer = await response.json();
    throw new Error(answer.error);
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${plain(value("exhibit.title") ?? "Exhibit")} - ${name}.xlsx`;
  link.click();
  tell(`The ${name} spreadsheet is in your downloads. The translator fills in the column headed “${code}”.`);
}

export function sheetButton(language) {
  const onclick = () => download(language).catch(tellFault);
  return h(
    "button.link",
    { "aria-label": `Download the ${language.name} spreadsheet`, onclick },
    "Spreadsheet",
  );
}

function outcome({ taken, language, notes: remarks }) {
  const summary = taken
    ? `Took in ${count(taken, `${language} translation`)}. Undo takes back the whole sheet.`
    : `It has nothing new in ${language}.`;
  const unlisted = remarks.length - MOST_NOTES;
  return [
    h("p.lead", summary),
    remarks.slice(0, MOST_NOTES).map(({ severity, message }) => note(severity, "alert", message)),
    unlisted > 0 && h("p.muted", `And ${unlisted} more.`),
    h("div.actions", h("button.primary", { onclick: closeDialog }, "Done")),
  ];
}

function takeIn(files) {
  let answer = null;
  openDialog("", "The translator’s spreadsheet", () => answer && outcome(answer.sheet));
  working("Reading it…", async () => {
    answer = await send("sheet/in", formData(files.slice(0, 1)));
  });
}

export const sheetDrop = () =>
  fileButton(
    "button.drop",
    { receive: takeIn, accept: ".xlsx,.csv" },
    icon("folder"),
    "Drop a filled-in spreadsheet here, or choose one",
  );
