"""Breaking a search into starts: a few options laid, each standing for its symmetric images."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from gridproof.core.deadline import Deadline
from gridproof.tiling.placements import Instance
from gridproof.tiling.symmetry import Symmetry, image

MAX_BRANCHINGS = 2_000  # forced moves make no new starts


class Start(NamedTuple):
    """The count of tilings is the sum, over all starts, of weight times completions."""

    laid: tuple[int, ...]
    weight: int
    group: Sequence[Symmetry]  # the symmetries that keep each option laid, or none


class Splitter:
    def __init__(self, instance: Instance, group: Sequence[Symmetry]) -> None:
        self._instance = instance
        self._most = [1] * instance.cells + [inf if n is None else n for _, n in instance.bounds]
        self._root = Start((), 1, group)

    def up_to_symmetry(self) -> list[Start]:
        """A start for each different way to lay the most confined piece, or else a first one."""
        instance, group = self._instance, self._root.group
        if len(group) < 2 or not instance.cells:
            return [self._root]
        users: dict[int, list[int]] = {
            item: []
            for item, bounds in enumerate(instance.bounds, instance.cells)
            if bounds == (1, 1)
        }
        for number, option in enumerate(instance.options):
            if option[-1] in users:
                users[option[-1]].append(number)
        keepers = {item: sum(symmetry[item] == item for symmetry in group) for item in users}
        if not (pivots := [item for item in users if keepers[item] > 1]):
            return self._at_first_cell(self._root)
        pivot = min(pivots, key=lambda item: len(users[item]) / keepers[item])
        return self._branches(self._root, pivot, users[pivot])

    def at_least(self, wanted: int, deadline: Deadline) -> list[Start]:
        """About `wanted` starts, if the search has that many."""
        starts, complete = deque(self.up_to_symmetry()), list[Start]()
        for _ in range(MAX_BRANCHINGS):
            if not starts or len(starts) + len(complete) >= wanted:
                break
            deadline.check()
            branches = self._at_first_cell(start := starts.popleft())
            (complete if branches == [start] else starts).extend(branches)
        return [*complete, *starts]

    @cached_property
    def _opening(self) -> list[list[int]]:
        opening: list[list[int]] = [[] for _ in range(self._instance.cells)]
        for number, option in enumerate(self._instance.options):
            opening[option[0]].append(number)
        return opening

    def _at_first_cell(self, start: Start) -> list[Start]:
        used = self._used(start)
        cell = next((cell for cell in range(self._instance.cells) if cell not in used), None)
        return [start] if cell is None else self._branches(start, cell, self._opening[cell])

    def _used(self, start: Start) -> Counter[int]:
        return Counter(item for number in start.laid for item in self._instance.options[number])

    def _branches(self, start: Start, item: int, numbers: Iterable[int]) -> list[Start]:
        """A start for each orbit of an item's options, under the symmetries that keep the item."""
        used = self._used(start)
        group = [symmetry for symmetry in start.group if symmetry[item] == item]
        branches = []
        for number in numbers:
            option = self._instance.options[number]
            if any(used[other] + option.count(other) > self._most[other] for other in option):
                continue
            images = [image(option, symmetry) for symmetry in group]
            if option == min(images, default=option):
                keepers = [g for g, moved in zip(group, images, strict=True) if moved == option]
                weight = start.weight * len({option, *images})
                branches.append(Start((*start.laid, number), weight, keepers))
        return branches
