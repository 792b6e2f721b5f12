"""The four kinds of constraint that a problem is made of.

Cells count from 0, and digits from 1 to `size`. A mask has bit d - 1 for the digit d. `culprits`
takes each cell's digit, or 0 for a blank, and gives the filled cells that break the constraint
whatever goes into the blanks; or None if it can still hold.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from gridproof.core.errors import InputError

MAX_STATES = 10_000
DEAD = -1  # where an automaton goes on a digit that it refuses

State = TypeVar("State", bound=Hashable)
Moves = tuple[tuple[int, ...], ...]


class Distinct(NamedTuple):
    """The cells hold different digits."""

    cells: tuple[int, ...]

    def culprits(self, held: bytes, size: int) -> list[int] | None:
        digits = [held[cell] for cell in self.cells]
        return [c for c in _filled(held, self.cells) if digits.count(held[c]) > 1] or None


class Sum(NamedTuple):
    """The digits, each times its weight, add up to the total. No cell stands twice."""

    cells: tuple[int, ...]
    weights: tuple[int, ...]
    total: int

    def culprits(self, held: bytes, size: int) -> list[int] | None:
        """Bounded subset sum. Bit n of `reached`: the blanks can exceed their least sum by n."""
        excess, steps = self.total, Counter[int]()
        for cell, weight in zip(self.cells, self.weights, strict=True):
            if held[cell]:
                excess -= weight * held[cell]
            else:
                excess -= min(weight, weight * size)
                steps[abs(weight)] += size - 1
        reached = 1
        for step, left in steps.items():
            while left:  # some of the halves add up to any number of steps
                half = (left + 1) // 2
                reached |= reached << step * half
                left -= half
        return None if excess >= 0 and reached >> excess & 1 else _filled(held, self.cells)


class Table(NamedTuple):
    """While the first cell holds d, the second holds a digit of the mask `supports[d - 1]`."""

    first: int
    second: int
    supports: tuple[int, ...]

    @property
    def cells(self) -> tuple[int, ...]:
        return self.first, self.second

    def culprits(self, held: bytes, size: int) -> list[int] | None:
        seconds = mask_of(_choices(held[self.second], size))
        holds = any(self.supports[d - 1] & seconds for d in _choices(held[self.first], size))
        return None if holds else _filled(held, self.cells)


class Automaton(NamedTuple):
    """A DFA accepts the digits, in order. It starts in 0, and goes to `moves[state][d - 1]`."""

    cells: tuple[int, ...]
    moves: Moves
    accepting: frozenset[int]

    def culprits(self, held: bytes, size: int) -> list[int] | None:
        states, is_settled = {0}, False
        for digit in (held[cell] for cell in self.cells):
            if digit or not is_settled:  # once a blank changes nothing, neither does the next
                digits = _choices(digit, size)
                reached = {self.moves[state][d - 1] for state in states for d in digits} - {DEAD}
                states, is_settled = reached, not digit and reached == states
        return None if states & self.accepting else _filled(held, self.cells)


class Allowed(NamedTuple):
    """The cell holds a digit of the mask. The search takes these as its first candidates."""

    cell: int
    mask: int

    @property
    def cells(self) -> tuple[int, ...]:
        return (self.cell,)

    def culprits(self, held: bytes, size: int) -> list[int] | None:
        holds = self.mask & mask_of(_choices(held[self.cell], size))
        return None if holds else _filled(held, self.cells)


Constraint = Distinct | Sum | Table | Automaton
Condition = Constraint | Allowed


def separated(
    conditions: Iterable[Condition], candidates: Iterable[int]
) -> tuple[list[Constraint], list[int]]:
    """The constraints among the conditions, and those of the candidates that the others allow."""
    constraints, masks = [], [*candidates]
    for condition in conditions:
        if isinstance(condition, Allowed):
            masks[condition.cell] &= condition.mask
        else:
            constraints.append(condition)
    return constraints, masks


def mask_of(digits: Iterable[int]) -> int:
    mask = 0
    for digit in digits:
        mask |= 1 << digit - 1
    return mask


def digits_of(mask: int) -> list[int]:
    return [digit for digit in range(1, mask.bit_length() + 1) if mask >> digit - 1 & 1]


def weighted_sum(terms: Iterable[tuple[int, int]], total: int) -> list[Sum]:
    """The sum of these cells, each with its weight. A cell may come more than once."""
    weights: dict[int, int] = {}
    for cell, weight in terms:
        weights[cell] = weights.get(cell, 0) + weight
    kept = {cell: weight for cell, weight in weights.items() if weight}
    return [Sum(tuple(kept), tuple(kept.values()), total)] if kept else []


def fixed_sum(cells: Sequence[int], total: int) -> list[Sum]:
    return equal_sums(cells, (), total)


def equal_sums(left: Sequence[int], right: Sequence[int], excess: int = 0) -> list[Sum]:
    """The cells on the left add up to as much as those on the right, and the `excess`."""
    cells, weights = (*left, *right), (1,) * len(left) + (-1,) * len(right)
    if 0 < len(cells) == len(set(cells)):
        return [Sum(cells, weights, excess)]
    return weighted_sum(zip(cells, weights, strict=True), excess)


def tables(
    pairs: Iterable[tuple[int, int]], size: int, allows: Callable[..., object], *numbers: Hashable
) -> list[Table | Allowed]:
    """One relation on the digits of each pair of cells: `allows(a, b, *numbers)`."""
    supports, repeatable = _relation(size, allows, numbers)
    return [
        Allowed(first, repeatable) if first == second else Table(first, second, supports)
        for first, second in pairs
    ]


@lru_cache
def _relation(
    size: int, allows: Callable[..., object], numbers: tuple[Hashable, ...]
) -> tuple[tuple[int, ...], int]:
    """A table's supports, and the mask of the digits that go with themselves."""
    digits = range(1, size + 1)
    supports = [sum([1 << b - 1 for b in digits if allows(a, b, *numbers)]) for a in digits]
    return tuple(supports), sum(mask & 1 << n for n, mask in enumerate(supports))


def explore(
    start: State,
    step: Callable[[State, int], State | None],
    accepts: Callable[[State], object],
    size: int,
    length: int,
) -> tuple[Moves, frozenset[int]]:
    """A DFA's moves and accepting states, by breadth-first search, for words of this length.

    `step` gives the state after a digit, or None to refuse the digit.
    """
    numbers, queue, moves = {start: 0}, [(start, 0)], []
    for state, depth in queue:
        targets = [DEAD] * size
        for digit in range(1, size + 1) if depth < length else ():
            if (target := step(state, digit)) is not None:
                targets[digit - 1] = numbers.setdefault(target, len(numbers))
                if len(numbers) > len(queue):
                    queue.append((target, depth + 1))
        if len(numbers) > MAX_STATES:
            raise InputError(f"the automaton is past the limit of {MAX_STATES:,} states")
        moves.append(tuple(targets))
    return tuple(moves), frozenset(number for state, number in numbers.items() if accepts(state))


def _choices(digit: int, size: int) -> Sequence[int]:
    return (digit,) if digit else range(1, size + 1)


def _filled(held: bytes, cells: Iterable[int]) -> list[int]:
    return [cell for cell in cells if held[cell]]
