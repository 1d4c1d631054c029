// What the editor offers while no exhibit is open.

import { chooseFolder, closeDialog, openDialog, working } from "./dialogs.js";
import { folderName, h, icon, submitting } from "./dom.js";
import { act, send } from "./saving.js";
import { ask } from "./server.js";
import { app, render } from "./store.js";

// The languages that our stories come in.
let ours = [];

const open = (asked, busy) => working(busy, () => send("open", asked).then(closeDialog));

function languageFields(asked) {
  const choices = asked.copy ? ours.map(({ code, name }) => [code, name]) : app.forms.languages;
  const titleIn = (language) => ours.find(({ code }) => code === language).title;
  const choose = ({ target }) => {
    if (asked.copy && asked.title === titleIn(asked.language)) asked.title = titleIn(target.value);
    asked.language = target.value;
    render();
  };
  const offer = (code, isOffered) => {
    asked.offered = asked.offered.filter((other) => other !== code);
    if (isOffered) asked.offered.push(code);
    render();
  };
  const offerBox = ([code, name]) => {
    const onchange = ({ target }) => offer(code, target.checked);
    return h(
      "label.check",
      { key: code },
      h("input", { type: "checkbox", checked: asked.offered.includes(code), onchange }),
      name,
    );
  };
  const others = choices.filter(([code]) => code !== asked.language);
  return [
    h(
      "div.field",
      h("label", { for: "language" }, "Which language do you work in?"),
      asked.copy &&
        h(
          "p.help",
          "Our stories become yours in this one, and visitors meet it first. All but the English are model-translated.",
        ),
      h(
        "select",
        { id: "language", value: asked.language, onchange: choose },
        choices.map(([code, name]) => h("option", { value: code }, name)),
      ),
    ),
    asked.copy &&
      h(
        "div.field",
        { role: "group", "aria-labelledby": "offered" },
        h("label", { id: "offered" }, "Which others will you offer visitors?"),
        h(
          "p.help",
          "Whatever you add or change will need translating into each. You can add any language later.",
        ),
        h("div.offered", others.map(offerBox)),
      ),
  ];
}

async function startFromOurs(folder) {
  openDialog("", "Start from our stories", () => null);
  await working("Reading our stories…", async () => {
    ours = await ask("our-languages");
    start({ title: ours[0].title, copy: true, language: ours[0].code, offered: [ours[0].code], folder });
  });
}

function start(asked) {
  const startIn = (folder) => start({ ...asked, folder });
  const elsewhere = () => chooseFolder("Where to keep it", asked.folder, () => "Keep it here", startIn);
  const onsubmit = submitting(() => open(asked, "Making its folder…"));
  const oninput = ({ target }) => {
    asked.title = target.value;
  };
  const content = () =>
    h(
      "form.fields",
      { onsubmit },
      h(
        "div.field",
        h("label", { for: "name" }, "What is the exhibit called?"),
        h("input", {
          id: "name",
          required: true,
          autofocus: true,
          autocomplete: "off",
          dir: "auto",
          value: asked.title,
          oninput,
        }),
      ),
      languageFields(asked),
      h(
        "p.muted",
        `It gets a folder of its own in ${asked.folder}. That is your master copy, so back it up. `,
        h("button.link", { type: "button", onclick: elsewhere }, "Choose another place"),
      ),
      h("div.actions", h("button.primary", "Start")),
    );
  openDialog("", "Start an exhibit", content);
}

export function welcomePage() {
  const { recent, home } = app.state;
  const choice = (sign, name, text, onclick) =>
    h("button.choice", { onclick }, icon(sign), h("span.name", name), h("span.muted", text));
  const startEmpty = () => start({ title: "", copy: false, language: "en", folder: home });
  const openLabel = ({ exhibit }) => exhibit && "Open this exhibit";
  const browse = () =>
    chooseFolder("Open an exhibit", home, openLabel, (folder) => open({ folder }, "Opening…"));
  const recentRow = (folder) =>
    h(
      "li",
      h(
        "button",
        { onclick: () => act("open", { folder }) },
        icon("folder"),
        h("span", folderName(folder)),
        h("span.small.muted", folder),
      ),
    );
  return h(
    "main.welcome",
    h("p.eyebrow", "Exhibit editor"),
    h("h1", "What happened to ", h("i", "your"), " fossil?"),
    h(
      "p.lead",
      "Turn a photograph into a mystery for visitors to weigh up, see it on the kiosk’s own screen, and publish it to a USB stick.",
    ),
    h(
      "div.choices",
      choice("add", "Start an empty exhibit", "For your own photographs and stories.", startEmpty),
      choice(
        "picture",
        "Start from our stories",
        "A copy of those that come with the kiosk, to change and add to.",
        () => startFromOurs(home),
      ),
      choice("folder", "Open an exhibit", "One that you or a colleague began.", browse),
    ),
    recent.length > 0 && [h("h2.eyebrow", "Opened lately"), h("ul.folders", recent.map(recentRow))],
  );
}
