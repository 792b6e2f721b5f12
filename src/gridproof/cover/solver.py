"""Solving, listing and counting."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from gridproof.core.deadline import Deadline
from gridproof.core.errors import whole_number
from gridproof.core.results import Count
from gridproof.cover.answers import Answer, Status, count_question
from gridproof.cover.matrix import PLAIN, Solution
from gridproof.cover.problem import Problem, matrix_of
from gridproof.cover.search import CoverJob, find, walk
from gridproof.jobs.job import Options
from gridproof.jobs.runner import run


def solve(problem: Problem, *, proof: bool = False, time_limit: float | None = None) -> Answer:
    """The first solution, if there is one.

    With `proof`, an answer of none comes with a proof, and so does a solution that is the only one.
    A proof past the limits on size is left out.
    """
    deadline = Deadline(time_limit)
    found = find(matrix_of(problem), 2 if proof else 1, deadline).solutions
    if not found:
        return Answer(problem, Status.NONE, None, _prove(problem, deadline) if proof else None)
    if proof and len(found) == 1:
        return Answer(problem, Status.UNIQUE, found[0], _prove(problem, deadline, found[0]))
    return Answer(problem, Status.SOLVED, found[0])


def solutions(problem: Problem, *, time_limit: float | None = None) -> Iterator[Solution]:
    """Every solution, as the ascending numbers of its options. Each is sought when asked for."""
    return walk(matrix_of(problem), Deadline(time_limit))


def count(
    problem: Problem,
    limit: int | None = None,
    *,
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Count:
    """The number of solutions, or `limit` if that is less. `options` say where and how to run."""
    limit = None if limit is None else whole_number("the limit", limit, 1)
    total = run(CoverJob(matrix_of(problem)), limit, Deadline(time_limit), **options)
    return Count(total, total != limit, partial(count_question, problem, limit))


def _prove(problem: Problem, deadline: Deadline, but: Solution | None = None) -> list[int] | None:
    """The proof that there is no solution, or none `but` the given one."""
    from gridproof.core.proof import refute_cover

    matrix = matrix_of(problem)
    bounds = [*problem.primary.values(), *[(0, 1)] * len(problem.secondary)]
    options: list[dict[int, int | None]] = []
    places = {}  # a proof leaves out the options with no primary item
    for number in range(len(matrix)):
        deadline.check()
        option = {item: None if c == PLAIN else c for item, c in matrix.entries(number)}
        if any(item < len(matrix.lows) for item in option):
            places[number] = len(options)
            options.append(option)
    other_than = None if but is None else [places[number] for number in but]
    return refute_cover(bounds, options, deadline, other_than=other_than)
