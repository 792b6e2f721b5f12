"""What solving and counting return."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from gridproof.core.records import Record, decimal, record
from gridproof.core.results import BaseAnswer, Result
from gridproof.tiling import geometry
from gridproof.tiling.families import letter_of
from gridproof.tiling.geometry import Cells
from gridproof.tiling.obstacles import Obstacle, Reason
from gridproof.tiling.picture import LETTERS, UNCOVERED, Paint, lettered
from gridproof.tiling.puzzle import Puzzle, from_one, question


class Status(StrEnum):
    SOLVED = "solved"
    NONE = "none"


@dataclass(frozen=True, repr=False)
class Tiling(Result):
    """One solution. `pieces` has each piece's cells: the placed ones, then the rest in order."""

    puzzle: Puzzle
    pieces: tuple[Cells, ...]

    @property
    def grid(self) -> list[Any]:
        """Rows, or layers of rows, of piece numbers; -1 is uncovered, and None is off the board."""
        numbers = dict.fromkeys(self.puzzle.cells, UNCOVERED)
        numbers |= {cell: number for number, cells in enumerate(self.pieces) for cell in cells}
        grid: list[Any] = list(map(numbers.get, geometry.all_cells(self.puzzle.size)))
        for side in self.puzzle.size[:0:-1]:
            grid = [grid[start : start + side] for start in range(0, len(grid), side)]
        return grid

    def record(self) -> Record:
        return record("tile.solve", **question(self.puzzle), status="solved", grid=self.grid)

    def __str__(self) -> str:
        return picture(self)

    def __repr__(self) -> str:
        return f"<Tiling: {len(self.pieces)} pieces>"


def picture(tiling: Tiling, paint: Paint | None = None) -> str:
    """A lettered picture, in which pentominoes have their own letters unless one repeats."""
    few = tiling.pieces if len(tiling.pieces) <= len(LETTERS) else ()
    names = {number: letter for number, cells in enumerate(few) if (letter := letter_of(cells))}
    repeats = len(set(names.values())) < len(names)
    return lettered(tiling.grid, names=None if repeats else names, paint=paint)


@dataclass(frozen=True, repr=False)
class Answer(BaseAnswer):
    """A tiling, or the reason why there is none. True if there is one."""

    puzzle: Puzzle
    solution: Tiling | None
    _obstacle: Obstacle | None = None
    proof: list[int] | None = field(default=None, compare=False)

    @property
    def status(self) -> Status:
        return Status.SOLVED if self else Status.NONE

    @property
    def reason(self) -> Reason | None:
        return self._obstacle.reason if self._obstacle else None

    @property
    def why(self) -> str | None:
        """The reason, in words."""
        return self._obstacle.message if self._obstacle else None

    def record(self) -> Record:
        if self.solution:
            return self.solution.record()
        assert self._obstacle
        reason, message, cell, piece = self._obstacle
        blame = {"message": message, "cell": cell and from_one(cell), "piece": piece}
        verdict = {"status": "none", "reason": reason.value, **blame, "proof": self.proof}
        return record("tile.solve", **question(self.puzzle), **verdict)

    def __str__(self) -> str:
        return str(self.solution or f"none: {self.why}")

    def __repr__(self) -> str:
        return "<Answer: solved>" if self else f"<Answer: none, by {self.reason}>"


def count_question(puzzle: Puzzle, distinct: bool, limit: int | None) -> Record:
    stop = limit and decimal(limit)
    return record("tile.count", **question(puzzle), distinct=distinct, limit=stop)
