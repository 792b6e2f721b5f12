// The star as SVG, about its centre. Places go clockwise round the outline from the top: tips are
// even and inner corners odd. Line k ends at tip k + 2, and its sum hangs beyond that.

import { classes, range, svg } from "../frame/dom.js";

const NODE = 24; // the radius of a cell
const TAG = 58; // from a line's last tip to its sum
const MOST_STRAIGHT = 8; // with more points, straight lines would graze the cells that they pass

export class Figure {
  #points;
  #outer;
  #inner;
  #beams = svg("g", { class: "beams" });
  #lines = svg("g", { "aria-hidden": true });

  /** Lays out an empty star in `picture`. Its `nodes` are in the order of their places. */
  constructor(picture, points) {
    const angle = Math.PI / points;
    const straight = points <= MOST_STRAIGHT;
    this.#points = points;
    this.#outer = straight ? Math.max(150, 23 * points) : 70 + 13 * points;
    this.#inner = straight
      ? (this.#outer * Math.cos(2 * angle)) / Math.cos(angle)
      : this.#outer - 62;
    this.nodes = range(2 * points).map((place) => node(this.#spot(place)));
    const reach = Math.hypot(...this.#beyond(0, TAG)) + NODE + 4;
    picture.setAttribute("viewBox", [-reach, -reach, 2 * reach, 2 * reach].join(" "));
    picture.replaceChildren(this.#beams, this.#lines, ...this.nodes);
  }

  /** `lines` have a `sum`, and a `state`: good, bad or open. */
  drawLines(lines) {
    const drawn = lines.map(({ sum, state }, number) => {
      const path = svg("path", { d: this.#arc(number) });
      return svg(
        "g",
        { class: `line ${state}` },
        path,
        ...(sum ? this.#tag(number, sum, state) : []),
      );
    });
    this.#lines.replaceChildren(...drawn);
  }

  /** Light up the lines with these numbers, so that the eye can follow them. */
  lightUp(numbers) {
    this.#beams.replaceChildren(...numbers.map((number) => svg("path", { d: this.#arc(number) })));
  }

  drawCell(place, { symbol, label, ...looks }) {
    const element = this.nodes[place];
    element.setAttribute("class", classes({ node: true, ...looks }));
    element.setAttribute("aria-label", label);
    element.querySelector("text").textContent = symbol;
  }

  #tag(number, sum, state) {
    const at = this.#beyond(number, TAG);
    const text = { good: `${sum} ✓`, bad: `${sum} ✗`, open: `${sum}…` }[state];
    const box = svg("rect", { x: -26, y: -12, width: 52, height: 24, rx: 7 });
    return [
      svg("path", { class: "leader", d: `M${this.#beyond(number, 0)}L${at}` }),
      svg("g", { class: "sum", transform: `translate(${at})` }, box, svg("text", {}, text)),
    ];
  }

  #spot(place) {
    return this.#turned([0, place % 2 ? -this.#inner : -this.#outer], place);
  }

  /** A line is a parabola, which is flat in small stars. This is the one that lies level on top. */
  #parabola() {
    const [[x1, y1], [x, y]] = [this.#spot(1), this.#spot(2)];
    return { x, y, bend: (y - y1) / (x * x - x1 * x1) };
  }

  #arc(number) {
    const { x, y, bend } = this.#parabola();
    const turn = (point) => this.#turned(point, 2 * number + 2);
    return `M${turn([-x, y])}Q${turn([0, y - 2 * bend * x * x])} ${turn([x, y])}`;
  }

  #beyond(number, distance) {
    const { x, y, bend } = this.#parabola();
    const slope = Math.atan(2 * bend * x);
    const point = [x + distance * Math.cos(slope), y + distance * Math.sin(slope)];
    return this.#turned(point, 2 * number + 2);
  }

  #turned([x, y], places) {
    const angle = (Math.PI * places) / this.#points;
    return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
  }
}

function node(at) {
  return svg(
    "g",
    { class: "node", role: "button", transform: `translate(${at})` },
    svg("circle", { class: "halo", r: NODE + 5 }),
    svg("circle", { r: NODE }),
    svg("text", {}),
  );
}
