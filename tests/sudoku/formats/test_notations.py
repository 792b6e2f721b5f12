"""The notations of other programs, and the text of our own rules."""

import csv
import io
import json
from urllib.parse import quote

import pytest
from lzstring import LZString

from gridproof import InputError, sudoku
from gridproof.sudoku import Board, rules
from gridproof.sudoku.formats import fpuzzles, lz_string
from gridproof.sudoku.rules.parsing import parse_rule

EMPTY = "." * 16
Table = rules.Table
THREE = ["r1c1 r2c2", "r1c1 r3c3", "r2c2 r3c3"]
PAIRS = [(1, 3), (1, 4), (2, 1), (2, 2), (2, 3), (2, 4), (3, 1)]  # the bits of 8H: 60 and 7


def fpuzzle(size=4, cells=(), **members):
    grid = [[dict(cells).get((r, c), {}) for c in range(1, size + 1)] for r in range(1, size + 1)]
    return json.dumps({"size": size, "grid": grid, **members})


def board(*lines, cells=EMPTY, **options):
    return Board(cells, rules=lines, **options)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (".Shape~4x4.~R1C2_3~R4C4_1_2", board("candidates 1 2 r4c4", cells=".3" + EMPTY[2:])),
        (".Shape~4x4.Diagonal~1.AntiKing", board("positive-diagonal", "anti-king")),
        (".Shape~4x4.Cage~0~R1C1~R2C3", board("cage r1c1 r2c3")),
        (".Shape~4x4.Cage~4~R1C1~R1C2~R1C1", board("cage r1c1 r1c2", "sum 4 r1c1 r1c2 r1c1")),
        (".Shape~4x4.LittleKiller~5~R4C3", board("little-killer 5 r4c3 r3c4")),
        (".Shape~4x4.XSum~R2~~3", board("x-sum 3 r2c4-r2c1")),
        (".Shape~4x4.Sandwich~5~R1.Sandwich~0~R1", board("sandwich 0 r1c1-r1c4")),
        (".Shape~4x4.XSum~R2~1~3.XSum~R2~7~", board("x-sum 7 r2c1-r2c4", "x-sum 3 r2c4-r2c1")),
        (".Shape~4x4.Quad~R1C1~1.Quad~R1C1~2~3", board("quad 2 3 r1c1 r1c2 r2c1 r2c2")),
        (".Shape~4x4.Whisper~R1C1~R1C2", board("whisper 5 r1c1 r1c2")),
        (".Shape~4x4.V~R1C1~R1C2~R2C2", board("v r1c1 r1c2", "v r1c2 r2c2")),
        (".Shape~4x4.PillArrow~2~R1C2~R1C1~R2C1", board("pill r1c1 r1c2 r2c1")),
        (".Shape~4x4.NoBoxes.Jigsaw~0001021122312333", board(regions="aaabacbbccdbcddd")),
        ("https://example.org/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.Windoku", board("windoku")),
        ("2x2:d:k:768:768:" + "0:" * 14, board("diagonal", "cage 3 r1c1 r1c2")),
        (fpuzzle(nonconsecutive=True, thermometer=[]), board("non-consecutive")),
        (fpuzzle(cells={(1, 1): {"value": 2, "given": True}}), board(cells="2" + EMPTY[1:])),
        (fpuzzle(sandwichsum=[{"cell": "R5C2", "value": "0"}]), board("sandwich 0 r4c2-r1c2")),
        (fpuzzle(whispers=[{"lines": [["R1C1", "R1C2"]]}]), board("whisper 2 r1c1 r1c2")),
        (".Shape~4x4.BinaryX~8H~_x~R1C1~R2C2~R3C3", board(*(Table(p, 4, PAIRS) for p in THREE))),
        (".Shape~4x4.AntiKing; cage 3 r1c1 r1c2;", board("anti-king", "cage 3 r1c1 r1c2")),
        ("https://[x/Interactive-Sudoku-Solver/?q=.Shape~4x4#top", board()),
        (fpuzzle(lockout=[{"lines": [["R1C1", "R1C2"]]}]), board("lockout 2 r1c1 r1c2")),
        (".Shape~4x4.Lockout~3~R1C1~R1C2", board("lockout 3 r1c1 r1c2")),
        (fpuzzle(7), Board("." * 49, size=7)),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_a_notation_means(text, expected):
    assert Board(text) == expected


@pytest.mark.parametrize(
    "form",
    [
        "https://www.f-puzzles.com/?load={}",
        "f-puzzles.com/?load={}&utm_source=x",
        "https://sudokupad.app/fpuzzles{}?setting-nogrid=1",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{}",
        "fpuzzles{}",
        "sudokupad://fpuzzles{}",
        "sudokupad://puzzle/fpuz{}",
        "<HTTPS://F-Puzzles.com/?load={}>",
        "[A puzzle](https://sudokupad.app/fpuz{})",
        "https://f-puzzles.com/?load={}&amp;a=1; anti-knight",
    ],
)
def test_links(form):
    packed = LZString.compressToBase64(fpuzzle(antiknight=True, title="Hi?~" * 40 + "ÿþ" * 9))
    assert {"+", "/"} < set(packed)
    for spelling in packed, quote(packed), quote(quote(packed)), packed.replace("/", "-"):
        assert Board(form.format(spelling)) == board("anti-knight")


@pytest.mark.parametrize("text", [".AntiKing.Cage~3~R1C1~R1C2.~R5C5_1_2", ".Shape~6x6.~R1C1_6"])
def test_a_lone_string_of_iss_is_read_as_in_a_file(text):
    (listed,) = sudoku.read(io.StringIO(text), rules=["diagonal"])
    alone = Board(text, rules=["diagonal"])
    assert (alone, alone.origin) == (listed, listed.origin)


def test_a_tilde_among_blanks_is_no_string_of_iss():
    with pytest.raises(InputError, match="r7c3 is '~'"):
        Board("." * 56 + "~" + "." * 24)


def test_words_after_a_link_are_not_dropped():
    link = fpuzzles.link_to(fpuzzle(title="Hi?~" * 40 + "ÿþ" * 9))
    assert Board(link.replace("+", " ")) == board()
    assert Board(f"{link}; anti-king") == board("anti-king")
    assert Board(f"{link} by me").unread == ("'by me', after the link",)
    with pytest.raises(InputError, match="put a semicolon"):
        Board(f"{link} anti-king")


def test_iss_numbers_its_lines_in_decimal_and_its_cells_with_letters():
    text = ".Shape~12x12.Sandwich~20~C10.XSum~R12~~9.Thermo~RaCb~RaCc"
    lines = ["sandwich 20 r1c10-r12c10", "x-sum 9 r12c12-r12c1", "thermo r10c11 r10c12"]
    assert Board(text) == board(*lines, cells="." * 144)
    assert sudoku.convert(text, "iss") == text


def test_a_second_clue_at_one_spot_is_written_so_that_iss_keeps_it():
    both = board("quad 1 r2c2 r2c3 r3c2 r3c3", "quad 2 r2c2 r2c3 r3c2 r3c3")
    text = sudoku.convert(both, "iss")
    assert text.count("Quad~") == 1
    assert sudoku.count(text) == sudoku.count(both) < sudoku.count(board(both.rules[0]))


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("between r1c1 r1c2 r2c2 r1c2 r1c3", ".Between~R1C1~R1C2~R2C2~R1C3"),
        ("skyscraper 5 r1c1-r1c4", ".NFA~"),
        ("cage 99 r1c1", ".Sum~5~R1C1"),
    ],
)
def test_what_iss_would_hang_on_or_miscount_is_written_as_an_equivalent(line, written):
    text = sudoku.convert(board(line), "iss")
    assert written in text
    assert sudoku.count(text) == sudoku.count(board(line))


def test_a_between_line_through_its_own_end_is_not_written_for_iss():
    with pytest.raises(InputError, match="cannot state the rule 'between"):
        sudoku.convert(board("between r1c1 r1c2 r1c1 r2c1"), "iss")


def test_lines_of_iss_are_one_puzzle_only_with_one_shape_and_one_line_of_givens():
    shape, givens, thermo = ".Shape~4x4", ".~R1C1_1~R1C2_2", ".Thermo~R2C1~R2C2"
    assert Board(f"{shape}\n{givens}") == board(cells="12" + EMPTY[2:])
    for lines in [givens, givens.replace("R1", "R3"), thermo], [shape, thermo, shape, ".AntiKing"]:
        with pytest.raises(InputError, match="--format iss"):
            Board("\n".join(lines))


def test_the_key_of_an_nfa():
    """ISS counts as many solutions for this string."""
    text = ".Shape~4x4.NFA~SMv4KfFPE4Y~_slow-thermo~R2C1~R1C2~R2C3"
    slow = board("slow-thermo r2c1 r1c2 r2c3")
    assert sudoku.convert(slow, "iss") == text
    assert sudoku.count(text) == sudoku.count(slow) == 96


def test_a_killer_of_pointers():
    rows = "A<<3<j<<<" + "^`'0<^<<<" + "j<<<<<<<<" * 7
    first, second, _, free, *_ = Board(rows).rules
    assert first == rules.Cage("r1c1-r1c3 r2c1 r2c2", 10)
    assert (second, free) == (rules.Cage("r1c4 r1c5 r2c3", 3), rules.Cage("r2c4 r2c5"))
    with pytest.raises(InputError, match="from r1c1 lead to no sum"):
        Board("><" + rows[2:])


def test_a_puzzle_as_text_keeps_its_rules_and_a_solution_is_its_digits():
    for puzzle in board("anti-knight", "cage 3 r1c1 r1c2"), Board("." * 49, size=7):
        assert Board(str(puzzle)) == puzzle
        assert str(sudoku.solve(puzzle).solution).isdecimal()
    assert str(board("diagonal")) == f"{EMPTY}; diagonal"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".Shape~4x4.SumLine~4~R1C1~R1C2", "unknown rule 'SumLine'"),
        (".Sum~0_=_1_-1~R1C1~R1C2", "coefficients"),
        (".NFA~SM~_x~R1C1", "its key is cut short"),
        (".NFA~SMv4KfFPE4Y" + "~_~R1C1" * 20_001, "past the limit of 200,000 moves"),
        (".NFA~CMv4~_x~R1C1", "only a packed NFA"),
        (".Shape~4x6.~R1C1_1", "not a square"),
        (".Shape~4x4.Thermo~R1C1~R5C1", "'R5C1' is no cell of a 4×4 board"),
        (".Cage~R1C1~R1C2", "its number is missing"),
        (".~R1C1_0", "digits go from 1 to 9"),
        ("3x3::k:768:768:", "found 2 cells, expected 81"),
        (fpuzzle(nabner=[{"lines": [["R1C1", "R1C2"]]}]), "'nabner': unknown rule"),
        (fpuzzle(ratio=[{"cells": ["R1C1", "R1C2"], "value": "<5"}]), "'<5' is no number"),
        (fpuzzle(killercage=[{"cells": ["R1C1"], "unique": False}]), "unknown member 'unique'"),
        (fpuzzle(negative=["quad"]), "unknown negative rule 'quad'"),
        (fpuzzle(title=1).replace('e": 1', 'e": ' + "9" * 5000), "damaged"),
        ("https://sudokumaker.app/?puzzle=N4IgZg9g", "Sudoku Maker, which is not read"),
        (fpuzzle(arrow=[7]), "does not have the form"),
        (fpuzzle(cells={(1, 1): {"region": 1}}), "region 2 covers 5 cells"),
        ("https://f-puzzles.com/?id=yabc1234", "copy the long link"),
        ("https://sudokupad.app/a1b2c3d4e5", "nothing is fetched"),
        ("https://sudokupad.app/scf" + "N4Ig" * 20, "compact form, scf"),
        (fpuzzles.link_to(fpuzzle())[:-20], "damaged or cut short"),
        ("fpuzzlesN4Ig" + "A" * lz_string.MAX_LINK, "past the limit"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_not_understood_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        Board(text)


@pytest.mark.parametrize("to", ["text", "iss", "fpuzzles"])
def test_a_converted_list_gives_the_same_answers(cli, to):
    puzzles = [
        *sudoku.generate(seed=1, size=6, killer=True),
        *sudoku.generate(seed=1, size=7, jigsaw=True),
        *sudoku.generate(seed=1),
    ]
    converted = cli("sudoku", "convert", "--to", to, stdin="\n".join(map(str, puzzles))).out
    solutions = "".join(f"{puzzle.solution}\n" for puzzle in puzzles)
    assert cli("sudoku", "solve", stdin=converted) == (0, solutions, "")


@pytest.mark.parametrize(
    "line",
    [
        "killer 3 r1c3 r1c4 # top",
        "Killer Cage: R1C3, R1C4 = 3",
        "CAGE\t3 r1c3r1c4",
        "cage 3 r1c3-r1c4",
    ],
)
def test_a_rule_as_people_type_it(line):
    assert parse_rule(line) == rules.Cage([(1, 3), (1, 4)], 3)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("antiqueen", "unknown rule 'antiqueen'"),
        ("anti-knight r1c1", "takes no cells"),
        ("cage 3 4 r1c1", "cage takes only its sum"),
        ("cage 3 r1c1 and r1c2", "'and' is no cell"),
        ("cage 3 r1c1 r1c1", "a cell stands twice"),
        ("cage 3 r1c5", "r1c5 is outside the 4×4 board"),
        ("cage -3 r1c1", "'-3' is no cell"),
        ("cage 10 r1c1-r2c2", "may be a block or a diagonal"),
        ("antiknigt", "is it anti-knight"),
        ("thermo r1c1-r2c3", "not a straight run"),
        ("white-dot r1c1 r2c2", "share an edge"),
        ("sandwich 3 r1c1 r1c2", "a whole row or column"),
        ("little-killer 3 r2c2 r3c3", "a whole diagonal"),
        ("sum r1c1", "it needs its sum"),
        ("quadruple 5 r1c1 r1c2 r2c1 r2c2", "digits go up to 4"),
        ({"rule": "cage", "cells": [[1, 1]], "total": 3}, "no member 'total'"),
    ],
)
def test_a_faulty_rule_is_refused(line, cause):
    with pytest.raises(InputError, match=cause):
        board(line)


def test_runs_may_be_chained_and_only_lines_have_diagonal_ones():
    assert rules.Thermo("r1c1-r1c3-r3c1") == rules.Thermo("r1c1 r1c2 r1c3 r2c2 r3c1")
    assert str(rules.Odd("r1c1 r2c2 r3c3 r4c4")) == "odd r1c1 r2c2 r3c3 r4c4"


def test_rules_of_ones_own_travel_as_tables():
    row = "r1c1-r1c4"
    rising = rules.Table.of(row, lambda a, b: a < b, size=4)
    same = rules.Automaton.of(row, 0, lambda last, d: d if d > last else None, size=4)
    for rule in rising, same:
        answer = sudoku.solve(board(rule))
        assert sudoku.count(Board(json.dumps(answer.record()))) == 288 // 24
    with pytest.raises(InputError, match="made for the size 4"):
        board(rising, cells="." * 81)


@pytest.mark.parametrize("name", ["iss", "fpuzzles"])
def test_public_puzzles_give_their_answers(shared_data, name):
    with open(shared_data / "variants" / f"{name}.tsv", encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in rows:
        if row.get("group", "everyday") == "everyday":
            answer = sudoku.solve(row["puzzle"], time_limit=120)
            assert row["answer"] in (answer.status, str(answer)), row["puzzle"][:80]


@pytest.mark.parametrize("line", ["sum 10 1,3 1,4", "odd 1 1 2 2", "between 1,1 1,2 1,3"])
def test_a_rule_with_cells_in_another_notation_is_no_title(cli, line):
    status, out, _ = cli("sudoku", "count", stdin=f"{line}\n1{EMPTY[1:]}\n")
    assert (status, out.startswith("error: line 1")) == (2, True)
