"""Who wins a game, and the evidence."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from gridproof.core.records import Record, record
from gridproof.core.results import Result
from gridproof.omino.game import Game
from gridproof.tiling.geometry import Cells
from gridproof.tiling.picture import Paint
from gridproof.tiling.shape import Shape

Grid = tuple[tuple[int, ...], ...]


class Winner(StrEnum):
    RICHARD = "RICHARD"
    GABRIEL = "GABRIEL"


class Reason(StrEnum):
    """Why a piece is part of no tiling. A decision gives the first that holds."""

    AREA = "area"  # X does not divide the board's area
    FIT = "fit"  # the piece does not fit on the board
    STRANDS = "strands"  # wherever it lies, it cuts off a region whose size X does not divide
    SEARCH = "search"  # every way to go on was tried


class Tiling(NamedTuple):
    """Gabriel's answer to a piece. The grid numbers the regions, and region 0 is the piece."""

    piece: Shape
    grid: Grid


class Placement(NamedTuple):
    """Where Richard's piece lies, and a region that it strands. Cells count from 0."""

    cells: Cells
    stranded: Cells


@dataclass(frozen=True)
class Decision(Result):
    """The winner of a game, `why` in words, and Richard's piece or Gabriel's tilings.

    Past the limits on evidence there is only the winner and `why`.
    """

    _game: Game = field(repr=False)
    winner: Winner
    why: str = field(repr=False)
    piece: Shape | None = None
    reason: Reason | None = None
    placements: tuple[Placement, ...] = field(default=(), repr=False)
    tilings: tuple[Tiling, ...] = field(default=(), repr=False)
    proof: tuple[int, ...] | None = field(default=None, repr=False)
    _one_piece: bool = field(default=False, repr=False)  # Richard had to play `piece`

    @property
    def x(self) -> int:
        return self._game.x

    @property
    def rows(self) -> int:
        return self._game.rows

    @property
    def columns(self) -> int:
        return self._game.columns

    def record(self) -> Record:
        placements = [
            {"cells": _from_one(cells), "stranded": _from_one(stranded)}
            for cells, stranded in self.placements
        ]
        tilings = [{"piece": str(t.piece), "grid": list(map(list, t.grid))} for t in self.tilings]
        return _record(
            self._game,
            self._one_piece,
            winner=self.winner.value,
            piece=self.piece and str(self.piece),
            reason=self.reason and self.reason.value,
            why=self.why,
            placements=placements or None,
            tilings=tilings or None,
            proof=None if self.proof is None else list(self.proof),
        )

    def explain(self, *, everything: bool = False, paint: Paint | None = None) -> str:
        """The winner, why, and a few pictures; or with `everything`, all of them, uncropped.

        `paint(text, ansi_style)` colours the pieces.
        """
        from gridproof.omino.pictures import pictures

        return "\n\n".join([f"{self.winner}\n{self.why}", *pictures(self, everything, paint)])

    def __str__(self) -> str:
        return self.explain()


def question(game: Game, piece: Shape | None) -> Record:
    return _record(game, piece is not None, piece=piece and str(piece))


def _record(game: Game, one_piece: bool, **answer: object) -> Record:
    kind = "omino.piece" if one_piece else "omino.decide"
    return record(kind, x=game.x, rows=game.rows, columns=game.columns, **answer)


def _from_one(cells: Cells) -> list[list[int]]:
    return [[row + 1, column + 1] for row, column in cells]
