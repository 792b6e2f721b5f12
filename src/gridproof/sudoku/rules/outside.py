"""Clues outside the grid. Their cells run right across it, starting beside the clue."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from gridproof.constraints import kinds
from gridproof.constraints.kinds import Condition, Moves, explore, fixed_sum
from gridproof.core.errors import require
from gridproof.sudoku.model.layout import Layout
from gridproof.sudoku.rules.definition import OnCells
from gridproof.sudoku.rules.places import direction

Machine = tuple[Moves, frozenset[int]]
_DONE = (0, 0)  # the state of an automaton whose clue is met


class Outside(OnCells):
    is_line = True

    def step(self, size: int) -> tuple[int, int]:
        """The way that the clue points: down, and right."""
        if len(self.cells) > 1:
            return direction(self.cells) or (0, 0)
        return 1, 1 if (self.cells[0][0] == 1) == (self.cells[0][1] == size) else -1


class LittleKiller(Outside):
    sum: int
    name = "little-killer"
    words = "A number with an arrow outside the grid is the sum of the diagonal that it points to."

    def validate(self, layout: Layout) -> None:
        require(self.is_whole(layout.size), "it needs a whole diagonal, from edge to edge")

    def is_whole(self, size: int) -> bool:
        down, right = self.step(size)
        (first_row, first_column), (last_row, last_column) = self.cells[0], self.cells[-1]
        beyond = (first_row - down, first_column - right), (last_row + down, last_column + right)
        return bool(down and right) and all({0, size + 1} & {*place} for place in beyond)

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        return fixed_sum(layout.cells_at(self.cells), self.sum)


class Across(Outside):
    """A clue for a row or a column."""

    def validate(self, layout: Layout) -> None:
        is_whole = len(self.cells) == layout.size and 0 in (direction(self.cells) or ())
        require(is_whole, f"it needs a whole row or column, such as r1c1-r{layout.size}c1")

    @staticmethod
    def machine(number: int, size: int, /) -> Machine:
        raise NotImplementedError

    def conditions(self, layout: Layout) -> Iterator[kinds.Automaton]:
        machine = self.machine(self.values[0], layout.size)
        yield kinds.Automaton(layout.cells_at(self.cells), *machine)


class Sandwich(Across):
    sum: int
    name = "sandwich"
    words = (
        "A plain number outside the grid is the sum of the digits between the least and the "
        "greatest of its line."
    )

    @staticmethod
    @lru_cache
    def machine(total: int, size: int) -> Machine:
        """A state is the crust that must close the sandwich, and the sum that is still owed."""
        start = (-1, total)

        def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
            crust, owed = state
            if digit not in (1, size):
                if state in (start, _DONE):
                    return state
                return (crust, owed - digit) if digit <= owed else None
            if state == start:
                return size + 1 - digit, owed
            return _DONE if state == (digit, 0) else None

        return explore(start, step, _DONE.__eq__, size, size)


class XSum(Across):
    sum: int
    name = "x-sum"
    words = (
        "A circled number outside the grid is the sum of the first X digits of its line, "
        "where X is the first."
    )

    @staticmethod
    @lru_cache
    def machine(total: int, size: int) -> Machine:
        """A state is the number of digits still to add, and the sum that is still owed."""

        def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
            if state == _DONE:
                return state
            left, owed = (digit if state[0] < 0 else state[0]) - 1, state[1] - digit
            return (left, owed) if left <= owed <= left * size else None

        return explore((-1, total), step, _DONE.__eq__, size, size)


class Skyscraper(Across):
    visible: int
    name = "skyscraper"
    aliases = ("skyscrapers",)
    words = (
        "A boxed number outside the grid counts the digits of its line that are greater than "
        "all before them."
    )

    @staticmethod
    def machine(visible: int, size: int) -> Machine:
        def step(state: tuple[int, int], digit: int) -> tuple[int, int]:
            tallest, seen = state
            return max(tallest, digit), seen + (digit > tallest)

        return explore((0, 0), step, lambda state: state[1] == visible, size, size)

    def for_search(self, layout: Layout) -> Iterator[kinds.Automaton]:
        yield kinds.Automaton(layout.cells_at(self.cells), *_skyscraper(self.visible, layout.size))


@lru_cache
def _skyscraper(visible: int, size: int) -> Machine:
    """A state is the greatest digit so far, the number seen, and the lesser digits yet to come."""

    def step(state: tuple[int, int, int], digit: int) -> tuple[int, int, int] | None:
        tallest, seen, unused = state
        if digit > tallest:
            is_in_reach = seen < visible <= seen + 1 + size - digit
            return (digit, seen + 1, unused + digit - tallest - 1) if is_in_reach else None
        return (tallest, seen, unused - 1) if digit < tallest and unused else None

    return explore((0, 0, 0), step, lambda state: state[1] == visible, size, size)
