"""A 3D tiling as a solid, and the steps that build it.

The projection is oblique, so that rows and columns run as they do in the layers: the viewer sees
the top of layer 1, the front of the last row, and the right of the last column. Hidden faces are
left out, and the rest are painted from back to front.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise

from gridproof.draw import palette
from gridproof.draw.arranging import column, flow, labelled, padded
from gridproof.draw.figure import Figure, Lines, Mark, Pen, Point, Text
from gridproof.draw.letters import UNCOVERED
from gridproof.draw.palette import Colour
from gridproof.draw.polyforms import Layer

MOST_CUBES = 8_000  # for any view at all
MOST_STEPS = 36  # past that, a step adds several pieces
MOST_CUBES_IN_STEPS = 256
DEPTH = (0.5, 0.42)  # how far left and down a row is drawn from the one behind it

Cube = tuple[int, int, int]  # layer, row, column
Solid = dict[Cube, int]  # the piece that each cube belongs to

UP, FRONT, RIGHT = (-1, 0, 0), (0, 1, 0), (0, 0, 1)
DOWN, BACK, LEFT = (1, 0, 0), (0, -1, 0), (0, 0, -1)
FACES = {  # by direction: its share of the light, and the directions of its sides in turn
    UP: (1.0, (BACK, RIGHT, FRONT, LEFT)),
    FRONT: (0.9, (UP, RIGHT, DOWN, LEFT)),
    RIGHT: (0.78, (UP, BACK, DOWN, FRONT)),
}


def views(
    layers: list[Layer], colours: Mapping[int, Colour], letters: Mapping[int, str]
) -> list[Figure]:
    """The finished solid; and for a small one, each piece above the place where it goes."""
    solid = {
        (z, r, c): piece
        for z, layer in enumerate(layers)
        for (r, c), piece in layer.items()
        if piece != UNCOVERED
    }
    if not 0 < len(solid) <= MOST_CUBES:
        return []
    reach = 1 + max(map(max, solid))
    figures = [_drawn(solid, solid, min(40, 360 / reach), colours, letters)]
    if len(solid) <= MOST_CUBES_IN_STEPS:
        figures.append(_steps(solid, min(22, 130 / reach), colours, letters))
    return figures


def _steps(
    solid: Solid, side: float, colours: Mapping[int, Colour], letters: Mapping[int, str]
) -> Figure:
    order = assembly_order(solid)
    batch = -(-len(order) // MOST_STEPS)
    hands, stages = [], []
    for start in range(0, len(order), batch):
        new, built = order[start : start + batch], set(order[: start + batch])
        own = {piece: colours[piece] for piece in new}
        hand = {cube: piece for cube, piece in solid.items() if piece in own}
        hands.append(_drawn(hand, hand, side, own, {}))
        stage = {cube: piece for cube, piece in solid.items() if piece in built}
        label = f"{len(hands)}. {' '.join(letters[piece] for piece in new)}"
        stages.append(labelled(_drawn(stage, solid, side, own, {}), label))
    height = max(hand.height for hand in hands)
    steps = [
        column([padded(hand, stage.width, height), stage], 6)
        for hand, stage in zip(hands, stages, strict=True)
    ]
    return flow(steps, 900, 20)


def assembly_order(solid: Solid) -> list[int]:
    """The pieces from the bottom up, so that each slides into place if that can be done.

    It takes the solid apart: always the highest piece that can slide away, upwards if any can.
    Pieces that lock each other are taken as if they could.
    """
    left, pieces = dict(solid), defaultdict(list)
    for cube, piece in sorted(solid.items()):
        pieces[piece].append(cube)
    reach, order = 1 + max(map(max, solid)), []

    def slides(piece: int, way: Cube) -> bool:
        path = (_moved(cube, way, n) for n in range(1, reach) for cube in pieces[piece])
        return all(left.get(cube, piece) == piece for cube in path)

    while pieces:
        highest = sorted(
            pieces, key=lambda piece: (pieces[piece][-1][0], pieces[piece][0][0], -piece)
        )
        ways = (UP, FRONT, RIGHT, BACK, LEFT, DOWN)
        order.append(next((p for way in ways for p in highest if slides(p, way)), highest[0]))
        for cube in pieces.pop(order[-1]):
            del left[cube]
    return order[::-1]


def _moved(cube: Cube, way: Cube, steps: int = 1) -> Cube:
    return cube[0] + steps * way[0], cube[1] + steps * way[1], cube[2] + steps * way[2]


def _drawn(
    solid: Solid,
    frame: Solid,
    side: float,
    colours: Mapping[int, Colour],
    letters: Mapping[int, str],
) -> Figure:
    """Some cubes, in a figure that has room for `frame`. Pieces without a colour are pale."""
    xs, ys = zip(*((c - DEPTH[0] * r, z + DEPTH[1] * r) for z, r, c in frame), strict=True)
    left, top = min(xs) - (1 + DEPTH[0]) / 2, min(ys) - (1 + DEPTH[1]) / 2

    def point(cube: Cube, *ways: Cube) -> Point:
        """Where the point is that lies half a cube from a centre, in each of some directions."""
        z, r, c = (own + sum(steps) / 2 for own, *steps in zip(cube, *ways, strict=True))
        return (c - DEPTH[0] * r - left) * side, (z + DEPTH[1] * r - top) * side

    marks: list[Mark] = []
    for cube in sorted(solid, key=lambda cube: (cube[1], -cube[0], cube[2])):
        piece = solid[cube]
        for facing, (light, sides) in FACES.items():
            if _moved(cube, facing) in solid:
                continue
            corners = [point(cube, facing, *pair) for pair in pairwise((sides[-1], *sides))]
            edges = zip(sides, pairwise((*corners, corners[0])), strict=True)
            rim = [
                ends
                for way, ends in edges
                if solid.get(beside := _moved(cube, way)) != piece
                or _moved(beside, facing) in solid
            ]
            fill = palette.shaded(colours.get(piece, palette.BOARD), light)
            marks.append(Lines([corners], Pen(palette.shaded(fill, 0.85), side / 40), fill))
            marks += [Lines(rim, Pen(palette.INK, side / 20))] if rim else []
            if letters and side >= 18:
                marks.append(Text(point(cube, facing), letters[piece], side * 0.3))
    width, height = max(xs) - min(xs) + 1 + DEPTH[0], max(ys) - min(ys) + 1 + DEPTH[1]
    return Figure(width * side, height * side, marks)
