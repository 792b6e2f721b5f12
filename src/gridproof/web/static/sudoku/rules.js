// A Sudoku's rules, in words and as the picture under its cells. Both come from the server.

import { html, svg, whenChanged } from "../frame/dom.js";

const SIDES = ["top", "right", "bottom", "left"];

/** Returns `show(layout)`. The picture's `margins`, in cells, hold the clues outside the grid. */
export function mountRules(root) {
  return whenChanged((layout) => {
    const { words: [first = "", ...others] = [], picture, margins } = layout ?? {};
    root.querySelector(".rule").textContent = first;
    root.querySelector(".rules").replaceChildren(...others.map((rule) => html("li", {}, rule)));
    root.querySelector(".underlay").replaceChildren(...(picture ? [built(picture)] : []));
    SIDES.forEach((side, index) => root.style.setProperty(`--${side}`, margins?.[index] ?? 0));
  });
}

/** An element comes as its tag, its attributes and its children, so that no markup is parsed. */
function built(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, ...children] = node;
  return svg(tag, attributes, ...children.map(built));
}
