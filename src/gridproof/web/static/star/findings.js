// What the server has to say about a star. Findings have a `message`, and may have the star's
// `layout`, its `conflicts`, the values of a `solution`, or the cells of `mistakes`, from 1.

import { unanswered } from "../frame/status.js";
import * as messages from "./messages.js";
import { valuesOf } from "./state.js";

const layouts = {}; // for each number of points: which cell is where, and on which lines

export function consult(state, ask) {
  const check = ask("star/check", { star: valuesOf(state).join(" ") });
  if (check.record) {
    const { outline, lines, magic_sum: target } = check.record;
    layouts[state.points] ??= { outline, lines: lines.map((line) => line.cells), target };
  }
  const findings = check.record ? judge(state, ask, check.record) : { message: unanswered(check) };
  return { layout: layouts[state.points], conflicts: check.record?.conflicts, ...findings };
}

function judge(state, ask, check) {
  if (!state.show) return { message: messages.ofCheck(check, state) };
  const star = valuesOf(state).join(" ");
  if (state.show === "solution" && check.valid) {
    const answer = ask("star/solve", { star });
    if (!answer.record) return { message: unanswered(answer) };
    if (answer.record.solution) {
      return { solution: answer.record.values, message: messages.ofSolution(answer.record, state) };
    }
  }
  const clues = valuesOf({ ...state, entries: [] }).join(" ");
  const reply = ask("star/mistakes", { clues, star });
  if (!reply.record) return { message: unanswered(reply) };
  const { mistakes } = reply.record;
  return { mistakes, message: messages.ofMistakes(mistakes, check, state) };
}
