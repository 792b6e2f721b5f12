"""The board and its layout: what builds one, and what is refused."""

import copy
import pickle

import numpy as np
import pytest

from gridproof import InputError
from gridproof.sudoku import Board
from gridproof.sudoku.formats.values import board_from
from tests.reference.boards import BOXES, FOUR, PUZZLES, REGIONS, SIX, patterned, see_each_other

A = PUZZLES[0]
FLAT = [int(symbol) for symbol in A.replace(".", "0")]
ROWS = [FLAT[at : at + 9] for at in range(0, 81, 9)]
REGION_ROWS = [REGIONS[at : at + 6] for at in range(0, 36, 6)]


class Frame:
    """Like a pandas DataFrame, it gives an array but no list."""

    def to_numpy(self):
        return np.array(ROWS)


SPELLINGS = {
    "text": f" {A}\n",
    "board": Board(A),
    "flat list": FLAT,
    "nested lists": ROWS,
    "nested tuples": tuple(map(tuple, ROWS)),
    "rows of text": [A[at : at + 9] for at in range(0, 81, 9)],
    "characters": [list(A[at : at + 9]) for at in range(0, 81, 9)],
    "empty strings": [[str(n or "") for n in row] for row in ROWS],
    "None": [[n or None for n in row] for row in ROWS],
    "cell values": bytes(FLAT),
    "array": np.array(ROWS),
    "flat array": np.array(FLAT, np.uint8),
    "array by columns": np.asfortranarray(ROWS),
    "list of arrays": list(np.array(ROWS)),
    "data frame": Frame(),
    "single floats": [np.float32(n or "nan") for n in FLAT],
    "floats and NaN": np.where(np.array(ROWS) > 0, ROWS, np.nan),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_board(spelling):
    board = Board(SPELLINGS[spelling])
    assert (str(board), board.rows(), board.cells) == (A, ROWS, bytes(FLAT))


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (A[1:], "^found 80 cells, expected 81"),
        (A[:-1] + "z", "r9c9 is 'z', expected 1 to 9 or a blank"),
        (f"{A}\n{A}", "line 2: found a second puzzle"),
        ("", "found no puzzle"),
        ([], "found 0 cells, expected 81"),
        (ROWS[:8], "found 8 rows of 9 cells"),
        ([*ROWS[:8], ROWS[8][:8]], "row 9 has 8 cells, expected 9"),
        ([*ROWS[:8], 7], "row 9 is 7, expected 9 cells"),
        (np.zeros((1, 9, 9), int), "found 1 rows of 9 cells"),
        *(([bad, *FLAT[1:]], "r1c1 is ") for bad in (10, -1, 256, 2**70, 1.5, "a", {}, np.inf)),
        (A.encode(), "bytes hold the values of cells"),
        (np.array(ROWS) > 0, "found true and false"),
        (None, "expected text, lists or an array"),
        (int(A.replace(".", "0")), "expected text, lists or an array"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_says_why(board, cause):
    with pytest.raises(InputError, match=cause):
        Board(board)


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ({"size": 17}, "the size must be from 4 to 16, or 25, not 17"),
        ({"size": "6"}, "the size must be"),
        ({"size": 9}, "found 36 cells, expected 81"),
        ({"rules": ["nabner"]}, "unknown rule 'nabner'"),
        ({"rules": [["diagonal"]]}, "unknown rule"),
        ({"regions": REGIONS[1:]}, "the regions label 35 cells, expected 36"),
        ({"regions": "2" + REGIONS[1:]}, "region '2' covers 7 cells, expected 6"),
        ({"regions": [1, "a"] * 18}, "all whole numbers or all text"),
        ({"regions": "aabbaabbccddccdd"}, "found 36 cells, expected 16"),
    ],
)
def test_a_bad_shape_says_why(shape, cause):
    with pytest.raises(InputError, match=cause):
        Board(SIX[0], **shape)


@pytest.mark.parametrize(
    "regions",
    [
        REGION_ROWS,
        "sep=,\nMy regions,,\n" + "\n".join(map(",".join, REGION_ROWS)),
        "# the map\n" + "\n".join(" | ".join(row) for row in REGION_ROWS),
        REGIONS.translate(str.maketrans("123456", "aBcdef")),
        np.array([int(label) - 1 for label in REGIONS]).reshape(6, 6),
        ",".join(str(int(label) + 7) for label in REGIONS),
    ],
)
def test_regions_may_have_any_labels(regions):
    assert Board(SIX[0], regions=regions).question()["regions"] == REGIONS


@pytest.mark.parametrize(
    ("size", "diagonal", "regions"),
    [*((size, size < 16, None) for size in BOXES), (9, False, None), (6, True, REGIONS)],
)
def test_units_join_the_cells_that_see_each_other(size, diagonal, regions):
    board = Board(patterned(size), rules=["diagonal"] * diagonal, regions=regions)
    for cell in range(0, size * size, 1 + size // 4):
        peers = {peer for unit in board.units if cell in unit.cells for peer in unit.cells}
        seen = {b for b in range(size * size) if see_each_other(cell, b, size, diagonal, regions)}
        assert peers - {cell} == seen


@pytest.mark.parametrize(
    "board", [Board(A), Board(FOUR[0], rules="diagonal"), Board(SIX[0], regions=REGIONS)], ids=str
)
def test_a_board_is_a_value(board):
    copies = [eval(repr(board)), pickle.loads(pickle.dumps(board)), copy.deepcopy(board)]
    assert {board, Board(board), *copies} == {board}
    assert board != str(board)
    with pytest.raises(AttributeError):
        board.cells = bytes(81)


def test_rules_are_part_of_a_board():
    jigsaw = Board(SIX[0], regions=REGIONS)
    assert jigsaw != Board(SIX[0])
    assert Board(jigsaw, rules=["diagonal"]) == Board(SIX[0], rules=["diagonal"], regions=REGIONS)
    with pytest.raises(InputError, match="own regions differ"):
        Board(jigsaw, regions="".join(sorted(REGIONS)))


@pytest.mark.parametrize("blank", [".", "0", "_"])
@pytest.mark.parametrize("first", ["9", "8", "0", ".", "A", " ", "é", "٣", "\ud800"])
def test_the_short_cut_for_a_plain_line_agrees_with_the_reader(first, blank):
    def outcome(read):
        try:
            board = read(first + "12345678".ljust(80, blank))
        except InputError as error:
            return str(error)
        return board, board.alphabet, board.about, str(board), "; ".join(board.lines())

    assert outcome(Board) == outcome(board_from)


def test_a_pickled_layout_leaves_its_hash_behind():
    layout = Board.empty(rules=["anti-knight"]).layout
    assert hash(layout) == hash((9, ("anti-knight",)))
    assert b"_hash" not in pickle.dumps(layout)
    assert pickle.loads(pickle.dumps(layout)) == layout
