"""A text, taken a line at a time or a block of plain puzzles at a time."""

from collections.abc import Iterable

from gridproof.core.errors import InputError
from gridproof.core.text import STALL
from gridproof.sudoku.formats.entries import Block
from gridproof.sudoku.formats.tables import Table
from gridproof.sudoku.layout import AREA

MAX_LINE = 2**24  # characters; a record with its proof, or a whole XML file, may be one line


class Source:
    """Joins the pieces of a text into chunks of whole lines."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self.line = 0  # the number of the last line taken
        self._pieces = iter(pieces)
        self._chunk = ""
        self._ascii = b""  # the chunk, with `?` for other characters; made on demand
        self._start = 0
        self._partial: list[str] = []  # the beginning of the line after the chunk
        self._partial_length = 0
        self._ended = False

    def has_stalled(self) -> bool:
        """Whether taking the next line would mean waiting for it."""
        while self._start == len(self._chunk) and not self._ended:
            piece = next(self._pieces, None)
            if piece == STALL:
                return True
            if piece is None or self._partial_length > MAX_LINE:
                self._ended = True
                piece = "\n" if self._partial_length else ""
            self._add(piece)
        return False

    def peek(self) -> str | None:
        """The next line without its ending, or None at the end."""
        while self.has_stalled():
            pass  # the piece after a stall waits
        if self._start == len(self._chunk):
            return None
        end = self._chunk.index("\n", self._start)
        if end - self._start > MAX_LINE:
            cause = f"longer than the limit of {MAX_LINE:,} characters"
            raise InputError(cause, line=self.line + 1)
        return self._chunk[self._start : end]

    def take(self) -> str | None:
        line = self.peek()
        if line is not None:
            self._start += len(line) + 1
            self.line += 1
        return line

    def take_block(self, table: Table | None) -> Block | None:
        """The next lines of the chunk that hold a classic puzzle beyond any doubt.

        See native/lists/lists.hpp.
        """
        from gridproof._native import lists

        named = table.puzzle_columns if table else ()
        if len(named) > 1:
            return None
        delimiter, column = (table.delimiter, named[0]) if table and named else ("", 0)
        self._ascii = self._ascii or self._chunk.encode("ascii", "replace")
        first, start = self.line + 1, self._start
        cells, self._start = lists.scan(self._ascii, start, delimiter, column)
        self.line += len(cells) // AREA
        return Block(first, cells, self._chunk[start : self._start], table) if cells else None

    def _add(self, piece: str) -> None:
        end = piece.rfind("\n") + 1
        if end:
            self._chunk = "".join([*self._partial, piece[:end]])
            self._ascii, self._start = b"", 0
            self._partial, self._partial_length = [], 0
        self._partial.append(piece[end:])
        self._partial_length += len(piece) - end
