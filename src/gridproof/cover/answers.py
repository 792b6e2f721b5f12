"""What solving and counting return."""

import re
from collections.abc import Hashable, Sequence
from enum import StrEnum
from functools import cache, cached_property

from gridproof.core.records import Record, decimal, record
from gridproof.core.results import BaseAnswer
from gridproof.cover.matrix import PLAIN, Solution
from gridproof.cover.problem import Colour, Item, Problem, matrix_of


class Status(StrEnum):
    SOLVED = "solved"
    UNIQUE = "unique"  # only looked for when a proof is asked for
    NONE = "none"


class Answer(BaseAnswer):
    """A solution, as the ascending numbers of its options, or None. True if there is one."""

    __slots__ = ("problem", "proof", "solution", "status")
    status: Status
    solution: Solution | None

    def __init__(
        self,
        problem: Problem,
        status: Status,
        solution: Solution | None,
        proof: list[int] | Record | None = None,
    ) -> None:
        self.problem = problem
        self.status = status
        self.solution = solution
        self.proof = proof

    @property
    def options(self) -> list[dict[Item, Colour | None]]:
        """The solution's options, as `Problem.option` gives them."""
        return [self.problem.option(number) for number in self.solution or ()]

    def __str__(self) -> str:
        return "none" if self.solution is None else Words(self.problem).lines(self.solution)

    def record(self) -> Record:
        return solve_record(Words(self.problem), self.status.value, self.solution, self.proof)


class Words:
    """A problem in the words of the DLX format, as records and the command line give it."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._items = _names([*problem.primary, *problem.secondary], "i")
        self._suffixes = [":" + colour for colour in _names(problem.colours, "c")]
        self._line = cache(lambda number: " ".join(self.option(number)))

    def option(self, number: int) -> list[str]:
        """An option's items, as `item` or `item:colour`."""
        return [
            self._items[item] if colour == PLAIN else self._items[item] + self._suffixes[colour - 1]
            for item, colour in matrix_of(self._problem).entries(number)
        ]

    def lines(self, solution: Solution) -> str:
        """A solution's options, one a line."""
        return "\n".join(map(self._line, solution)) or "| no options"

    @cached_property
    def question(self) -> Record:
        """The members of a record that state the problem."""
        bounds = dict(zip(self._items, self._problem.primary.values(), strict=False))
        return {
            "primary": list(bounds),
            "secondary": self._items[len(bounds) :],
            "bounds": {name: list(span) for name, span in bounds.items() if span != (1, 1)} or None,
            "options": [self.option(number) for number in range(len(self._problem))],
        }


def _names(values: Sequence[Hashable], prefix: str) -> list[str]:
    """A different word for each value: its own text if that will do, or else its number."""
    unfit = re.compile(r"[\s:|]")
    names = [unfit.sub("_", str(value).replace(", ", ",")) for value in values]
    if all(names) and len(set(names)) == len(names):
        return names
    return [f"{prefix}{number}" for number in range(1, len(names) + 1)]


def solve_record(
    words: Words,
    status: str,
    solution: Solution | None = None,
    proof: list[int] | Record | None = None,
) -> Record:
    places = None if solution is None else [number + 1 for number in solution]
    return record("cover.solve", **words.question, status=status, solution=places, proof=proof)


def count_question(problem: Problem, limit: int | None) -> Record:
    return record("cover.count", **Words(problem).question, limit=limit and decimal(limit))
