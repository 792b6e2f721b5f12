"""Magic stars: put 1 to 2n on a star of n points so that each line of four sums to 4n + 2."""

from typing import TYPE_CHECKING

from gridproof.core.lazy import exports

if TYPE_CHECKING:
    from gridproof.core.results import Count
    from gridproof.star.booklet import book
    from gridproof.star.counter import count
    from gridproof.star.generator import generate
    from gridproof.star.model import Star, check
    from gridproof.star.reader import read
    from gridproof.star.solver import Answer, Status, solve

__all__ = [
    "Answer",
    "Count",
    "Star",
    "Status",
    "book",
    "check",
    "count",
    "generate",
    "read",
    "solve",
]
__getattr__, __dir__ = exports(__name__)
