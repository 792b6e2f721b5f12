"""Why a deduction holds: words, and what to mark on the grid."""

from collections.abc import Sequence
from typing import NamedTuple

from gridproof.sudoku.techniques.geometry import Candidate, Cells, Digits, Unit

Scope = Sequence[tuple[Cells, Digits]]


class Link(NamedTuple):
    """Strong: if `start` is false, `end` is true. Weak: if `start` is true, `end` is false."""

    start: Candidate
    end: Candidate
    strong: bool


class Reason(NamedTuple):
    text: str  # leads up to the conclusion: it will be followed by ", so …"
    pattern: Sequence[Candidate]
    scope: Scope  # where it relies on there being no candidates but those in the position
    units: Sequence[Unit] = ()
    links: Sequence[Link] = ()
    details: Sequence[str] = ()
