// Keys on the screen, for entering a cell's value by touch.

import { html, whenChanged } from "../frame/dom.js";
import { Roving } from "./roving.js";

/** Returns `show(symbols, used)`. `pressed` is given the key's number from 1, or 0 to erase. */
export function mountKeypad(container, pressed) {
  const roving = new Roving(container);
  // A click on a key leaves the focus on the cell.
  container.addEventListener("mousedown", (event) => event.preventDefault());
  container.addEventListener("click", (event) => {
    const key = event.target.closest("button");
    if (key) pressed(Number(key.value));
  });
  const layOut = whenChanged((symbols) => {
    const keys = symbols.map((symbol, index) => html("button", { value: index + 1 }, symbol));
    keys.push(html("button", { value: 0, "aria-label": "Erase" }, "⌫"));
    container.replaceChildren(...keys);
    roving.hold(keys);
  });
  return (symbols, used = []) => {
    layOut(symbols);
    for (const key of roving.items) key.classList.toggle("used", used.includes(Number(key.value)));
  };
}
