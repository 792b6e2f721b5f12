// What the star view says about each kind of record.

import { counted, listed } from "../frame/words.js";
import { symbolOf } from "./state.js";

export const placeName = (place) => `${place % 2 ? "corner" : "tip"} ${Math.floor(place / 2) + 1}`;

export function rule({ target }, { points, letters }) {
  const symbols = letters ? "A to L, which stand for 1 to 12," : `1 to ${2 * points}`;
  return `Use ${symbols} once each, so that every line of four sums to ${target}.`;
}

export function ofCheck(check, state) {
  const { values, conflicts } = check;
  const blanks = values.filter((value) => !value).length;
  if (conflicts.length) {
    const details = conflicts.map((conflict) => conflictInWords(conflict, check, state));
    return { tone: "bad", title: counted(conflicts.length, "conflict"), details };
  }
  if (!blanks) return { ...ofSolution(check, state), title: "Magic!" };
  if (blanks === values.length) {
    return {
      title: "An empty star",
      text: "Choose a cell and give it a number, or take a puzzle.",
    };
  }
  return { title: "No conflict", text: `${counted(blanks, "cell")} to go.` };
}

function conflictInWords({ rule, value, cells, sum }, { values, magic_sum: target }, state) {
  if (rule === "repeat") {
    const times = cells.length === 2 ? "twice" : `${cells.length} times`;
    return `${symbolOf(value, state)} is used ${times}`;
  }
  const terms = cells.map((cell) => symbolOf(values[cell - 1], state) || "?");
  if (terms.includes("?")) return `${terms.join(" + ")} is bound to pass ${target}`;
  return `${terms.join(" + ")} is ${sum}, not ${target}`;
}

/** With letters, the star also comes as the contest prints it. */
export function ofSolution({ picture, magic_sum: target }, { letters }) {
  const text = `Every line sums to ${target}.`;
  return { tone: "good", title: "Completed", text, code: letters && picture };
}

/** There are no `mistakes`, not even an empty list, if the clues themselves have no completion. */
export function ofMistakes(mistakes, check, state) {
  if (!mistakes) {
    const { details } = ofCheck(check, state);
    return { tone: "bad", title: "No completion", text: "The clues have none.", details };
  }
  if (!mistakes.length) {
    const message = ofCheck(check, state);
    return message.tone ? message : { ...message, tone: "good", title: "No mistake" };
  }
  const places = mistakes.map((cell) => {
    const symbol = symbolOf(check.values[cell - 1], state);
    return `the ${symbol} at ${placeName(check.outline.indexOf(cell))}`;
  });
  return {
    tone: "bad",
    title: `No completion: ${counted(mistakes.length, "mistake")}`,
    text: `There is one without ${listed(places)}.`,
    details: ofCheck(check, state).details,
  };
}
