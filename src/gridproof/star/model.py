"""The star itself: a value, or a blank, in each cell."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from typing import TypeAlias

from gridproof.core.errors import InputError, quote, whole_number
from gridproof.core.records import Record, record
from gridproof.core.results import Result
from gridproof.star import geometry, notation
from gridproof.star.geometry import HEXAGRAM, MAX_POINTS, MIN_POINTS, Line
from gridproof.star.notation import Cells

MAX_TEXT = 10_000

StarLike: TypeAlias = "Star | Posed | str | Iterable[int | None]"


@dataclass(frozen=True, init=False, repr=False)
class Star(Result):
    """A star of 5 to 16 points, from its text or its values. It may break the rules."""

    cells: Cells
    """The value in each cell, with 0 for a blank."""

    def __init__(self, star: StarLike) -> None:
        object.__setattr__(self, "cells", _cells_of(star))

    @classmethod
    def empty(cls, points: int = HEXAGRAM) -> "Star":
        return cls([0] * 2 * whole_number("points", points, MIN_POINTS, MAX_POINTS))

    @property
    def points(self) -> int:
        return len(self.cells) // 2

    @property
    def magic_sum(self) -> int:
        """What each line must add up to."""
        return geometry.magic_sum(self.points)

    @property
    def lines(self) -> tuple[Line, ...]:
        """Each line's four indices into `cells`, from tip to tip."""
        return geometry.lines(self.points)

    def picture(self) -> str:
        """The five rows of a hexagram. Any other star is its one line of numbers."""
        return notation.picture(str(self)) if self.points == HEXAGRAM else str(self)

    def record(self) -> Record:
        """The record of checking this star."""
        from gridproof.star.checker import check

        return check(self).record()

    def __str__(self) -> str:
        return notation.one_line(self.cells)

    def __repr__(self) -> str:
        return f"Star({str(self)!r})"


class Posed(Result):
    """A result that may be given wherever its star may: a puzzle that was made."""

    star: Star


def star_record(kind: str, star: Star, **members: object) -> Record:
    """A record whose question is `star`."""
    return record(f"star.{kind}", points=star.points, star=str(star), **members)


def _cells_of(star: object) -> Cells:
    if isinstance(star, Star):
        return star.cells
    if isinstance(star, Posed):
        return star.star.cells
    if isinstance(star, str):
        return _parse(star)
    try:
        if not isinstance(star, Iterable) or isinstance(star, bytes | Mapping | Set):
            raise TypeError
        values = [value for value, _ in zip(star, range(MAX_TEXT), strict=False)]
    except TypeError:
        raise InputError(f"expected a star, as text or numbers, not {quote(star)}") from None
    top = 2 * notation.points_for(len(values))
    return tuple(0 if value is None else whole_number("a cell", value, 0, top) for value in values)


def _parse(text: str) -> Cells:
    if len(text) > MAX_TEXT:
        raise InputError(f"a star's text is longer than the limit of {MAX_TEXT:,} characters")
    found = [*map(notation.read_cells, notation.passages(enumerate(text.splitlines(), 1)))]
    if len(found) != 1:
        raise InputError(f"expected one star, found {len(found)} in {quote(text)}")
    return found[0]
