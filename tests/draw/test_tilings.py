"""Colourings, letters and solids."""

from itertools import product

import pytest

from gridproof import tiling
from gridproof.draw import palette, solid
from gridproof.draw.letters import PENTOMINOES, piece_letters
from gridproof.tiling import Puzzle, Shape, geometry
from tests.draw.test_puzzles import seen


def painted(answer):
    picture, (rows, columns) = seen(answer), answer.puzzle.size
    at = picture.grids(columns)[0]
    cells = product(range(rows), range(columns))
    return {
        c: (picture.paint_at(at(c[0] + 0.3, c[1] + 0.3)), picture.word_at(at(*c))) for c in cells
    }


def test_dark_cells_are_dark():
    answer = tiling.solve(Puzzle("6x6", "I4:any"))
    for (r, c), seen_there in painted(answer).items():
        assert seen_there == (palette.MUTED if answer.colouring[r][c] else palette.PAPER, None)


def test_the_checkerboard_has_as_many_dark_cells_as_its_message_says():
    answer = tiling.solve(Puzzle("4x4", "dominoes:any", holes=[(0, 0), (3, 3)]))
    assert "6 of the cells are dark" in answer.why
    assert [paint for paint, _ in painted(answer).values()].count(palette.MUTED) == 6


def test_weights_are_written_on_their_cells():
    answer = tiling.solve(Puzzle("7x7", "O4:any,###/###/###:any"))
    for (r, c), (_, word) in painted(answer).items():
        assert word.text == str(answer.colouring[r][c])


def test_of_all_pentacubes_just_the_pentominoes_have_letters():
    shapes = {((0, 0, 0),)}
    for _ in range(4):
        grown = ({*s, n} for s in shapes for cell in s for n in geometry.neighbours(cell))
        shapes = {geometry.normalised(cells) for cells in grown}
    flat = {
        way: letter
        for letter, text in PENTOMINOES.items()
        for way in geometry.orientations(geometry.lifted(Shape(text).cells, 3), "all")
    }
    for cells in (cells for cells in shapes if len(cells) == 5):
        layers = [
            [[0 if (z, y, x) in cells else None for x in range(5)] for y in range(5)]
            for z in range(5)
        ]
        assert piece_letters(layers) == {0: flat.get(cells, "A")}


@pytest.mark.parametrize(("board", "pieces"), [("3x3x3", "soma"), ("3x4x5", "pentominoes")])
def test_each_piece_slides_into_place(board, pieces):
    tiled = tiling.solve(Puzzle(board, pieces)).solution
    owners = {cube: number for number, cubes in enumerate(tiled.pieces) for cube in cubes}
    order, built = solid.assembly_order(owners), set()
    assert sorted(order) == list(range(len(tiled.pieces)))
    for cubes in map(tiled.pieces.__getitem__, order):
        paths = (
            {(z + n * a, r + n * b, c + n * d) for z, r, c in cubes for n in range(6)}
            for a, b, d in geometry.neighbours((0, 0, 0))
        )
        assert any(map(built.isdisjoint, paths))
        built.update(cubes)
    letters = piece_letters(tiled.grid)
    text = seen(tiled).text
    assert all(f"{step}. {letters[piece]}" in text for step, piece in enumerate(order, 1))


def test_the_solid_shows_the_top_the_front_and_the_right():
    letters = dict(enumerate("ABCDEFGH"))
    layers = [{(r, c): 4 * z + 2 * r + c for r in (0, 1) for c in (0, 1)} for z in (0, 1)]
    whole = solid.views(layers, dict.fromkeys(letters, palette.PAPER), letters)[0]
    words = sorted((mark.at, mark.text) for mark in whole.marks if hasattr(mark, "text"))
    assert sorted(text for _, text in words) == [*"ABBCCDDDFGHH"]
    assert [text for _, text in words[:2] + words[-2:]] == [*"CGBF"]
