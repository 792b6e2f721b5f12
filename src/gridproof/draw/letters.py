"""The letters that name a tiling's pieces, alike in text and in pictures."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from math import dist
from string import ascii_lowercase, ascii_uppercase
from typing import Any

UNCOVERED = -1
LETTERS = ascii_uppercase + ascii_lowercase
PENTOMINOES = {
    "F": ".##/##./.#.",
    "I": "#####",
    "L": "####/#...",
    "N": "###./..##",
    "P": "###/##.",
    "T": "###/.#./.#.",
    "U": "###/#.#",
    "V": "###/#../#..",
    "W": "##./.##/..#",
    "X": ".#./###/.#.",
    "Y": "####/.#..",
    "Z": "##./.#./.##",
}

Grid = Sequence[Sequence[Any]]  # rows of piece numbers, with None off the board


def piece_letters(layers: Sequence[Grid]) -> dict[int, str]:
    """Piece 0 is A, piece 1 is B and so on, but pieces that touch never share a letter.

    Pentominoes have their own letters, unless one repeats.
    """
    beside, names = touching(layers), {}
    if len(beside) <= len(LETTERS):
        known = {_shapes([text.split("/")])["#"]: letter for letter, text in PENTOMINOES.items()}
        shapes = _shapes(layers)
        names = {number: known[shapes[number]] for number in beside if shapes.get(number) in known}
    return apart(beside, LETTERS, names if len(set(names.values())) == len(names) else {})


def _shapes(layers: Sequence[Grid]) -> dict[Any, object]:
    """For each piece of five cells, each cell's distances to the others. No move changes those."""
    pieces = defaultdict(list)
    for z, layer in enumerate(layers):
        for y, row in enumerate(layer):
            for x, piece in enumerate(row):
                pieces[piece].append((z, y, x))
    return {
        piece: tuple(sorted(tuple(sorted(round(dist(a, b) ** 2) for b in cells)) for a in cells))
        for piece, cells in pieces.items()
        if len(cells) == 5
    }


def touching(layers: Sequence[Grid]) -> dict[int, set[int]]:
    """For each piece, those that share an edge with it."""
    rows = [row for layer in layers for row in layer]
    pairs = set(chain.from_iterable(map(pairwise, rows)))
    for upper, lower in chain.from_iterable(map(pairwise, layers)):
        pairs.update(zip(upper, lower, strict=True))
    for front, back in pairwise(layers):
        pairs.update(zip(chain(*front), chain(*back), strict=True))
    beside: dict[int, set[int]] = {n: set() for n in set(chain(*rows)) - {None, UNCOVERED}}
    for one, other in pairs:
        if one in beside and other in beside:
            beside[one].add(other)
            beside[other].add(one)
    return beside


def apart(
    beside: dict[int, set[int]], marks: Sequence[str], wishes: Mapping[int, str]
) -> dict[int, str]:
    """A mark for each piece that no neighbour has: its wish, or else the next one in turn."""
    chosen: dict[int, str] = {}
    in_turn = [mark for mark in marks if mark not in set(wishes.values())]
    for number in _crowded_first(beside, len(marks)):
        taken = {chosen.get(other) for other in beside[number]}
        start = number % len(in_turn)
        choices = chain(wishes.get(number, ""), in_turn[start:], marks)
        chosen[number] = next((mark for mark in choices if mark not in taken), in_turn[start])
    return chosen


def _crowded_first(beside: dict[int, set[int]], crowd: int) -> list[int]:
    """The pieces in order, but those with more neighbours than there are marks choose first."""
    return sorted(beside, key=lambda number: (len(beside[number]) <= crowd, number))
