"""Reading the boards of a text, whatever its form."""

import re
from collections.abc import Iterable, Iterator

from gridproof.core.errors import InputError, quote
from gridproof.core.text import NOT_TEXT
from gridproof.sudoku.board import Board
from gridproof.sudoku.cells import USUAL_SIZES, from_text
from gridproof.sudoku.formats.entries import Entry, Item, failure
from gridproof.sudoku.formats.fragments import rejoined
from gridproof.sudoku.formats.grids import Grids
from gridproof.sudoku.formats.lines import (
    ERROR_VALUE,
    MAX_LENGTH,
    Kind,
    Line,
    classify,
    fits,
    is_comment,
    plain,
)
from gridproof.sudoku.formats.source import Source
from gridproof.sudoku.formats.tables import Table
from gridproof.sudoku.givens import from_symbols
from gridproof.sudoku.settings import Settings

_MAX_FIELD_LINES = 100
_SMALLEST_AREA = USUAL_SIZES[0] ** 2
# What this program writes in the place of a board, and what pandas or R does.
_NO_BOARD = re.compile(r"(none|unknown|NaN|nan|NA)\s*$|(error|unknown|invalid): ")
_RECORD = re.compile(r"""[\s[]*\{\s*("|'[a-z]+':|$)""")
_XML = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|opensudoku|game)", re.IGNORECASE)
_SECTION = re.compile(r"\s*\[([a-z ]+)\]\s*", re.IGNORECASE)
_COUNT = re.compile(r"\s*[1-9]\d{3,7}\s*")
_NUMBER = re.compile(r"\s*[1-9]\d\d\.\s*")
_ROUNDED = re.compile(r"(^|[,;\t])\d([.,]\d+)?[Ee]\+[1-9]\d+\b")
_ROUNDED_PAIR = re.compile(r"0{20}[\s,;\"]+[1-9]{15}0{66}\b")  # a spreadsheet keeps 15 digits
_ROUNDED_CAUSE = "a spreadsheet has rounded the puzzle; import its column as text"
_NUMBERING = re.compile(r"[,;\t]?(0.)?1.2.3")


class Reader:
    """Goes through a text once, holding back only the rows whose grids are not yet certain.

    `typed` says that a person is waiting, to whom nine rows are a grid whatever comes next.
    """

    def __init__(self, text: Iterable[str], shape: Settings, *, typed: bool = False) -> None:
        self._source = Source(text)
        self._shape = shape
        self._typed = typed
        self._grids = Grids(shape)
        self._table: Table | None = None  # the last title, which may be a header
        self._title = ""  # the last title, without its numbers
        self._cells_since_title = 0
        self._section: str | None = None  # the part of an .sdk file, once it has had [Puzzle]
        self._listed_size = 0  # the size of the board on the line before, if that had one
        self._in_list = False  # whether the line before stood for a whole puzzle
        self._in_classic_list = False  # and that was a classic one, and no record
        self._stray: Entry | None = None  # words in a list: an error, unless a grid follows
        self._started = False

    def __iter__(self) -> Iterator[Item | None]:
        """The puzzles in order, and None wherever the text stalls.

        Raises `InputError` if there is no puzzle, or it is no text.
        """
        found = False
        for item in rejoined(self._readable_items()):
            found = found or item is not None
            yield item
        if not found:
            raise InputError("found no puzzle; expected 81 cells on a line, or nine rows of nine")

    def _readable_items(self) -> Iterator[Item | None]:
        try:
            yield from self._items()
        except InputError as error:
            if not self._started:
                raise
            yield from self._settle()
            yield failure(self._source.line + 1, f"{error.cause}, so the rest is not read")

    def _items(self) -> Iterator[Item | None]:
        while True:
            if self._source.has_stalled():
                if self._typed and self._grids.hold_one():
                    yield from self._settle()
                yield None
            elif self._in_classic_list and (block := self._source.take_block(self._table)):
                yield block  # which leaves the reader as one more classic puzzle would
            elif (text := self._source.take()) is None:
                yield from self._settle()
                return
            elif "\0" in text and not self._started:
                raise InputError(f"{NOT_TEXT}, or as CSV", line=self._source.line)
            elif self._started or not _XML.match(text):
                yield from self._read_line(self._source.line, text)
            else:
                from gridproof.sudoku.formats.documents import read_games

                self._started = True
                yield from read_games(text, self._source, self._shape)
                return

    def _read_line(self, number: int, text: str) -> Iterator[Entry]:
        board: Board | InputError
        self._in_classic_list = False
        try:
            if _RECORD.match(text):
                from gridproof.sudoku.formats.documents import read_record

                board, text = read_record(text, self._source, self._shape), ""
            else:
                text = self._whole_row(text)
                line = self._classify(text)
                if line.kind is not Kind.BOARD and not self._is_small_board(line):
                    yield from self._read_part(number, line, text)
                    return
                board = self._listed_board(line.symbols)
        except InputError as error:
            board = error.at(None, number)
        yield from self._settle()
        self._started = self._in_list = True
        self._cells_since_title += _SMALLEST_AREA
        entry = Entry(number, board, text, self._table)
        self._in_classic_list = bool(text) and entry.is_classic
        yield entry

    def _whole_row(self, text: str) -> str:
        """The line, with those that continue a quoted field of a table."""
        table = self._table
        while table and table.puzzle_columns and not is_comment(text) and table.is_unfinished(text):
            line = self._source.peek()
            is_next_row = (
                line and '"' not in line and table.has_row(line) and table.puzzle_field(line)
            )
            if line is None or is_next_row or text.count("\n") == _MAX_FIELD_LINES:
                raise InputError("a quotation mark is not closed")
            text += f"\n{self._source.take()}"
        return text

    def _classify(self, text: str) -> Line:
        if is_comment(plain(text[:80])):
            return Line(Kind.BLANK)
        if len(text) > MAX_LENGTH:
            raise InputError(f"longer than the limit of {MAX_LENGTH:,} characters")
        if (section := _SECTION.fullmatch(text)) and (self._section or section[1] == "Puzzle"):
            self._section = section[1]
        if section or self._section not in (None, "Puzzle"):
            self._in_list = False
            return Line(Kind.TITLE)
        if _NO_BOARD.match(text):
            raise InputError(f"found {quote(text.strip())}, expected a puzzle")
        if _NUMBERING.match(text) and Table.headed_by(text).numbers_cells():
            return Line(Kind.TITLE)
        return self._classify_cells(self._table.without_index(text) if self._table else text)

    def _classify_cells(self, text: str) -> Line:
        """What a line is or, under a header, what it has in the puzzle's column."""
        field = self._table.puzzle_field(text) if self._table else None
        if _ROUNDED_PAIR.search(text):
            raise InputError(_ROUNDED_CAUSE)
        line = classify(text if field is None else field)
        may_be_solution = field is None and 0 not in from_text(line.symbols)
        if line.kind is not Kind.BOARD or may_be_solution:
            if _ROUNDED.search(text):
                raise InputError(_ROUNDED_CAUSE)
            if line.kind is not Kind.FIELDS and (value := ERROR_VALUE.match(text)):
                raise InputError(f"found {quote(value[0])}, expected a puzzle")
        if field is None or line.kind is Kind.BOARD:
            return line
        if line.symbols and len(line.symbols) >= 16 and line.kind is not Kind.TITLE:
            return Line(Kind.BOARD, line.symbols.replace(" ", "."))
        if Table.headed_by(text).puzzle_columns or classify(text).kind is Kind.TITLE:
            return Line(Kind.TITLE)
        raise InputError(f"found {quote(field)} in the puzzle's column, expected a puzzle")

    def _is_small_board(self, line: Line) -> bool:
        """Whether 16 cells are a 4×4 board: by the size given, or in a list of larger ones."""
        in_place = self._shape.size == 4 or (self._in_list and self._listed_size > 4)
        return (
            in_place
            and line.kind is not Kind.RULE
            and len(line.symbols) == 16
            and fits(line.symbols, 4)
        )

    def _listed_board(self, symbols: str) -> Board:
        """The board of one line, unless it is more likely the stump of a longer one."""
        board = Board.on(*from_symbols(symbols, self._shape))
        digits = len(set(board.cells) - {0})
        if self._in_list and board.size < self._listed_size and digits < board.size - 1:
            raise InputError(f"found {len(symbols)} cells, expected {self._listed_size**2}")
        self._listed_size = board.size
        return board

    def _read_part(self, number: int, line: Line, text: str) -> Iterator[Entry]:
        """Take a line that is less than a whole puzzle."""
        if line.kind is Kind.TITLE or self._is_number(text):
            yield from self._settle()
            self._read_title(number, text)
            return
        if line.kind is Kind.ROW and self._is_count(text):
            return
        if line.kind is not Kind.RULE and line.symbols.strip():
            self._started = True
            self._stray = None if len(line.symbols) in USUAL_SIZES else self._stray
        self._in_list = False
        self._cells_since_title += len(line.symbols)
        yield from self._grids.add(number, line, text)

    def _read_title(self, number: int, text: str) -> None:
        """Words are a title, unless they stand where a list should have a puzzle."""
        title, table = re.sub(r"\d+", "", text).strip(), Table.headed_by(text)
        is_header = len(table.names) > 1 and table.puzzle_columns
        in_place = self._in_list or (self._table and self._table.has_row(text))
        if in_place and title != self._title and not is_header:
            cause = f"found {quote(text.strip())}, expected a puzzle; start a comment with #"
            self._stray = failure(number, cause)._replace(text=text, table=self._table)
            return
        self._title, self._in_list, self._cells_since_title = title, False, 0
        if table.puzzle_columns or not (self._table and self._table.puzzle_columns):
            self._table = table

    def _is_number(self, text: str) -> bool:
        """Whether a line such as `123.` numbers a puzzle, rather than being a row of four."""
        if not _NUMBER.fullmatch(text):
            return False
        is_due = self._title == "." and self._cells_since_title >= _SMALLEST_AREA
        return is_due or not fits(text.strip(), 4)

    def _is_count(self, text: str) -> bool:
        """Whether this is a first line that says how many puzzles follow."""
        if self._started or not _COUNT.fullmatch(text):
            return False
        following = self._source.peek() or ""
        return len(following.strip()) >= 81 and classify(following[:MAX_LENGTH]).kind is Kind.BOARD

    def _settle(self) -> Iterator[Entry]:
        """Give what was held back."""
        if self._stray:
            yield self._stray
            self._stray = None
        yield from self._grids.close()
