"""Richard's side: the three plain reasons why a piece is part of no tiling."""

from collections.abc import Iterator
from itertools import count, islice
from math import isqrt

from gridproof.core.deadline import Deadline
from gridproof.omino.decision import Placement, Reason
from gridproof.omino.game import Game, Orientation
from gridproof.tiling.geometry import Cells
from gridproof.tiling.shape import Shape

SMALLEST_WITH_HOLE = 7
FEW_PLACEMENTS = 12


def holed_piece(x: int) -> Shape:
    """A block, less its first cell and the one diagonally inside that:

    .##
    #.#
    ###
    """
    width = isqrt(x + 2)
    block = (divmod(place, width) for place in count())
    return Shape(islice((cell for cell in block if cell not in ((0, 0), (1, 1))), x))


def plain_reason(game: Game, piece: Shape, deadline: Deadline) -> Reason | None:
    """Why the piece wins, if that can be seen without trying to tile."""
    if game.area % game.x:
        return Reason.AREA
    ways = game.fitting(piece)
    if not ways:
        return Reason.FIT
    if hole(ways[0]) or _always_strands(game, piece, deadline):
        return Reason.STRANDS
    return None


def hole(piece: Orientation) -> Cells:
    """Cells that the piece encloses, and whose number X does not divide; or none."""
    framed = Game(len(piece.cells), piece.rows + 2, piece.columns + 2)
    empty = framed.board ^ framed.bits((r + 1, c + 1) for r, c in piece.cells)
    outside = framed.first_region(empty)
    return tuple((r - 1, c - 1) for r, c in framed.cells(framed.stranded(empty ^ outside)))


def _always_strands(game: Game, piece: Shape, deadline: Deadline) -> bool:
    """For a piece without such a hole, so that it can strand a region only against an edge."""
    for way in game.fitting(piece):
        if way.rows + 2 <= game.rows and way.columns + 2 <= game.columns:
            return False  # it can lie clear of every edge
    small = _shortened(game, max(piece.size) + game.x + 1)
    for placement in small.placements(piece):
        deadline.check()
        if not small.stranded(small.board ^ placement):
            return False
    return True


def _shortened(game: Game, enough: int) -> Game:
    """The board with multiples of X cut from its sides, as long as `enough` is left of them.

    Cutting X lines out of a margin beside a piece changes no region's size modulo X. So a piece
    strands here just as it does there, if there is room for margins of every thickness modulo X.
    """
    sides = (min(side, enough + (side - enough) % game.x) for side in (game.rows, game.columns))
    return Game(game.x, *sides)


def strandings(game: Game, piece: Shape) -> Iterator[Placement]:
    """The placements of a piece that always strands, one for each set of mirror images.

    Only the first few are true to a long board: they lie at its near end, with what they strand.
    """
    game = _shortened(game, 2 * (max(piece.size) + FEW_PLACEMENTS + 1))
    seen = set()
    for placement in game.placements(piece):
        if placement not in seen:
            cells = game.cells(placement)
            seen |= game.mirror_images(cells)
            yield Placement(cells, game.cells(game.stranded(game.board ^ placement)))
