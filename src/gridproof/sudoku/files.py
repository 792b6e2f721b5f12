"""The boards of a file or a text, for the library."""

import io
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from gridproof.core.errors import InputError
from gridproof.core.text import File, chunks, open_text, source_name
from gridproof.sudoku.board import Board
from gridproof.sudoku.formats.entries import entries_of
from gridproof.sudoku.formats.reader import Reader
from gridproof.sudoku.settings import Settings, make_settings


def read(
    file: File,
    *,
    size: int | None = None,
    rules: Iterable[str] = (),
    regions: object = None,
    on_error: Callable[[InputError], object] | None = None,
) -> Iterator[Board]:
    """Each board of a file, as it is read. `file` is a path, or a stream of text.

    A puzzle that cannot be read raises `InputError`. With `on_error`, that function gets the error
    and reading goes on.
    """
    return _boards(file, source_name(file), make_settings(size, rules, regions), on_error)


def _boards(
    file: File, name: str | None, shape: Settings, on_error: Callable[[InputError], object] | None
) -> Iterator[Board]:
    with open_text(file) as text:
        for entry in entries_of(Reader(chunks(text), shape)):
            if isinstance(entry.board, Board):
                yield entry.board
            elif on_error is None:
                raise entry.board
            else:
                on_error(entry.board.at(name))


def only_board(text: str, shape: Settings) -> Board:
    """The board of a text that should hold just one."""
    lines = io.StringIO(text, newline=None)
    first, *others = islice(entries_of(Reader(lines, shape)), 2)
    if isinstance(first.board, InputError):
        raise first.board if "\n" in text.strip() else InputError(first.board.cause)
    for other in others:
        if isinstance(other.board, InputError):
            raise other.board
        raise InputError("found a second puzzle, but expected just one", line=other.line)
    return first.board
