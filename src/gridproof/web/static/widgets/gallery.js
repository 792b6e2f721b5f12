// Pieces to choose from.

import { html, whenChanged } from "../frame/dom.js";
import { piecePicture } from "./polyominoes.js";
import { Roving } from "./roving.js";
import { spoken } from "./shapes.js";

export class Gallery {
  #container;
  #roving;

  constructor(container, picked) {
    this.#container = container;
    this.#roving = new Roving(container);
    container.addEventListener("click", (event) => {
      const shape = event.target.closest("button")?.value;
      if (shape) picked(shape);
    });
  }

  show(shapes, chosen) {
    this.#lay(shapes);
    for (const piece of this.#roving.items) piece.ariaPressed = chosen.includes(piece.value);
  }

  #lay = whenChanged((shapes) => {
    const pieces = shapes.map((shape, index) =>
      html("button", { value: shape, "aria-label": spoken(shape) }, piecePicture(shape, index)),
    );
    this.#container.replaceChildren(...pieces);
    this.#roving.hold(pieces);
  });
}
