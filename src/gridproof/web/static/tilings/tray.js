// The pieces in use, each with its number of copies.

import { html, range, whenChanged } from "../frame/dom.js";
import { piecePicture } from "../widgets/polyominoes.js";
import { spoken } from "../widgets/shapes.js";
import { MOST_COPIES } from "./state.js";

/** Returns `show(pieces)`. `changed` is given the new list. */
export function mountTray(container, changed) {
  let shown = [];
  const layOut = whenChanged((shapes) => container.replaceChildren(...shapes.map(item)));
  container.addEventListener("change", () => {
    const amounts = [...container.querySelectorAll("select")].map((select) => select.value);
    const pieces = shown.map(({ shape }, index) => ({ shape, copies: copiesOf(amounts[index]) }));
    changed(pieces.filter((piece) => piece.copies));
  });
  return (pieces) => {
    shown = pieces;
    layOut(pieces.map((piece) => piece.shape));
    container.querySelectorAll("select").forEach((select, n) => (select.value = pieces[n].copies));
  };
}

const copiesOf = (text) => (text === "any" ? text : Number(text));

function item(shape, index) {
  const options = [
    html("option", { value: 0 }, "none"),
    html("option", { value: "any" }, "any"),
    ...range(MOST_COPIES).map((n) => html("option", { value: n + 1 }, `× ${n + 1}`)),
  ];
  const copies = html("select", { "aria-label": `Copies of ${spoken(shape)}` }, ...options);
  return html("li", {}, piecePicture(shape, index), copies);
}
