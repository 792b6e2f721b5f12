// The size of the board, the moves, and whether symmetric tilings are the same.

import { resized, sizeOf } from "../widgets/shapes.js";
import { mountStepper } from "../widgets/stepper.js";
import { SIDE, changed } from "./state.js";

/** Returns `show(state)`. */
export function mountSettings(root, page) {
  const [moves, distinct] = ["#moves", "#distinct"].map((id) => root.querySelector(id));
  const [showRows, showColumns] = ["rows", "columns"].map((side) =>
    mountStepper(root.querySelector(`#board-${side}`), SIDE, page, (length, { board }) =>
      changed({ board: resized(board, { ...sizeOf(board), [side]: length }, true) }),
    ),
  );
  moves.addEventListener("change", () => page.go(changed({ moves: moves.value })));
  distinct.addEventListener("change", () => {
    page.go({ distinct: distinct.checked ? "yes" : "", tiling: Math.min(page.state.tiling, 1) });
  });
  return (state) => {
    showRows(sizeOf(state.board).rows);
    showColumns(sizeOf(state.board).columns);
    moves.value = state.moves;
    distinct.checked = state.distinct === "yes";
  };
}
