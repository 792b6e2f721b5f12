"""Three ways to count an instance's tilings, and the choice among them."""

import sys
from collections.abc import Sequence
from functools import cached_property

from gridproof._native import tiling as kernel
from gridproof.core.deadline import Deadline
from gridproof.cover.search import CoverJob
from gridproof.tiling.placements import NO_BOUNDS, Instance, Reduction

WORD = 64
NO_LIMIT = 2**64 - 1


class Counter:
    """Counts by a sweep where pieces repeat, and otherwise by bitboard search or exact cover."""

    def __init__(self, instance: Instance, memory: int) -> None:
        self.instance = instance
        self._memory = memory
        self._cover: CoverJob | None = None

    def __reduce__(self) -> tuple[type["Counter"], tuple[Instance, int]]:
        return Counter, (self.instance, self._memory)

    @cached_property
    def sweeps(self) -> bool:
        """Whether the method is the sweep, which cannot be split: its gain is in what it merges."""
        instance, compiled = self.instance, self.instance.compiled
        if compiled.suits_bitboard and compiled.span > WORD:  # too wide a frontier to merge much
            return False
        if not compiled.suits_bitboard and not self._reducible:
            return True
        repeats = sum(high - 1 for _, high in instance.bounds if high)
        return NO_BOUNDS in instance.bounds or repeats > max(3, len(instance.bounds) // 2)

    def count(self, laid: Sequence[int], limit: int | None, deadline: Deadline) -> int:
        """The tilings that hold the options `laid`. It may stop once it has `limit` or more."""
        if self.sweeps and not laid:
            return self._by_sweep(limit, deadline)
        return self._by_search(laid, limit, deadline)

    def _by_search(self, laid: Sequence[int], limit: int | None, deadline: Deadline) -> int:
        if self.instance.compiled.suits_bitboard:
            return self._bitboard.count(laid, min(limit or NO_LIMIT, NO_LIMIT), deadline)
        return self._by_cover(laid, limit, deadline)

    def _by_cover(self, laid: Sequence[int], limit: int | None, deadline: Deadline) -> int:
        if self._cover is None:
            self._cover = CoverJob(Reduction(self.instance, deadline).matrix, memory=self._memory)
        return self._cover.count(tuple(laid), limit, deadline)

    def _by_sweep(self, limit: int | None, deadline: Deadline) -> int:
        try:
            return count_by_frontier(self.instance, self._memory, deadline)
        except MemoryError:
            if self.instance.cells <= WORD and self.instance.compiled.suits_bitboard:
                return self._by_search((), limit, deadline)
            megabytes = self._memory / 2**20
            raise MemoryError(f"the count needs more than the limit of {megabytes:,g} MB") from None

    @cached_property
    def _reducible(self) -> bool:
        return all(len(set(option)) == len(option) for option in self.instance.options)

    @cached_property
    def _bitboard(self) -> kernel.Bitboard:
        return kernel.Bitboard(self.instance.compiled)


def count_by_frontier(instance: Instance, memory: int, deadline: Deadline) -> int:
    return int(
        kernel.count_by_frontier(
            instance.compiled, min(memory, sys.maxsize), float("inf"), deadline
        ),
        16,
    )
