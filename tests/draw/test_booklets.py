"""Booklets, read back with pypdf."""

import io
import re
import sys
import unicodedata
from functools import cache
from itertools import product
from typing import NamedTuple

import pytest
from pypdf import PageObject, PdfReader

from gridproof import InputError, star, sudoku

PUZZLE = ".....17.8...3.7.....2....6.58.4...9.29..3..56761.....3346..5.....5.7...1.......2."
INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
REGIONS = "aaabbb aaccbb adcccb dddcee ddffee ffffee"
MM = 72 / 25.4


class Digit(NamedTuple):
    symbol: str
    bold: bool
    x: float
    y: float
    size: float  # as printed


class Page(NamedTuple):
    words: str
    figures: dict[tuple[float, ...], list[Digit]]  # the digits of each puzzle, by its matrix
    source: PageObject


@cache
def pages(pdf, type_size=28):
    return [read_page(page, type_size) for page in PdfReader(io.BytesIO(pdf), strict=True).pages]


def read_page(page, type_size):
    fonts = {name: font.get_object() for name, font in page["/Resources"]["/Font"].items()}
    figures, font = {}, []

    def visit(operator, operands, matrix, text_matrix):
        if operator == b"Tf":
            font[:] = fonts[operands[0]]["/BaseFont"], operands[1]
        elif operator == b"Tj" and font[1] == type_size:
            symbol = operands[0].decode() if isinstance(operands[0], bytes) else str(operands[0])
            digit = Digit(symbol, "Bold" in font[0], *text_matrix[4:], type_size * matrix[0])
            figures.setdefault(tuple(matrix), []).append(digit)

    return Page(" ".join(page.extract_text(visitor_operand_before=visit).split()), figures, page)


def board(digits, size):
    at = {(digit.y // 48, digit.x // 48): digit.symbol for digit in digits}
    return "".join(at.get(cell, ".") for cell in product(range(size), repeat=2))


def read_back(pdf, size=9):
    """The puzzles, and the solutions at the back, whose bold digits must be those puzzles."""
    grids = [digits for page in pages(pdf) for digits in page.figures.values()]
    front, back = grids[: len(grids) // 2], grids[len(grids) // 2 :]
    puzzles = [board(digits, size) for digits in front]
    assert puzzles == [board([d for d in digits if d.bold], size) for digits in back]
    return puzzles, [board(digits, size) for digits in back]


def assert_sound(pdf, count, size=9, **layout):
    puzzles, solutions = read_back(pdf, size)
    assert len(puzzles) == len(set(puzzles)) == count
    for puzzle, solution in zip(puzzles, solutions, strict=True):
        answer = sudoku.solve(sudoku.Board(puzzle, size=size, **layout))
        assert (answer.status, str(answer.solution)) == ("unique", solution)
    return puzzles, solutions


def levels(pdf):
    return re.findall("|".join(sudoku.LEVELS), " ".join(page.words for page in pages(pdf)))


def test_twelve_puzzles_from_easy_to_hard_by_default(cli, tmp_path):
    assert cli("sudoku", "book", "-o", tmp_path / "b.pdf", "--seed", 1) == (0, "", "")
    pdf = (tmp_path / "b.pdf").read_bytes()
    puzzles, solutions = assert_sound(pdf, 12)
    assert len(set(solutions)) == 12
    assert levels(pdf) == ["easy"] * 4 + ["medium"] * 4 + ["hard"] * 4
    assert levels(pdf) == [sudoku.rate(puzzle).level for puzzle in puzzles]
    assert [len(page.figures) for page in pages(pdf)] == [4, 4, 4, 12]
    assert ["Solutions" in page.words for page in pages(pdf)] == [False, False, False, True]
    assert all("seed 1" in page.words for page in pages(pdf))
    blanks = [[cell == "." for cell in puzzle] for puzzle in puzzles]
    assert blanks == [pattern[::-1] for pattern in blanks]
    assert pdf == sudoku.book(seed=1, threads=1)


def test_a_seed_that_was_drawn_is_reported_and_gives_the_booklet_again(cli, tmp_path):
    _, _, err = cli("sudoku", "book", "-o", tmp_path / "b.pdf", "-n", 1)
    [seed] = re.findall(r"using --seed (\d+)", err)
    assert (tmp_path / "b.pdf").read_bytes() == sudoku.book(n=1, seed=int(seed))


def test_chosen_puzzles_are_those_of_generate():
    pdf = sudoku.book(n=2, seed=3, level="expert")
    made = sudoku.generate(2, seed=3, level="expert", symmetry="rotate180")
    assert read_back(pdf)[0] == [str(puzzle) for puzzle in made]
    assert levels(pdf) == ["expert"] * 2


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("Letter", (215.9, 279.4))])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_puzzles_keep_apart_and_within_the_margins(paper, millimetres, per_page):
    longest = {"title": "Wide WWW " * 22, "instructions": "Many words. " * 16}
    count = per_page + 1
    first, last = pages(
        sudoku.book([PUZZLE] * count, paper=paper, per_page=per_page, solutions=False, **longest)
    )
    width, height = first.source.mediabox[2:]
    assert (width / MM, height / MM) == pytest.approx(millimetres, abs=0.01)
    assert (len(first.figures), len(last.figures)) == (per_page, 1)
    squares = [(left, top, 9 * 48 * scale) for scale, _, _, _, left, top in first.figures]
    for (left, top, side), (other_left, other_top, _) in product(squares, repeat=2):
        assert min(left, width - left - side, top - side, height - top) > 14 * MM
        assert side / 9 > 6 * MM
        assert not 0 < max(abs(left - other_left), abs(top - other_top)) < side + 5 * MM


@pytest.mark.parametrize(
    ("layout", "rule"),
    [
        ({"size": 4}, "Put 1 to 4 once in every row, column and box."),
        ({"size": 12}, "1 to 9 and A to C"),
        ({"size": 16}, "1 to 9 and A to G"),
        ({"size": 25}, "1 to 9 and A to P"),
        ({"size": 9, "rules": ["diagonal"]}, "box and shaded diagonal"),
        ({"size": 6, "regions": REGIONS}, "row, column and region"),
    ],
)
def test_other_sizes_and_rules(layout, rule):
    count = 1 if layout["size"] > 9 else 3
    pdf = sudoku.book(n=count, seed=1, **layout)
    puzzles, _ = assert_sound(pdf, count, **layout)
    clues = [len(puzzle.replace(".", "")) for puzzle in puzzles]
    if layout["size"] == 9:
        assert levels(pdf) == ["easy", "medium", "hard"]
    else:
        assert clues == sorted(clues, reverse=True)
    assert rule in pages(pdf)[0].words
    assert levels(pdf) == [sudoku.rate(sudoku.Board(each, **layout)).level for each in puzzles]
    assert min(digits[0].size for digits in pages(pdf)[-1].figures.values()) > 7


def test_a_file_is_printed_in_its_order_with_its_levels(cli, tmp_path, examples):
    source = examples / "sudoku" / "puzzles.txt"
    boards = [*map(str, sudoku.read(source))]
    assert cli("sudoku", "book", source, "--no-chapters", "-o", tmp_path / "b.pdf") == (0, "", "")
    pdf = (tmp_path / "b.pdf").read_bytes()
    assert assert_sound(pdf, 3)[0] == boards
    assert levels(pdf) == [sudoku.rate(board).level for board in boards]
    assert "seed" not in pages(pdf)[0].words
    assert levels(sudoku.book([INKALA, PUZZLE, "unread"], n=2)) == ["extreme", "easy"]


def test_a_file_is_read_with_its_regions(cli, tmp_path, examples):
    flags = "--regions", examples / "sudoku" / "regions.txt", "-o", tmp_path / "b.pdf"
    assert cli("sudoku", "book", examples / "sudoku" / "jigsaw.txt", *flags).status == 0
    assert_sound((tmp_path / "b.pdf").read_bytes(), 1, size=6, regions=REGIONS)


def test_what_generate_makes_can_be_printed():
    assert_sound(sudoku.book(sudoku.generate(2, seed=1, size=6)), 2, size=6)
    assert len(pages(star.book(star.generate(2, seed=1)))) == 2


@pytest.mark.parametrize(
    "title",
    [
        "Bài tập lớp 3: Đường đến ô số kỳ diệu, Nguyễn Ẩn",
        unicodedata.normalize("NFD", "Trường Tiểu học"),
        "Đački sudoku: ČĆŽŠ čćžšđ",
        "Судоку και γρίφοι",
        r"<b>a</b> &amp; (b)) Tj \( %%EOF",
    ],
)
def test_a_title_is_printed_as_it_was_typed(title):
    pdf = sudoku.book([PUZZLE], title=title, instructions=f"{title}!")
    composed = unicodedata.normalize("NFC", title)
    assert pages(pdf)[0].words.startswith(f"{composed} {composed}!")
    assert PdfReader(io.BytesIO(pdf)).metadata.title == composed
    fonts = pages(pdf)[0].source["/Resources"]["/Font"].values()
    assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize(
    ("flags", "text", "message"),
    [
        (["--title", "سودوكو"], "", "cannot print 'س' (U+0633"),
        (["--font", "missing.ttf"], "", "missing.ttf: cannot read it"),
        (["--font", __file__], "", "expected a TrueType font"),
        (["--chapters", "week"], "", "new puzzles have no column 'week'"),
        (
            ["-", "--chapters", "wek"],
            f"puzzle,week\n{PUZZLE},1",
            "no column 'wek'; chapters can go by",
        ),
        (["-", "--chapters", "kind", "--no-chapters"], PUZZLE, "but not both"),
        (["--instructions", "Go 🙂"], "", "SLIGHTLY SMILING FACE) in the instructions"),
        (["--title", "x" * 201], "", "the title may have 200 characters"),
        (["--per-page", 3], "", "--per-page: invalid choice"),
        (["-n", 1001], "", "from 1 to 1000"),
        (["--level", "tough"], "", "unknown level 'tough'"),
        (["missing.txt"], "", "missing.txt: cannot read it"),
        (["-"], "", "found no puzzle"),
        (["-", "--seed", 1], PUZZLE, "'seed' is for new puzzles"),
        (["-", "--level", "easy"], PUZZLE, "'level' is for new puzzles"),
        (["-"], f"{PUZZLE}\n" * 1001, "holds 1,000 puzzles; take the first few with -n"),
        (["-"], f"{PUZZLE}\n{PUZZLE[1:]}", "standard input, line 2: found 80 cells"),
        (["-"], f"{PUZZLE}\n\n7{PUZZLE[1:]}", "line 3: puzzle 2: 7 repeats in row 1"),
        (["-"], f"4{PUZZLE[1:]}", "line 1: puzzle 1: it has no solution"),
        (["-"], "." * 81, "line 1: puzzle 1: it has more than one solution"),
        (["-"], "1234341221434321", "puzzle 1: every cell is filled"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_one_message_and_spares_the_old_file(cli, tmp_path, flags, text, message):
    (tmp_path / "b.pdf").write_text("old")
    status, out, err = cli("sudoku", "book", *flags, "-o", tmp_path / "b.pdf", stdin=text)
    assert (status, out, err.count("\n"), (tmp_path / "b.pdf").read_text()) == (2, "", 1, "old")
    assert message in err


@pytest.mark.parametrize("book", [sudoku.book, star.book])
@pytest.mark.parametrize(
    "options",
    [{"paper": "a3"}, {"per_page": 5}, {"per_page": 4.0}, {"title": None}, {"n": 0}],
    ids=str,
)
def test_bad_arguments(book, options):
    with pytest.raises(InputError):
        book(**options)


@pytest.mark.parametrize("given", [[], PUZZLE, 5, [None]], ids=lambda value: str(value)[:9])
def test_bad_lists(given):
    with pytest.raises(InputError):
        sudoku.book(given)


@pytest.mark.parametrize("puzzle", ["sudoku", "star"])
def test_out_of_time_writes_nothing(cli, tmp_path, puzzle):
    outcome = cli(puzzle, "book", "-o", tmp_path / "b.pdf", "--time-limit", 1e-9)
    assert outcome == (3, "", "gridproof: unknown: reached the time limit of 1e-09 s\n")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("module", ["reportlab", "font_roboto"])
def test_a_missing_extra_is_named(cli, tmp_path, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    message = (
        "gridproof: a booklet needs the extra 'pdf'; "
        "in a clone of gridproof, run: pip install '.[pdf]'\n"
    )
    assert cli("sudoku", "book", "-o", tmp_path / "b.pdf") == (2, "", message)


def test_star_worksheets(cli, tmp_path):
    assert cli("star", "book", "-o", tmp_path / "s.pdf", "--seed", 1) == (0, "", "")
    sheets = pages((tmp_path / "s.pdf").read_bytes(), type_size=20)
    stars = [digits for page in sheets for digits in page.figures.values()]
    assert [len(digits) for digits in stars] == [6] * 4 + [5] * 4 + [4] * 4 + [12] * 12
    for puzzle, solution in zip(stars[:12], stars[12:], strict=True):
        assert [d[:4] for d in puzzle] == [d[:4] for d in solution if d.bold]
        by_rows = sorted(solution, key=lambda digit: (round(digit.y), digit.x))
        answer = star.Star([int(digit.symbol) for digit in by_rows])
        given = star.Star([int(digit.symbol) * digit.bold for digit in by_rows])
        assert (star.solve(given).solution, star.count(given)) == (answer, 1)
    assert "Use 1 to 12 once each, so that every line sums to 26." in sheets[0].words


def test_given_stars_may_have_several_solutions_but_not_none(cli, tmp_path):
    assert "several solutions" in pages(star.book(["xxAxxxCxBxxx"]))[0].words
    status, _, err = cli("star", "book", "-", "-o", tmp_path / "s.pdf", stdin="AAxxxxxxxxxx")
    assert (status, err) == (
        2,
        "gridproof: standard input: puzzle 1: AAxxxxxxxxxx has no solution\n",
    )
