"""Constraint propagation and backtracking, in `native/constraints`.

Candidates are a mask for each cell, and a solution is a byte for each. Effort is counted in
guesses, so a search takes the same course on every machine.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from gridproof._native import constraints as kernel
from gridproof.constraints.kinds import Automaton, Constraint, Distinct, Moves, Sum, Table
from gridproof.core.deadline import UNLIMITED, Deadline
from gridproof.core.errors import InputError
from gridproof.jobs.job import WHOLE, Part

_PARTS = 1024  # of a long count


class Model(kernel.Model):
    """Constraints on up to 640 cells and 32 digits, compiled once for any number of searches."""

    def __init__(
        self, cell_count: int, digit_count: int, constraints: Iterable[Constraint]
    ) -> None:
        self.cell_count, self.digit_count = cell_count, digit_count
        self.constraints = tuple(constraints)
        kinds: dict[type, list[Any]] = {Distinct: [], Sum: [], Table: [], Automaton: []}
        for constraint in self.constraints:
            kinds[type(constraint)].append(constraint)
        distincts, sums, tables, automata = kinds.values()
        try:
            lines = [(cells, _language(digit_count, len(cells), *dfa)) for cells, *dfa in automata]
            super().__init__(cell_count, digit_count, distincts, sums, tables, lines)
        except ValueError as error:
            raise InputError(str(error)) from None

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.cell_count, self.digit_count, self.constraints)

    def is_house(self, constraint: Constraint) -> bool:
        """Whether it makes some cells hold every digit once."""
        return isinstance(constraint, Distinct) and len(constraint.cells) == self.digit_count


@lru_cache(maxsize=256)
def _language(
    digit_count: int, length: int, moves: Moves, accepting: frozenset[int]
) -> kernel.Language:
    """Many lines, in many models, have the same automaton."""
    return kernel.Language(digit_count, Automaton((0,) * length, moves, accepting))


@lru_cache(maxsize=2)
def _unpickled(cell_count: int, digit_count: int, constraints: tuple[Constraint, ...]) -> Model:
    """A pool of processes sends the model anew with each part of a count."""
    return Model(cell_count, digit_count, constraints)


class Found(NamedTuple):
    solutions: tuple[bytes, ...]
    stalled: bool  # the budget ran out, so there may be more


class Search(kernel.Search):
    """A search that can be paused. One thread at a time may use it."""

    def __init__(self, model: Model, candidates: Sequence[int]) -> None:
        super().__init__(model)
        self.start(candidates)

    def start(self, candidates: Sequence[int], preferred: Sequence[int] | None = None) -> None:
        """Begin again, knowing where conflicts lay. A cell's `preferred` digits are tried first."""
        self._solutions: list[bytes] = []
        self._start(candidates, preferred or candidates)

    def run(self, limit: int, budget: int, deadline: Deadline) -> Found:
        """Go on for `budget` more guesses, or until there are `limit` solutions in all."""
        deadline.check()
        solutions, end = self._solutions, min(self.guesses + budget, UNLIMITED)
        while len(solutions) < limit and (solution := self._next(end, deadline)):
            solutions.append(solution)
        return Found(tuple(solutions), len(solutions) < limit and not self.finished)

    def count(self, limit: int | None, budget: int, deadline: Deadline) -> int:
        """The solutions, up to `limit`, that `budget` more guesses find. It does not keep them."""
        end = min(self.guesses + budget, UNLIMITED)
        return self._count(min(limit or UNLIMITED, UNLIMITED), end, deadline)


def split(model: Model, candidates: Sequence[int], wanted: int, deadline: Deadline) -> list[bytes]:
    """About so many partial solutions, with 0 for a blank. Each solution extends just one."""
    return kernel.Search(model).split(candidates, wanted, deadline)


class CountJob:
    """A long count. A part lists digits put down, each as `cell * digit_count + digit - 1`."""

    def __init__(self, question: object, model: Model, candidates: Sequence[int]) -> None:
        self._question, self._model, self._candidates = question, model, candidates

    def question(self) -> object:
        return self._question

    def split(self, deadline: Deadline) -> list[Part]:
        base = self._model.digit_count
        cells = [cell for cell, mask in enumerate(self._candidates) if mask.bit_count() > 1]
        return [
            tuple(cell * base + digits[cell] - 1 for cell in cells if digits[cell])
            for digits in split(self._model, self._candidates, _PARTS, deadline)
        ] or [WHOLE]

    def count(self, part: Part, limit: int | None, deadline: Deadline) -> int:
        candidates = list(self._candidates)
        for placement in part:
            cell, bit = divmod(placement, self._model.digit_count)
            candidates[cell] &= 1 << bit
        return Search(self._model, candidates).count(limit, UNLIMITED, deadline)
