"""Solutions and true candidates. Where backtracking stalls, it takes turns with clause learning.

Turns are counted in guesses and conflicts, not timed, so every machine finds the same solutions.
"""

from collections.abc import Iterable, Sequence

from gridproof.constraints.kinds import Sum
from gridproof.constraints.search import Model, Search
from gridproof.core.deadline import Deadline


def find(
    model: Model, candidates: Sequence[int], limit: int, deadline: Deadline
) -> tuple[bytes, ...]:
    """Up to `limit` solutions."""
    search, guesses = Search(model, candidates), patience(model, candidates)
    if not (found := search.run(limit, guesses, deadline)).stalled:
        return found.solutions
    from gridproof.constraints.clauses import Learner  # slow to load

    # Clause learning wins by far on some problems, but is slow on sums: they get shorter turns.
    has_sums = any(isinstance(constraint, Sum) for constraint in model.constraints)
    learner, conflicts = Learner(model, candidates, limit), 2000 if has_sums else 10_000
    while (solutions := learner.run(conflicts, deadline)) is None:
        if not (found := search.run(limit, guesses, deadline)).stalled:
            return found.solutions
    return solutions


def patience(model: Model, candidates: Sequence[int]) -> int:
    """The guesses in one turn of backtracking. A guess takes longer among more cells.

    Turns are short for houses and givens alone. With pencil marks, short ones took 3 times as long.
    """
    has_only_houses = all(map(model.is_house, reversed(model.constraints)))  # rules come last
    is_plain = has_only_houses and {*map(int.bit_count, candidates)} <= {1, model.digit_count}
    return (4_000_000 if is_plain else 40_000_000) // model.cell_count


def true_candidates(
    model: Model, candidates: Sequence[int], known: Iterable[bytes], deadline: Deadline
) -> list[int]:
    """For each cell, the digits that it holds in some solution, such as the `known` ones.

    Each digit that no solution has shown yet is put down, and the rest is searched. The search
    prefers such digits elsewhere too, so that a few solutions show them all.
    """
    possible, unseen = list(candidates), _without(list(candidates), known)
    search, guesses = Search(model, candidates), patience(model, candidates)
    for cell in range(model.cell_count):
        while bit := unseen[cell] & -unseen[cell]:
            assumed = [*possible[:cell], bit, *possible[cell + 1 :]]
            search.start(assumed, preferred=unseen)
            solutions, stalled = search.run(1, guesses, deadline)
            if stalled:
                solutions = find(model, assumed, 1, deadline)
            if solutions:
                unseen = _without(unseen, solutions)
            else:
                possible[cell] ^= bit
                unseen[cell] ^= bit
    return possible


def _without(masks: list[int], solutions: Iterable[bytes]) -> list[int]:
    for solution in solutions:
        masks = [mask & ~(1 << digit - 1) for mask, digit in zip(masks, solution, strict=True)]
    return masks
