// Pasted text comes in as it looked where it was copied: whole sentences, with their italics as stars.

import { plain } from "./stars.js";
import { tell } from "./store.js";

const ITALIC = "i, em, cite, dfn, var";
const UNSEEN =
  "style, script, del, s, strike, [hidden], .MsoFootnoteReference, .MsoCommentReference, sup.reference";
const UNSEEN_STYLE = /display:\s*none|line-through|mso-element:\s*(foot|end)note|mso-element:\s*comment/i;
const BLOCKS = "p, div, li, tr, h1, h2, h3, h4, h5, h6";
const UNSPACED = "[\u0e00-\u0eff\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uff00-\uff60]";
// Stand-ins, while line breaks are sorted out. No text holds these.
const ITALIC_ON = "\ufdd0";
const ITALIC_OFF = "\ufdd1";
const PARAGRAPH = "\ufdd2";

/** Its text, with stand-ins round italics. The parsed page is inert: it runs and fetches nothing. */
function fromHtml(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const sheet = new CSSStyleSheet();
  const styles = [...page.querySelectorAll("style")].map((style) => style.textContent);
  sheet.replaceSync(styles.join("\n"));
  const rules = [...sheet.cssRules].filter((rule) => rule.selectorText);

  function read(node, italic) {
    if (node.nodeType === Node.TEXT_NODE) {
      const text = node.data.replace(/[ \t\r\n]+/g, " ");
      return italic ? ITALIC_ON + text + ITALIC_OFF : text;
    }
    if (node.nodeType !== Node.ELEMENT_NODE) return "";
    if (node.matches("br")) return "\n";
    const named = rules.filter((rule) => node.matches(rule.selectorText)).map((rule) => rule.style.cssText);
    const style = [...named, node.getAttribute("style")].join(";");
    if (node.matches(UNSEEN) || UNSEEN_STYLE.test(style)) return "";
    const slant = [...style.matchAll(/(?<![\w-])font-style:\s*(\w+)/gi)].at(-1)?.[1];
    const isItalic = slant ? slant !== "normal" : italic || node.matches(ITALIC);
    const text = [...node.childNodes].map((child) => read(child, isItalic)).join("");
    if (node.matches("td, th")) return `${text} `;
    if (!node.matches(BLOCKS)) return text;
    // Some PDF viewers make a block of every printed line.
    const endsSentence = /[.!?:。！？]\P{L}*$/u.test(text.slice(-20));
    const endsParagraph = endsSentence || node.matches("li");
    return text.trimEnd() + (endsParagraph ? "\n\n" : "\n");
  }

  // Neighbouring italics are joined, and spaces at their ends are moved outside them.
  return read(page.body, false)
    .replace(new RegExp(`${ITALIC_OFF}(\\s*)${ITALIC_ON}`, "g"), "$1")
    .replace(new RegExp(`${ITALIC_ON}(\\s+)`, "g"), `$1${ITALIC_ON}`)
    .replace(new RegExp(`(\\s+)${ITALIC_OFF}`, "g"), `${ITALIC_OFF}$1`);
}

/** Only a blank line or a bullet starts a new line. Also gives the words that a line's end split. */
function unwrapped(text) {
  const lines = text
    .replace(/\r\n?|[\v\f\u2028]/g, "\n")
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n\n+|\n(?=[•\uf0b7]|[-–] )|\u2029/g, PARAGRAPH)
    // PDF viewers mark a hyphen that only the line's end called for in these ways.
    .replace(/[\xad\x02\ufffe]\n|[\x00-\x08\ufffc\ufffe]/g, "")
    .replace(new RegExp(`(?<=${UNSPACED})\\n(?=${UNSPACED})`, "g"), "");
  const split = lines.match(/\p{L}{1,40}-\n\p{Ll}+/gu) ?? [];
  return {
    text: lines
      .replace(/(?<=\p{L}-)\n/gu, "")
      .replace(/[\n ]+/g, " ")
      .replaceAll(PARAGRAPH, "\n"),
    split: split.map((word) => `“${word.replace("\n", "")}”`),
  };
}

/** Italics that stars cannot write, such as half a word's, are left out. */
function withStars(text) {
  const marks = new RegExp(`[${ITALIC_ON}${ITALIC_OFF}]`, "g");
  const starred = text.replaceAll(ITALIC_ON + ITALIC_OFF, "").replace(marks, "*");
  const bare = text.replace(marks, "");
  return plain(starred) === plain(bare) ? starred : bare;
}

/** Listens on the whole page. Fields for visitors' words are the ones that declare a direction. */
export function pasteAsSeen(event) {
  const { target: field, clipboardData } = event;
  const copied = clipboardData.getData("text/plain");
  if (!field.matches("textarea, input[dir]") || !copied) return;
  event.preventDefault();
  const html = clipboardData.getData("text/html");
  const formatted = html && fromHtml(html).trim();
  const { text, split } = unwrapped(formatted || copied.trim());
  // A space at either end of the selection is meant, but Word's last line break is not.
  const before = copied.startsWith(" ") ? " " : "";
  const after = copied.endsWith(" ") ? " " : "";
  const words = field.matches("input") ? text.replaceAll("\n", " ") : text;
  field.setRangeText(before + withStars(words) + after, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input"));
  if (split.length) tell(`Check the hyphen in ${split.join(", ")}. It stood at the end of a line.`);
}
