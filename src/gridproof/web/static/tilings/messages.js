// What the tilings view says.

import { unanswered } from "../frame/status.js";
import { counted, grouped, sentence } from "../frame/words.js";
import { JOINING, area, inOnePart } from "../widgets/shapes.js";

export function ofSearch(state, { question, solving, counting, total }) {
  if (solving && !solving.record) return unanswered(solving, "Searching…");
  if (!solving) return counting ? ofCount(counting, question) : ofSizes(state);
  const { status, message, number } = solving.record;
  if (status === "none") return { tone: "bad", title: "No tiling", text: sentence(message) };
  const title = `Tiling ${grouped(number)}${total ? ` of ${grouped(total)}` : ""}`;
  if (!counting || counting.record) return { tone: "good", title, text: symmetryInWords(state) };
  const { text, ...rest } = ofCount(counting, question);
  return { ...rest, title, text: text ? `No count. ${text}` : "Counting…" };
}

function ofCount(counting, question) {
  if (counting.exhausted) return ofLongCount(counting, question);
  if (!counting.record) return unanswered(counting, "Counting…");
  const { count } = counting.record;
  if (count === "0") return { tone: "bad", title: "No tiling", text: "Solve says why." };
  return { tone: "good", title: counted(count, "tiling"), text: symmetryInWords(counting.record) };
}

/** Asking again would reach the same limit. The command has none, and uses every core. */
function ofLongCount({ error }, { board, pieces, moves, distinct }) {
  const options = `--board '${board}' --pieces '${pieces}' --moves ${moves}`;
  return {
    tone: "unknown",
    title: "Too long a count for this page",
    text: `${sentence(error)} Try a smaller board or fewer pieces, or run this command:`,
    code: `gridproof tile count ${options}${distinct ? " --distinct" : ""}`,
    buttons: { next: "Show a tiling", count: "Give up" },
  };
}

function symmetryInWords({ distinct }) {
  return `Turned and mirrored tilings are taken as ${distinct ? "the same" : "different"}.`;
}

function ofSizes({ board, pieces }) {
  if (!area(board)) return { title: "No board", text: "Paint some cells." };
  const title = `A board of ${counted(area(board), "cell")}`;
  if (!pieces.length) return { title, text: "Choose some pieces." };
  const broken = pieces.findIndex((piece) => !inOnePart(piece.shape)) + 1;
  if (broken) return { tone: "bad", title: `Piece ${broken} is not in one part`, text: JOINING };
  const fixed = pieces.filter((piece) => piece.copies !== "any");
  const covered = fixed.reduce((sum, piece) => sum + piece.copies * area(piece.shape), 0);
  if (!fixed.length) return { title, text: "Each piece may be used any number of times." };
  const bound = fixed.length < pieces.length ? "at least " : "";
  return { title, text: `The pieces cover ${bound}${counted(covered, "cell")}.` };
}
