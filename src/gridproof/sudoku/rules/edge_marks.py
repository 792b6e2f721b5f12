"""Marks on the edge between two cells, and the negative rules, which deny what such marks say."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import gt
from typing import ClassVar

from gridproof.constraints.kinds import Condition, fixed_sum, tables
from gridproof.core.errors import require
from gridproof.sudoku.model.layout import Layout
from gridproof.sudoku.rules.definition import Named, OnCells
from gridproof.sudoku.rules.places import neighbours, share_an_edge


class Edge(OnCells):
    allows: ClassVar[Callable[..., bool]]  # of two digits, and the mark's number if it has one

    def validate(self, layout: Layout) -> None:
        is_edge = len(self.cells) == 2 and share_an_edge(*self.cells)
        require(is_edge, "it needs two cells that share an edge")

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        first, second = layout.cells_at(self.cells)
        return tables([(first, second)], layout.size, type(self).allows, *self.values)


class WhiteDot(Edge):
    difference: int | None = None
    name = "white-dot"
    words = "Digits on a white dot differ by 1, or by the number in it."

    @staticmethod
    def allows(a: int, b: int, difference: int = 1) -> bool:
        return abs(a - b) == difference


class BlackDot(Edge):
    ratio: int | None = None
    name = "black-dot"
    aliases = ("ratio",)
    words = "Digits on a black dot have the ratio 2, or the number in it."

    @staticmethod
    def allows(a: int, b: int, ratio: int = 2) -> bool:
        return max(a, b) == min(a, b) * ratio


class GreaterThan(Edge):
    """The greater cell comes first."""

    name = "greater-than"
    words = "A sign between two cells points to the smaller digit."
    allows = gt


class Numeral(Edge):
    total: ClassVar[int]

    @classmethod
    def allows(cls, a: int, b: int) -> bool:
        return a + b == cls.total

    def for_search(self, layout: Layout) -> Iterable[Condition]:
        return fixed_sum(layout.cells_at(self.cells), self.total)


class X(Numeral):
    name, total = "x", 10
    words = "Digits joined by an X add up to 10."


class V(Numeral):
    name, total = "v", 5
    words = "Digits joined by a V add up to 5."


class Negative(Named):
    """No `denied` mark would be true between two neighbours that lack a `lifting` one."""

    denied: ClassVar[tuple[type[Edge], ...]]
    lifting: ClassVar[tuple[type[Edge], ...]] = (WhiteDot, BlackDot)

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        edges = (rule for rule in layout.rules if isinstance(rule, self.lifting))
        marked = {layout.cells_at(sorted(edge.cells)) for edge in edges}
        unmarked = self._everywhere(layout.size)
        return [table for edge, table in unmarked.items() if edge not in marked]

    @classmethod
    @lru_cache
    def _everywhere(cls, size: int) -> dict[tuple[int, int], Condition]:
        """What holds at each edge of a board that has no marks."""
        edges, marks = neighbours(size), cls.denied
        conditions = tables(edges, size, lambda a, b: not any(m.allows(a, b) for m in marks))
        return dict(zip(edges, conditions, strict=True))


class NonConsecutive(Negative):
    name = "non-consecutive"
    aliases = ("anti-consecutive",)
    words = "Cells that share an edge do not hold consecutive digits."
    denied, lifting = (WhiteDot,), ()


class NegativeWhiteDot(Negative):
    name = "negative-white-dot"
    words = "Neighbours with no dot between them are not consecutive."
    denied = (WhiteDot,)


class NegativeBlackDot(Negative):
    name = "negative-black-dot"
    words = "Of neighbours with no dot between them, neither is twice the other."
    denied = (BlackDot,)


class NegativeKropki(Negative):
    name = "negative-kropki"
    aliases = ("strict-kropki",)
    words = "Neighbours with no dot between them are not consecutive, and not in the ratio 2."
    denied = (WhiteDot, BlackDot)


class NegativeXV(Negative):
    name = "negative-xv"
    aliases = ("strict-xv",)
    words = "Neighbours with no X or V between them add up to neither 10 nor 5."
    denied = lifting = (X, V)
