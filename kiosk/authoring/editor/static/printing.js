// Printing a story's class sheet or its large-print booklet.

import { openDialog, working } from "./dialogs.js";
import { h, icon } from "./dom.js";
import { saveDrafts } from "./saving.js";
import { ask } from "./server.js";
import { app, render } from "./store.js";

async function print() {
  const frame = document.querySelector("iframe.paper").contentWindow;
  await frame.fitted;
  frame.print();
}

function openPrinting(story) {
  const { languages } = app.state;
  const wanted = { story, language: languages[0].code, booklet: false };
  let page = "";
  let isLoaded = false;
  const prepare = (choice) =>
    working("Laying out the pages…", async () => {
      Object.assign(wanted, choice);
      page = "";
      isLoaded = false;
      await saveDrafts();
      const answer = await ask("printable", wanted);
      page = answer.page;
    });
  const onload = () => {
    isLoaded = true;
    render();
  };
  const kindButton = (booklet, label) => {
    const onclick = () => prepare({ booklet });
    return h("button.small", { "aria-pressed": wanted.booklet === booklet, onclick }, label);
  };
  const chooseLanguage = ({ target }) => prepare({ language: target.value });
  const languageMenu = () =>
    h(
      "select",
      { "aria-label": "Language", value: wanted.language, onchange: chooseLanguage },
      languages.map(({ code, name }) => h("option", { value: code }, name)),
    );
  openDialog("printing", "For teachers", () => [
    h(
      "div.row.wrap",
      kindButton(false, "Class sheet"),
      kindButton(true, "Large-print booklet"),
      languages.length > 1 && languageMenu(),
      h("span.grow"),
      h("button.primary", { disabled: !isLoaded, onclick: print }, "Print"),
    ),
    page && h("iframe.paper", { title: "The pages to print", srcdoc: page, onload }),
  ]);
  prepare({});
}

export const printButton = (story) =>
  h("button.quiet.last", { onclick: () => openPrinting(story) }, icon("printer"), "For teachers");
