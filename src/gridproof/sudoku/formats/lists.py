"""Lists: a puzzle on each line. Words and its solution may stand beside it, and rules after `;`.

So `Monday ..3.2.6..9...3.. 1.2` is one, and `1.....2..3......; anti-knight` another.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridproof.core.errors import quote, require
from gridproof.core.tables import Header
from gridproof.sudoku.formats.links import is_notation
from gridproof.sudoku.formats.refusals import SAMURAI
from gridproof.sudoku.formats.settings import Settings
from gridproof.sudoku.formats.source import Found, Source, attempt
from gridproof.sudoku.formats.symbols import (
    MAX_LENGTH,
    OTHER_BLANKS,
    SIDES,
    WIDEST_ROW,
    Cells,
    board_of,
    cells_in,
    fits,
    is_frame,
    plain,
)
from gridproof.sudoku.model.board import Board, Origin
from gridproof.sudoku.model.cells import BLANKS, SIZE_OF, SIZES, SYMBOLS
from gridproof.sudoku.model.layout import AREA, CLASSIC, Layout

_MARKED_SIDES = {size**3: size for size in SIZES}  # by the number of candidates

_CLASSIC_SITE = r"sudokuexchange\.com/play/?\?s=|sudoku\.coach/\w\w/(?:play|solver)/"
_LABEL = rf"[A-Za-z]+[:=]|[\w:/.]{{,12}}(?:{_CLASSIC_SITE})"  # such as `puzzle=`
_LONG_WORD = rf"""(?<![^\s,;|"'(\[])(?:{_LABEL})?([\w.*-]{{16,}}+)(?![^\s,;|"')\]#:])"""
_LONE_SOLUTION = r"(^|[,;\t])[,;\t][1-9]{26,}\b(?![._*-])"  # after an empty field
_JSON_OR_XML = r"""[\s[]*\{\s*["']|\s*<|.{,40}"\w+":"""  # either may hold a board as a word
IN_A_QUERY = r"://[^\s,?]{,200}\?[^\s,]{,200},[\w.*-]{16}"  # cells that go on from a link's fields
_NUMBERS = r'[-\d\s.,"]*'
_MARKS_OF_FOUR = "((?=.{,3}[1-4])[.01][.02][.03][.04])+"  # other 64 cells are an 8×8 board
_EXPONENT = r"(^|[,;\t])\d([.,]\d+)?[Ee]\+[1-9]\d+\b"
_AS_A_NUMBER = re.compile(r"\d{79}\.0|(?![1-9]+0+$|.0*.0+$)[1-9]\d{14}0{66}")  # 15 digits are kept
_ROUNDED = "a spreadsheet has rounded the puzzle; import its column as text, or write blanks as ."


class Run(NamedTuple):
    """Boards on consecutive lines, with no object for each. Only classic runs leave the reader."""

    cells: bytes  # a byte for each cell of each board
    origin: Origin  # its text has all the lines, each with its ending
    layout: Layout = CLASSIC

    def boards(self) -> Iterator[Board]:
        first, text, header, _, paragraph, _ = self.origin
        area = self.layout.size**2
        for index, line in enumerate(text.split("\n")[:-1]):
            origin = Origin(first + index, line, header, "", paragraph)
            cells = self.cells[index * area : (index + 1) * area]
            yield Board.on(self.layout, cells, SYMBOLS, origin)


def recognises(text: str) -> bool:
    """By more cells than a row has, or by a board with other words. Alone, 16 may be a row."""
    if re.search("[:=+]", text) and is_notation(text):
        return False
    if cells := cells_in(text):
        return len(cells) > WIDEST_ROW
    if re.match(_JSON_OR_XML, text) or is_frame(text):
        return False
    first, _, rules = text.partition(";")
    has_rules = rules.strip() and len(cells_in(first)) in SIDES
    return bool(has_rules or _boards_in(text) or re.search(_EXPONENT, text))


def read(line: str, source: Source) -> Iterator[Found]:
    origin = source.origin(line, _header_for(line, source.title))
    yield attempt(read_line, origin, plain(line), source.settings)


def write(board: Board) -> str:
    """The cells, in the board's own alphabet, and then each rule."""
    cells, *rules = board.lines(board.alphabet)
    is_in_doubt = not rules and board.size != CLASSIC.size and lacks_digits(board)
    return "; ".join([cells, *rules, *[f"size {board.size}"] * is_in_doubt])


def lacks_digits(board: Board) -> bool:
    return len(set(board.cells) - {0}) < board.size - 1


def read_line(text: str, settings: Settings, origin: Origin) -> Board:
    require(len(text) <= MAX_LENGTH, f"longer than the limit of {MAX_LENGTH:,} characters")
    cause = "the fields of this link may state rules; give the cells alone, or add a header"
    require(not re.search(IN_A_QUERY, text), cause)
    if re.search(_LONE_SOLUTION, text):
        require(len(_boards_in(text)) > 1, "found a solution, but not its puzzle")
    if not cells_in(text) and ";" in text:
        text, rules = _without_rules(text)
        settings = settings.stating(rules)
    if cells := cells_in(text):
        return _board(cells, settings, origin)
    boards = _boards_in(text)
    if re.search(_EXPONENT, text):  # a rounded solution does no harm
        require(not all(re.fullmatch("[1-9]+", board) for board in boards), _ROUNDED)
    require(boards, f"found {quote(text)}, expected a puzzle")
    for board in boards:
        text = text.replace(board, ",")
    return _board(_puzzle_of(boards), settings, origin._replace(title=f"{origin.title}\n{text}"))


def _without_rules(text: str) -> tuple[str, list[str]]:
    """After the puzzle, what follows a semicolon is a rule, but for any first numbers or boards."""
    first, *others = text.split(";")
    rules: list[str] = []
    kept, has_puzzle = [first], len(cells_in(first)) >= 16 or _boards_in(first)
    for piece in others:
        (rules if any(rules) or (has_puzzle and not _is_data(piece)) else kept).append(piece)
        has_puzzle = has_puzzle or _boards_in(piece)
    return ";".join(kept), rules


def _is_data(piece: str) -> bool:
    return bool(re.fullmatch(_NUMBERS, piece)) or _is_whole(piece.strip(' "'))


def _boards_in(text: str) -> list[str]:
    """The words that are whole boards, or else look like one. A hash beside a board is neither."""
    words = re.findall(_LONG_WORD, text)
    longest = max(filter(_is_whole, words), key=len, default="")
    if not longest:
        return [word for word in words if len(word) > WIDEST_ROW and _is_damaged(word)]
    size = SIDES.get(len(longest), WIDEST_ROW)
    return [
        word
        for word in words
        if len(word) == AREA
        or (len(word) * 2 > len(longest) and fits(word, size))
        or (_is_whole(word) and "0" not in word and re.search("[1-9.]", word))  # no serial number
    ]


def _is_damaged(word: str) -> bool:
    """Whether a long word was meant as a board: it is mostly cells, or has few symbols."""
    is_mostly_cells = len(re.findall(r"[-\d._]", word)) * 2 > len(word) or word.isupper()
    return is_mostly_cells or len(set(word)) <= SIDES.get(len(word), 0) + 1


def _is_whole(word: str) -> bool:
    size = SIDES.get(len(word)) or _MARKED_SIDES.get(len(word))
    return size is not None and fits(word, size)


def _puzzle_of(boards: list[str]) -> str:
    """The board with the most blanks. Any other must be its solution."""
    puzzle = max(boards, key=lambda word: (sum(map(word.count, OTHER_BLANKS)), word.count("0")))
    check_unrounded(puzzle)
    blanks = OTHER_BLANKS | ({"0"} if OTHER_BLANKS.isdisjoint(puzzle) else set())
    for board in (board for board in boards if board != puzzle):
        pairs = zip(puzzle.upper(), board.upper(), strict=False)
        agrees = all(clue == digit or clue in BLANKS for clue, digit in pairs)
        require(
            agrees and len(board) == len(puzzle) and blanks.isdisjoint(board),
            f"found a second board, {quote(board, 20)}, that is not the solution of the first: "
            "give each its own line, or add a header such as puzzle,solution",
        )
    return puzzle


def _board(cells: Cells, settings: Settings, origin: Origin) -> Board:
    if len(cells) != AREA:
        require(len(cells) not in (369, 5 * AREA, 21 * 21), SAMURAI)
        cells = _by_cell(cells, settings.size)
        if len(cells) not in SIZE_OF:
            settings = settings._replace(size=settings.size or _shown_size(cells))
    elif isinstance(cells, str):
        check_unrounded(cells)
    return board_of(cells, settings, origin)


def check_unrounded(word: str) -> None:
    require(not _AS_A_NUMBER.fullmatch(word), _ROUNDED)


def _by_cell(cells: Cells, stated: int | None) -> Cells:
    """The cells of a line that has a character for each candidate, such as 729; or as they are."""
    size, text = _MARKED_SIDES.get(len(cells)), "".join(cells)
    if not size or stated not in (None, size) or not fits(text, size):
        return cells
    if size == 4 and not re.fullmatch(_MARKS_OF_FOUR, text):
        return cells
    return [re.sub("[-.0_*]", "", text[at : at + size]) or "." for at in range(0, size**3, size)]


def _shown_size(cells: Cells) -> int | None:
    """An unusual size, if the line is surely no damaged classic one: by a letter, or full rows."""
    if (size := SIDES.get(len(cells))) is None:
        return None
    rows = (cells[at : at + size] for at in range(0, size * size, size))
    has_high_digits = any(cell[1:] or cell.upper() in SYMBOLS[10:] for cell in cells)
    return size if has_high_digits or all(len(set(row)) == size for row in rows) else None


def _header_for(line: str, title: str) -> Header | None:
    """Names for the fields of a line: those of its title, if it has as many, or else our own."""
    if not re.search("[,;\t|]", line) or re.search(r";\s*[A-Za-z]", line) or cells_in(line):
        return None
    row, above = Header.of(line), Header.of(title)
    boards = [i for i, field in enumerate(row.names) if _boards_in(field)]
    if len(row.names) == 1 or not boards:
        return None
    if (above.delimiter, len(above.names)) == (row.delimiter, len(row.names)):
        return above
    puzzle = max(boards, key=lambda i: len(re.findall("[._0]", row.names[i])))
    names = ("puzzle" if i == puzzle else f"column {i + 1}" for i in range(len(row.names)))
    return row._replace(names=tuple(names))
