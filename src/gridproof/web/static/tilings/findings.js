// What the server finds for a tiling puzzle.

import { area, inOnePart } from "../widgets/shapes.js";
import { ofSearch } from "./messages.js";
import { offered } from "./shelf.js";

const lastTilings = new Map(); // for puzzles that were stepped through to the end

export function consult(state, ask) {
  const found = search(state, ask);
  return { ...found, offered: offered(state, ask), message: ofSearch(state, found) };
}

/**
 * The `question`, if the puzzle is ready to be asked about; the replies to `solving` and
 * `counting`, where those are wanted; and the `total` of tilings, if it is known.
 */
function search(state, ask) {
  const shapes = state.pieces.map((piece) => piece.shape);
  if (!area(state.board) || !shapes.length || !shapes.every(inOnePart)) return {};
  const question = questionOf(state);
  const puzzle = JSON.stringify(question);
  const solving = state.tiling ? ask("tile/solve", { ...question, number: state.tiling }) : null;
  const counting = state.count ? ask("tile/count", question) : null;
  const found = solving?.record;
  if (found?.number < state.tiling) lastTilings.set(puzzle, String(found.number));
  const total =
    found?.status === "none" ? "0" : (counting?.record?.count ?? lastTilings.get(puzzle));
  return { question, solving, counting, total };
}

function questionOf({ board, pieces, moves, distinct }) {
  const listed = pieces.map(({ shape, copies }) => `${shape}:${copies}`).join(",");
  return { board, pieces: listed, moves, distinct: distinct === "yes" };
}
