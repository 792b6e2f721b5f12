"""Gathering rows into boards.

A missing row must not shift every later grid. So rows are held back until it is clear where their
grids begin and end, and the gaps between them (blank lines, lines of a frame) are the evidence:
rows are split at their widest gaps first, and short parts are joined only if they add up exactly.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from gridproof.core.errors import InputError
from gridproof.sudoku.board import Board
from gridproof.sudoku.cells import USUAL_SIZES, first_misfit, from_text
from gridproof.sudoku.formats import sheets
from gridproof.sudoku.formats.entries import Entry, Row, failure
from gridproof.sudoku.formats.lines import EMPTY_FIELD, Kind, Line, as_written, fits
from gridproof.sudoku.givens import from_symbols, misfit_message
from gridproof.sudoku.layout import BOX_SHAPES, CLASSIC
from gridproof.sudoku.settings import Settings

MAX_HELD = 36_000  # rows; a multiple of every size

_NO_GAP = 0
_RULE_GAP = 1
_BLANK_GAP = 4  # wider than the rules between two framed grids
_WIDEST_GAP = 16


class Grids:
    """The rows that are held back."""

    def __init__(self, shape: Settings) -> None:
        self._shape = shape
        self._rows: list[Row] = []
        self._gap = _NO_GAP
        self._dashes: list[tuple[int, Line, str]] = []  # rules, or empty rows: the next row tells

    def add(self, number: int, line: Line, text: str) -> Iterator[Entry]:
        """Take a row, a rule or a blank line, and give the boards that this settles."""
        if line.kind is Kind.RULE and line.symbols and len(self._dashes) < USUAL_SIZES[-1]:
            if not any(_is_empty_row(text, row.text) for row in self._rows[-1:]):
                self._dashes.append((number, line, text))
                return
            line = line._replace(kind=Kind.ROW)
        dashes, self._dashes = self._dashes, []
        for place, rule, marks in dashes:
            is_row = line.kind is Kind.ROW and _is_empty_row(marks, text)
            yield from self._add(place, rule._replace(kind=Kind.ROW) if is_row else rule, marks)
        yield from self._add(number, line, text)

    def _add(self, number: int, line: Line, text: str) -> Iterator[Entry]:
        if line.kind in (Kind.BLANK, Kind.RULE):
            step = _BLANK_GAP if line.kind is Kind.BLANK else _RULE_GAP
            self._gap = min(self._gap + step, _WIDEST_GAP)
            if self._ends_with_grid():
                yield from self.close()
            return
        gap = self._gap if self._rows else _WIDEST_GAP
        if len(self._rows) >= MAX_HELD:
            yield from self._release()
        self._rows.append(Row(number, line.symbols, gap, line.kind is Kind.FIELDS, text))
        self._gap = _NO_GAP

    def close(self) -> Iterator[Entry]:
        """Give the boards of all the rows held, since something else follows them."""
        rows, self._rows, self._dashes = self._rows, [], []
        filled = [row for row in rows if not row.is_empty]
        if any(row.in_fields for row in filled):
            rows = sheets.crop(rows, self._shape.size)
        else:
            rows = filled
        return self._resolve(rows)

    def hold_one(self) -> bool:
        """Whether there are just enough rows for one grid."""
        return bool(self._rows) and len(self._rows) == self._size(self._rows)

    def _ends_with_grid(self) -> bool:
        """Whether the last rows make a grid with wider gaps round it than in it."""
        size = len(self._rows[-1].symbols) if self._rows else 0
        if size not in USUAL_SIZES or len(self._rows) < size:
            return False
        first, *others = self._rows[-size:]
        is_apart = max(row.gap for row in others) < min(first.gap, self._gap)
        return is_apart and all(len(row.symbols) == size for row in (first, *others))

    def _release(self) -> Iterator[Entry]:
        """Give up holding the rows before the last wide gap, or all of them."""
        rows = self._rows
        cut = max(range(1, len(rows)), key=lambda i: (rows[i].gap, _follows_margin(rows, i), i))
        if rows[cut].gap <= self._gap and not _follows_margin(rows, cut):
            cut = len(rows)
        self._rows = rows[:cut]
        yield from self.close()
        self._rows = rows[cut:]

    def _resolve(self, rows: list[Row]) -> Iterator[Entry]:
        if not any(not row.is_empty for row in rows):
            return
        size = self._size(rows)
        widest = max((row.gap for row in rows[1:]), default=_NO_GAP)
        if self._are_small_boards(rows):
            yield from self._small_boards(rows)
        elif len(rows) == size:
            yield self._board(rows)
        elif widest > _NO_GAP:
            cuts = [i for i, row in enumerate(rows) if i == 0 or row.gap == widest]
            yield from self._join([rows[a:b] for a, b in pairwise([*cuts, len(rows)])])
        elif any(row.is_empty for row in rows):
            yield from map(self._board, sheets.separate(rows, size))
        elif len(rows) % size == 0:
            yield from map(self._board, _cut(rows, size))
        else:
            yield self._board(rows)

    def _join(self, parts: list[list[Row]]) -> Iterator[Entry]:
        """The boards of the parts between gaps, where those too short may be bands of one grid."""
        for (is_short, size), group in groupby(parts, key=self._shortness):
            if is_short:
                yield from map(self._board, _joined(list(group), size))
            else:
                for part in group:
                    yield from self._resolve(part)

    def _shortness(self, part: list[Row]) -> tuple[bool, int]:
        size = self._size(part)
        return len(part) < size and not self._are_small_boards(part), size

    def _size(self, rows: list[Row]) -> int:
        """The size that most rows agree on."""
        if self._shape.size:
            return self._shape.size
        widths = Counter(len(row.symbols) for row in rows if not row.is_empty)
        width = max(widths, key=lambda width: (widths[width], width in USUAL_SIZES), default=0)
        size = min(USUAL_SIZES, key=lambda size: (abs(size - width), -size))
        return size if widths[size] * 2 >= widths.total() else self._likely_size(rows, size)

    def _likely_size(self, rows: list[Row], nearest: int) -> int:
        """For rows that are mostly broken: classic, if they are short but have its digits."""
        is_small = all(fits(row.symbols.replace(EMPTY_FIELD, "."), nearest) for row in rows)
        return nearest if is_small else max(nearest, CLASSIC.size)

    def _are_small_boards(self, rows: list[Row]) -> bool:
        """Whether lines of 16 cells are 4×4 boards, rather than rows. Their digits tell."""
        wide = [row.symbols for row in rows if len(row.symbols) == 16]
        if self._shape.size not in (None, 4) or len(wide) * 2 <= len(rows):
            return False
        small = sum(fits(symbols.replace(EMPTY_FIELD, "."), 4) for symbols in wide)
        empty = sum(not any(from_text(symbols.replace(EMPTY_FIELD, "."))) for symbols in wide)
        large = len(wide) - small
        if large and any(row.gap for row in rows[1:]):
            return False
        return self._shape.size == 4 or not large or (large < small - empty and len(rows) != 16)

    def _small_boards(self, rows: list[Row]) -> Iterator[Entry]:
        if self._shape.size is None and len(rows) == 16 and rows[0].gap > _NO_GAP:
            cause = (
                "these 16 lines are one 16×16 board or sixteen 4×4 boards: say which with --size"
            )
            yield failure(rows[0].line, cause)
            return
        for row in rows:
            try:
                board = Board.on(
                    *from_symbols(
                        row.symbols.replace(EMPTY_FIELD, "."), Settings(4, *self._shape[1:])
                    )
                )
                yield Entry(row.line, board, row.text)
            except InputError as error:
                yield failure(row.line, error.cause)

    def _board(self, rows: list[Row]) -> Entry:
        size = self._size(rows)
        entry = self._grid(rows, size)
        is_read = not isinstance(entry.board, InputError)
        return entry if is_read else entry._replace(rows=tuple(rows), size=size)

    def _grid(self, rows: list[Row], size: int) -> Entry:
        symbols = "".join(row.symbols for row in rows).replace(EMPTY_FIELD, ".")
        if len(rows) == 1:
            expected = (self._shape.size or CLASSIC.size) ** 2
            cause = f"found {len(symbols)} cells, expected {expected}, or rows that make a grid"
            return failure(rows[0].line, cause)
        for row in rows:
            if len(row.symbols) != size:
                return failure(row.line, _width_fault(row, size))
        if len(rows) != size:
            return failure(rows[0].line, _count_fault(rows, size))
        if (cell := first_misfit(from_text(symbols), size)) is not None:
            row = rows[cell // size]
            found = as_written(symbols[cell], row.text)
            return failure(row.line, misfit_message(found, cell, size))
        try:
            return Entry(rows[0].line, Board.on(*from_symbols(symbols, self._shape)))
        except InputError as error:
            return failure(rows[0].line, error.cause)


def _is_empty_row(rule: str, row: str) -> bool:
    """Whether a rule is what the row beside it would look like without its digits."""
    blank = "-" if "-" in rule else "*"
    return re.sub(r"[^\W_]", blank, row).split() == rule.split() and blank in row


def _follows_margin(rows: list[Row], index: int) -> bool:
    """Whether a row comes after an empty one, and starts a grid that has none."""
    grid = rows[index : index + len(rows[index].symbols)]
    is_whole = len(grid) == len(grid[0].symbols) and not any(row.is_empty for row in grid)
    return rows[index - 1].is_empty and is_whole


def _cut(rows: list[Row], size: int) -> list[list[Row]]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]


def _joined(parts: list[list[Row]], size: int) -> list[list[Row]]:
    """Short parts, gathered into what should be grids."""
    rows = [row for part in parts for row in part]
    lengths = [len(part) for part in parts]
    band = BOX_SHAPES[size][0]
    gaps_part_grids = set(range(size, len(rows), size)) <= set(accumulate(lengths))
    gaps_part_bands = band in lengths and all(length % band == 0 for length in lengths)
    if len(rows) % size == 0 and (gaps_part_grids or gaps_part_bands):
        return _cut(rows, size)
    bands = size // band
    if len(parts) % bands == 0 and lengths.count(band) * 2 > len(parts):
        grids = (parts[i : i + bands] for i in range(0, len(parts), bands))
        return [[row for part in grid for row in part] for grid in grids]
    return parts if all(len(part) * 2 > size for part in parts) else [rows]


def _width_fault(row: Row, size: int) -> str:
    found = f"found a row of {len(row.symbols)} cells, expected {size}"
    has_blank = row.in_fields or 0 in from_text(row.symbols)
    return found if has_blank or len(row.symbols) > size else f"{found}; write a blank as . or 0"


def _count_fault(rows: list[Row], size: int) -> str:
    found = f"found {len(rows)} rows, up to line {rows[-1].line}"
    if len(rows) > size * 3 // 2:
        return f"{found}, which do not make grids of {size}; a blank line after each would show why"
    if rows[0].in_fields and len(rows) < size:
        return f"{found}, expected {size}; if the first or last row is empty, put a 0 in it"
    return f"{found}, expected {size}"
