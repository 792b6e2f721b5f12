"""Find and count the tilings of a 2D or 3D board, or say why there is none. See docs/tilings.md."""

from typing import TYPE_CHECKING

from gridproof.core.lazy import exports

if TYPE_CHECKING:
    from gridproof.core.results import Count
    from gridproof.tiling.answers import Answer, Status, Tiling
    from gridproof.tiling.geometry import Moves
    from gridproof.tiling.listing import count_polyominoes, polyominoes
    from gridproof.tiling.obstacles import Reason
    from gridproof.tiling.puzzle import Puzzle
    from gridproof.tiling.shape import Shape
    from gridproof.tiling.solver import count, solutions, solve

__all__ = [
    "Answer",
    "Count",
    "Moves",
    "Puzzle",
    "Reason",
    "Shape",
    "Status",
    "Tiling",
    "count",
    "count_polyominoes",
    "polyominoes",
    "solutions",
    "solve",
]
__getattr__, __dir__ = exports(__name__)
