"""An answer and a count for each kind of puzzle.

`results.pickle` is what this script printed with version 0.1.
"""

import pickle
import sys

from gridproof import cover, star, sudoku, tiling

PUZZLE = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."


def results():
    puzzles = [
        (sudoku, sudoku.Board(PUZZLE)),
        (sudoku, sudoku.Board("123.............", rules=["diagonal"])),
        (sudoku, sudoku.Board("123.2...3.......", regions="aaabacbbccdbcddd")),
        (star, star.Star("xxAxxxCxBxxx")),
        (tiling, tiling.Puzzle("1x4", "dominoes:any")),
        (tiling, tiling.Puzzle("3x3", "dominoes:any")),
        (cover, cover.parse("a b\na\nb\n")),
    ]
    return [call(puzzle) for package, puzzle in puzzles for call in (package.solve, package.count)]


if __name__ == "__main__":
    sys.stdout.buffer.write(pickle.dumps(results()))
