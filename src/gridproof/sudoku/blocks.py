"""Many classic boards at once, as 81 bytes each, with no Python object for a board.

These are the commands' calls for long lists. `batch` has the same for NumPy, which is slow to load.
"""

from gridproof._native import lists
from gridproof._native import sudoku as kernel
from gridproof.sudoku.layout import AREA
from gridproof.sudoku.solver import Solved


def check_block(cells: bytes) -> bytearray:
    """For each board, 1 if it repeats no digit, and otherwise 0."""
    valid = bytearray(len(cells) // AREA)
    kernel.check(cells, valid)
    return valid


def answer_lines(solved: Solved) -> str:
    """Each board's `Answer`, as it prints."""
    return lists.answers(solved.firsts, solved.counts)
