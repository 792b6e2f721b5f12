"""Validates an input of Sudoku Validity. The subtasks are rows, columns, boxes and full."""

from __future__ import annotations

import re

from gridproof.sudoku.contest import BOXES, COLUMNS, ROWS, UNITS, read_board, repeats

BORDER = r"\+---\+---\+---\+\n"
ROW = r"(\|[1-9.]{3}){3}\|\n"
DECIDING_UNITS = {"rows": ROWS, "columns": COLUMNS, "boxes": BOXES, "full": UNITS}


def fault(text: str, subtask: str | None) -> str | None:
    """What is wrong with an input, if anything is."""
    if not re.fullmatch((BORDER + ROW * 3) * 3 + BORDER, text):
        return "expected a board in a frame of 13 lines, and nothing else"
    board = read_board(text)
    is_decided = any(repeats(board, unit) for unit in DECIDING_UNITS[subtask or "full"])
    if not is_decided and any(repeats(board, unit) for unit in UNITS):
        return f"the {subtask} alone do not decide the answer"
    return None
