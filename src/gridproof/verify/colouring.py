"""Colouring arguments: each cell has a weight, and the pieces cannot cover the board's total."""

from collections.abc import Iterable
from math import gcd
from typing import NamedTuple


class Share(NamedTuple):
    """What one piece adds to the total: from `low` to `high` copies, each with one of `totals`."""

    low: int
    high: int
    totals: set[int]


def rules_out(total: int, shares: Iterable[Share]) -> bool:
    """Whether `total` is too small or too large for the shares, or has the wrong remainder.

    Begin with the fewest copies, each at its least total. To move a copy adds a difference of two
    of its totals, and a further copy adds a total. So all sums agree modulo the gcd of those.
    """
    first = least = most = step = 0
    for low, high, totals in shares:
        if high and totals:  # otherwise no tiling has a copy
            lightest, heaviest = min(totals), max(totals)
            first += low * lightest
            least += min(low * lightest, high * lightest)
            most += max(low * heaviest, high * heaviest)
            step = gcd(step, *(other - lightest for other in totals), lightest if low < high else 0)
    return not least <= total <= most or (step > 0 and (total - first) % step != 0)
