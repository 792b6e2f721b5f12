"""Sudoku validity (COCI 2023/24, round 1): does a digit repeat in a row, a column or a box?

Whether the board can be completed does not matter. This file stands alone, on Python 3.7 or later.
Input that it cannot read raises `ValueError(cause, line)`.
"""

from __future__ import annotations

import sys

ROWS = [[9 * row + column for column in range(9)] for row in range(9)]
COLUMNS = [[9 * row + column for row in range(9)] for column in range(9)]
BOXES = [
    [9 * (top + row) + left + column for row in range(3) for column in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
UNITS = ROWS + COLUMNS + BOXES


def answer(text: str) -> str:
    """The contest's output for its input."""
    board = read_board(text)
    return "GRESKA\n" if any(repeats(board, unit) for unit in UNITS) else "OK\n"


def repeats(board: str, unit: list[int]) -> bool:
    """Whether the cells of a unit hold some digit twice."""
    digits = [board[cell] for cell in unit if board[cell] != "."]
    return len(set(digits)) < len(digits)


def read_board(text: str) -> str:
    """The 81 cells inside the frame, row by row, with `.` for a blank."""
    rows: list[str] = []
    for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        row = "".join(line.replace("|", " ").split()).replace("0", ".")
        if not row.strip("+-"):  # an empty line, or a rule of the frame
            continue
        for cell in row:
            if cell not in ".123456789":
                raise ValueError(f"found {cell!r}, expected a digit or '.'", number)
        if len(row) != 9:
            raise ValueError(f"found {len(row)} cells in a row, expected 9", number)
        boxes = {len("".join(box.split())) for box in line.split("|")} - {0}
        if boxes not in ({1}, {3}, {9}):
            raise ValueError("found a '|' inside a box, expected boxes of 3 by 3 cells", number)
        if len(rows) == 9:
            raise ValueError("found a tenth row, expected one board of 9 rows", number)
        rows.append(row)
    if len(rows) < 9:
        cause = f"the input ends after {len(rows)} of the board's 9 rows"
        raise ValueError(cause, len(text.splitlines()))
    return "".join(rows)


if __name__ == "__main__":
    sys.stdout.write(answer(sys.stdin.read()))
