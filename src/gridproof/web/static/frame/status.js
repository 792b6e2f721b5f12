// The box in which a view speaks. It stays on the screen, wherever the user has scrolled to.
//
// A message has a `title`, and may have:
//   tone      good, bad, hint, busy or unknown
//   notice    a line about what the user has just done
//   text      a paragraph
//   key       the meaning of each mark on the board, by its class
//   details   lines
//   code      text to be copied
//   buttons   their labels, by their actions

import { html } from "./dom.js";
import { sentence } from "./words.js";

const messages = new WeakMap(); // what each box shows

/** The message for a reply that has no record. */
export function unanswered({ error, unknown }, title = "Thinking…") {
  if (!error) return { tone: "busy", title };
  const text = sentence(error);
  if (!unknown) return { tone: "bad", title: "That does not work", text };
  return { tone: "unknown", title: "No answer", text, buttons: { retry: "Try again" } };
}

/** A screen reader reads out whatever is put into the box, so the same message is left alone. */
export function showMessage(box, message) {
  if (messages.get(box) === JSON.stringify(message)) return;
  messages.set(box, JSON.stringify(message));
  const { tone = "plain", title, notice, text, key = {}, details = [], code, buttons } = message;
  const words = [
    notice && html("p", { class: "notice" }, notice),
    html("strong", {}, title),
    text && html("p", {}, text),
    group("p", { class: "key", "aria-hidden": true }, Object.entries(key).map(keyEntry)),
    group("ul", {}, details.map(listItem)),
    code && html("pre", {}, code),
  ];
  const parts = [
    html("div", { class: "words" }, ...words.filter(Boolean)),
    group("div", { class: "row" }, Object.entries(buttons ?? {}).map(actionButton)),
  ];
  box.dataset.tone = tone;
  box.replaceChildren(...parts.filter(Boolean));
}

const group = (tag, attributes, items) => items.length > 0 && html(tag, attributes, ...items);
const keyEntry = ([mark, meaning]) => html("span", {}, html("i", { class: mark }), meaning);
const listItem = (line) => html("li", {}, line);
const actionButton = ([action, label]) => html("button", { "data-action": action }, label);
