// Boards and pieces as SVG, in which a cell is 1 by 1. A grid has rows that name the region of each
// cell: a piece by its number, or one of the names below; null is off the board.

import { range, svg } from "../frame/dom.js";
import { sizeOf, toRows } from "./shapes.js";

const BARE = "bare";
export const RICHARD = "richard"; // dark, with dots
export const STRANDED = "stranded"; // hatched

const COLOURS = 12; // as many as the style sheet has
export const colourClass = (number) => `tile-${number % COLOURS}`;

const SQUARE = "h1v1h-1z";
const DOT = "m.38 .5a.12 .12 0 1 0 .24 0a.12 .12 0 1 0-.24 0";
const HATCHING = "m0 .5l.5-.5m.5 0l-1 1m.5 0l.5-.5";
const TEXTURES = { [RICHARD]: DOT, [STRANDED]: HATCHING };

/**
 * The picture of a grid. Without a `label`, screen readers pass it over. `kinds` may give the
 * number of each piece's colour; otherwise neighbours differ.
 */
export function regionsPicture(grid, { label, kinds }) {
  const regions = regionsOf(grid);
  const colours = coloursOf(grid, regions, kinds);
  const cells = [...regions.values()].flat();
  const picture = svg(
    "svg",
    {
      class: "polyominoes",
      viewBox: `0 0 ${grid[0].length} ${grid.length}`,
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    ...[...regions].map(([name, part]) => stamped(part, SQUARE, colours.get(name) ?? name)),
    stamped(cells, SQUARE, "mesh"),
    ...Object.keys(TEXTURES)
      .filter((name) => regions.has(name))
      .map((name) => stamped(regions.get(name), TEXTURES[name], `${name}-texture`)),
    svg("path", { class: "outline", d: cells.map((cell) => borders(grid, cell)).join("") }),
  );
  picture.style.setProperty("--rows", grid.length);
  picture.style.setProperty("--columns", grid[0].length);
  return picture;
}

/** A piece by itself. */
export function piecePicture(shape, region, label) {
  const picture = regionsPicture(
    toRows(shape).map((row) => row.map((filled) => (filled ? region : null))),
    { label },
  );
  picture.style.setProperty("--side", Math.max(...Object.values(sizeOf(shape))));
  return picture;
}

/** A bare board. Each of `regions` lists its cells as a record does: [row, column], from 1. */
export function boardWith(rows, columns, regions = {}) {
  const grid = range(rows).map(() => range(columns).map(() => BARE));
  for (const [name, cells] of Object.entries(regions)) {
    for (const [row, column] of cells) {
      if (row <= rows && column <= columns) grid[row - 1][column - 1] = name;
    }
  }
  return grid;
}

function regionsOf(grid) {
  const regions = new Map();
  grid.forEach((row, r) =>
    row.forEach((name, c) => {
      if (name === null) return;
      if (!regions.has(name)) regions.set(name, []);
      regions.get(name).push([r, c]);
    }),
  );
  return regions;
}

/** A class for each numbered piece. */
function coloursOf(grid, regions, kinds) {
  const colours = new Map();
  for (const [piece, cells] of regions) {
    if (typeof piece !== "number") continue;
    const taken = cells.flatMap((cell) => around(grid, cell)).map((other) => colours.get(other));
    const numbers = kinds ? [kinds[piece]] : range(COLOURS).map((step) => piece + step);
    const choices = numbers.map(colourClass);
    colours.set(piece, choices.find((colour) => !taken.includes(colour)) ?? choices[0]);
  }
  return colours;
}

/** The regions above, below, left and right of a cell. */
const around = (grid, [r, c]) => [
  grid[r - 1]?.[c],
  grid[r + 1]?.[c],
  grid[r][c - 1],
  grid[r][c + 1],
];

function borders(grid, [r, c]) {
  const sides = [`M${c} ${r}h1`, `M${c} ${r + 1}h1`, `M${c} ${r}v1`, `M${c + 1} ${r}v1`];
  const beyond = around(grid, [r, c]);
  return sides.filter((_, side) => beyond[side] !== grid[r][c]).join("");
}

function stamped(cells, stamp, name) {
  return svg("path", { class: name, d: cells.map(([r, c]) => `M${c} ${r}${stamp}`).join("") });
}
