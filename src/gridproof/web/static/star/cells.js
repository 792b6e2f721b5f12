// What each of the star's cells and lines shows, and what a screen reader says of it.

import { listed } from "../frame/words.js";
import { placeName } from "./messages.js";
import { symbolOf, valuesOf } from "./state.js";

/** Until the `conflicts` are in, no line is good or bad. */
export function drawStar(figure, state, { layout, solution, conflicts, mistakes = [] }) {
  const own = valuesOf(state);
  const values = solution ?? own;
  const sumOf = (line) => line.reduce((sum, cell) => sum + values[cell - 1], 0);
  const stateOf = (line, index) => {
    if (conflicts?.some((conflict) => conflict.line === index + 1)) return "bad";
    return conflicts && line.every((cell) => values[cell - 1]) ? "good" : "open";
  };
  const repeats = conflicts?.flatMap(({ rule, cells }) => (rule === "repeat" ? cells : [])) ?? [];
  figure.drawLines(layout.lines.map((line, n) => ({ sum: sumOf(line), state: stateOf(line, n) })));
  layout.outline.forEach((cell, place) => {
    const symbol = symbolOf(values[cell - 1], state);
    const clue = state.clues[cell - 1] > 0;
    const [repeated, mistake] = [repeats.includes(cell), mistakes.includes(cell)];
    const words = [symbol || "blank", clue && "clue", repeated && "repeated", mistake && "wrong"];
    const sums = listed(layout.lines.filter((line) => line.includes(cell)).map(sumOf));
    const content = words.filter(Boolean).join(", ");
    const label = `${placeName(place)}: ${content}; its lines sum to ${sums}`;
    const looks = { clue, wrong: repeated || mistake, solved: symbol && !own[cell - 1] };
    figure.drawCell(place, { symbol, label, ...looks });
  });
}
