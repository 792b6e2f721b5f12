"""Counting tilings as a job, which can be split, shared out and resumed.

By Burnside's lemma the number of orbits is the mean, over the symmetries, of the tilings that each
leaves unchanged. The job adds up those terms; a plain count has only the identity's. A part is
(the number of the term's turn, a weight, the options laid…).
"""

from collections.abc import Iterator

from gridproof.core.deadline import Deadline
from gridproof.jobs.job import WHOLE, Part
from gridproof.tiling.counters import Counter
from gridproof.tiling.finder import count_up_to
from gridproof.tiling.placements import Placements
from gridproof.tiling.puzzle import Puzzle, question
from gridproof.tiling.split import Splitter, Start
from gridproof.tiling.symmetry import folded, may_fix_a_tiling, symmetries

IDENTITY = 0
PARTS = 500  # of the identity's term; the others are about the square root of its work
FOLDED_PARTS = 20
MANY = 10**7  # tilings that can be met one by one in seconds


class TilingJob:
    def __init__(
        self,
        puzzle: Puzzle,
        placements: Placements,
        distinct: bool,
        memory: int,
        deadline: Deadline,
    ) -> None:
        self._puzzle = puzzle
        self._placements = placements
        self._distinct = distinct
        self._memory = memory
        self._terms = {IDENTITY: Counter(placements.instance, memory)}
        needs_group = distinct or not self._terms[IDENTITY].sweeps
        group = symmetries(puzzle, placements, deadline) if needs_group else {}
        self._group = list(group.values())
        for turn, symmetry in group.items() if distinct else ():
            if turn != IDENTITY and may_fix_a_tiling(symmetry, placements):
                self._terms[turn] = Counter(folded(placements.instance, symmetry, deadline), memory)

    @property
    def scale(self) -> int:
        """How many times the answer the job's total is."""
        return len(self._group) if self._distinct else 1

    def question(self) -> object:
        return ["tiling", question(self._puzzle), self._distinct]

    def split(self, deadline: Deadline) -> list[Part]:
        """Sweeps stay together as one part, so that they take turns with the memory."""
        if self._terms[IDENTITY].sweeps:
            return [WHOLE]
        return list(self._parts(PARTS, deadline))

    def count(self, part: Part, limit: int | None, deadline: Deadline) -> int:
        total = 0
        for turn, weight, *laid in self._parts(0, deadline) if part == WHOLE else [part]:
            deadline.check()
            wanted = None if limit is None else -((total - limit) // weight)
            total += weight * self._count_term(turn, laid, wanted, deadline)
            if limit is not None and total >= limit:
                break
        return total

    def _count_term(self, turn: int, laid: list[int], limit: int | None, deadline: Deadline) -> int:
        """A sweep cannot stop at a limit, so a small limit is reached by search."""
        counter = self._terms[turn]
        if turn == IDENTITY and counter.sweeps and not laid and limit and limit <= MANY:
            return count_up_to(self._placements, limit, self._memory, deadline)
        return counter.count(laid, limit, deadline)

    def _parts(self, wanted: int, deadline: Deadline) -> Iterator[Part]:
        for turn, counter in self._terms.items():
            if counter.sweeps:
                starts = [Start((), 1, ())]
            elif turn == IDENTITY:
                starts = Splitter(counter.instance, self._group).at_least(wanted, deadline)
            else:
                starts = Splitter(counter.instance, ()).at_least(
                    min(wanted, FOLDED_PARTS), deadline
                )
            yield from ((turn, start.weight, *start.laid) for start in starts)
