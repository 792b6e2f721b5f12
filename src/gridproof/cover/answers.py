"""What solving and counting return."""

from enum import StrEnum

from gridproof.core.records import Record, decimal, record
from gridproof.core.results import BaseAnswer
from gridproof.cover.matrix import Solution
from gridproof.cover.problem import Colour, Item, Problem
from gridproof.cover.words import Words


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
        proof: list[int] | None = None,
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


def solve_record(
    words: Words, status: str, solution: Solution | None = None, proof: list[int] | None = None
) -> Record:
    places = None if solution is None else [number + 1 for number in solution]
    return record("cover.solve", **words.question, status=status, solution=places, proof=proof)


def count_question(problem: Problem, limit: int | None) -> Record:
    return record("cover.count", **Words(problem).question, limit=limit and decimal(limit))
