// Reading the reports that kiosks wrote to a stick.

import { alertNote, dateAndTime, fileButton, h, icon, iconButton } from "./dom.js";
import { ask, formData, latest } from "./server.js";
import { app, render, tellFault } from "./store.js";

// The reports that are open, which belong to one exhibit's folder.
let opened = {};

function current() {
  if (opened.folder !== app.state.folder) {
    opened = { folder: app.state.folder, files: [], first: "", last: "", page: "", error: "" };
  }
  return opened;
}

async function pageOf(files, { first, last }) {
  const answer = await ask("report", formData(files, { first, last }));
  return answer.page;
}

async function copyOf(file) {
  const bytes = await file.arrayBuffer();
  return new File([bytes], file.name, { lastModified: file.lastModified });
}

const refresh = latest(async () => {
  const reports = current();
  try {
    reports.page = reports.files.length ? await pageOf(reports.files, reports) : "";
    reports.error = "";
  } catch (error) {
    reports.page = "";
    reports.error = error.message;
  }
});

/** Every kiosk's has the same name, so each is added to those before it. */
async function add(chosen) {
  const reports = current();
  try {
    // Copied now, because the stick will be taken out to make room for the next.
    const copies = await Promise.all(chosen.map(copyOf));
    reports.page = await pageOf([...reports.files, ...copies], reports);
    reports.files.push(...copies);
    reports.error = "";
    render();
  } catch (error) {
    tellFault(error);
  }
}

function fileRow(file, index) {
  const written = dateAndTime(file.lastModified, "long");
  const remove = () => {
    current().files.splice(index, 1);
    refresh();
  };
  return h(
    "li.row",
    h("span.grow", `${index + 1}. ${file.name} `, h("span.small.muted", `written ${written}`)),
    iconButton("close", `Take out report ${index + 1}`, remove),
  );
}

function dayField(name, label) {
  const onchange = ({ target }) => {
    current()[name] = target.value;
    refresh();
  };
  // The box keeps its own value, so that a date which is half typed is left alone.
  const created = (box) => {
    box.value = current()[name];
  };
  return h("label", label, h("input.short", { type: "date", max: "9999-12-31", onchange, created }));
}

export function reportPage() {
  const { files, page, error } = current();
  return [
    h(
      "p.lead",
      "On the kiosk’s staff screen, copy the report to a stick. Then open the report.json that it wrote. Open another kiosk’s to add them together.",
    ),
    fileButton(
      "button.drop",
      { receive: add, accept: ".json", multiple: true },
      icon("stick"),
      files.length ? "Drop another report.json here, or choose it" : "Drop report.json here, or choose it",
    ),
    files.length > 0 && [
      h("ul.plain-rows.reports", files.map(fileRow)),
      h("div.row.wrap.report-days", dayField("first", "From"), dayField("last", "To")),
    ],
    error && alertNote(error),
    page && h("iframe.report", { title: "Visitor report", sandbox: "", srcdoc: page }),
  ];
}
