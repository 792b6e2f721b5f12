"""The boards of a file, for the library."""

import warnings
from collections.abc import Callable, Iterable, Iterator

from gridproof.core.errors import InputError
from gridproof.core.text import File, chunks, open_text, source_name
from gridproof.sudoku.board import Board
from gridproof.sudoku.formats.entries import entries_of
from gridproof.sudoku.formats.reader import read_items
from gridproof.sudoku.settings import make_settings


def read(
    file: File,
    *,
    size: int | None = None,
    rules: Iterable[object] = (),
    regions: object = None,
    alphabet: str | None = None,
    on_error: Callable[[InputError], object] | None = None,
    on_remark: Callable[[str], object] = warnings.warn,
) -> Iterator[Board]:
    """Each board of a file, as it is read. `file` is a path, or a stream of text.

    A puzzle that cannot be read raises `InputError`. With `on_error`, that function gets the error
    and reading goes on. `on_remark` is told of what was not applied, such as a drawing.
    """
    name, settings = source_name(file), make_settings(size, rules, regions, alphabet)

    def boards() -> Iterator[Board]:
        with open_text(file) as text:
            for entry in entries_of(read_items(chunks(text), settings)):
                for remark in entry.placed_remarks(name):
                    on_remark(remark)
                if not isinstance(entry.givens, InputError):
                    yield Board.on(*entry.givens)
                elif on_error is None:
                    raise entry.givens
                else:
                    on_error(entry.givens.at(name))

    return boards()
