"""Check, solve, count, make, rate and explain Sudoku.

example:
  gridproof sudoku generate -n 3 --seed 1 | gridproof sudoku solve
"""

COMMANDS = {
    "check": "name every repeated digit and broken rule",
    "solve": "solve puzzles, and say if the solution is not the only one",
    "count": "count each board's solutions",
    "candidates": "list the digits that each cell holds in some solution",
    "convert": "write puzzles for f-puzzles, SudokuPad or ISS",
    "grade": "grade a table of answers to puzzles",
    "generate": "make puzzles with one solution",
    "rate": "rate puzzles by their hardest step",
    "hint": "explain the next deduction",
    "steps": "explain every deduction",
    "canonical": "give the form that all isomorphs of a puzzle share",
    "book": "make a printable PDF booklet",
}
