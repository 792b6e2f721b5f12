"""The loop that commands on lists share: read each board, answer it, print a line for it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, groupby, islice, repeat

from gridproof.cli.options import add_file, add_json
from gridproof.cli.output import Exit
from gridproof.cli.sudoku.printer import Answer as Answer
from gridproof.cli.sudoku.printer import Answers as Answers
from gridproof.cli.sudoku.printer import Printer
from gridproof.cli.sudoku.settings import add_settings, settings_from
from gridproof.core.deadline import Deadline
from gridproof.core.errors import InputError
from gridproof.core.text import arrivals, open_text
from gridproof.core.threads import map_in_order, thread_count
from gridproof.sudoku.board import Board
from gridproof.sudoku.formats.entries import Block, Entry, Item, entries_of
from gridproof.sudoku.formats.reader import Reader
from gridproof.sudoku.layout import AREA

_FOR_A_THREAD = 16  # classic boards that are handed over together
_FOR_A_KERNEL = 500

Bulk = Callable[[bytes], Answers]
"""Answers many classic boards, of 81 bytes each, faster than one by one."""


def configure(parser: ArgumentParser, csv: bool = False) -> None:
    add_file(parser, "puzzles, in any common form")
    add_settings(parser, default="as the input shows")
    add_json(parser)
    if csv:
        parser.add_argument(
            "--csv", action="store_true", help="print the input's columns, then the answer's"
        )


def run(
    arguments: Namespace,
    answer: Callable[[Board], Answer],
    *,
    columns: Sequence[str] = (),
    threads: int | None = 1,
    deadline: Deadline | None = None,
    bulk: Bulk | None = None,
) -> Exit:
    """Print an answer for each board. All that has come is answered before waiting for more."""
    printer, threads = Printer(arguments, columns), thread_count(threads)

    def work(batch: list[Item]) -> tuple[list[Item], Answers]:
        each = (_attempt(answer, entry) for entry in entries_of(batch))
        if not (bulk and _cells(batch[0])):
            return batch, Answers(list(each))
        cells = b"".join(map(_cells, batch))
        try:
            return batch, bulk(cells)
        except TimeoutError:
            return batch, Answers(each, "unknown\n" * (len(cells) // AREA), Exit.UNKNOWN)

    shape = settings_from(arguments)
    with open_text(arguments.file) as text:
        for burst in _bursts(Reader(arrivals(text), shape, typed=text.isatty())):
            sizes = repeat(_FOR_A_KERNEL) if bulk else _growing(threads)
            batches = _batches(burst if bulk else entries_of(burst), sizes)
            first = list(islice(batches, 2))
            workers = threads if len(first) > 1 else 1
            results = map_in_order(
                work, chain(first, batches), workers, deadline or Deadline(), 2 if bulk else 8
            )
            with closing(results):
                for batch, answers in results:
                    printer.print(batch, answers)
    return printer.finish()


def _bursts(reader: Reader) -> Iterator[Iterator[Item]]:
    """What comes between one stall of the input and the next."""
    for stalled, items in groupby(reader, lambda item: item is None):
        if not stalled:
            yield filter(None, items)


def _growing(threads: int) -> Iterator[int]:
    """Sizes of batches: small at first, so that even a short list is shared among the threads."""
    for size in range(1, _FOR_A_THREAD):
        yield from repeat(size, 2 * threads)
    yield from repeat(_FOR_A_THREAD)


def _batches(items: Iterable[Item], sizes: Iterator[int]) -> Iterator[list[Item]]:
    """Classic boards, in batches of about these sizes, and each other entry by itself."""
    batch: list[Item] = []
    boards, size = 0, next(sizes)
    for item in items:
        count = len(_cells(item)) // AREA
        if batch and not count:
            yield batch
            batch, boards = [], 0
        batch.append(item)
        boards += count
        if boards >= size or not count:
            yield batch
            batch, boards, size = [], 0, next(sizes)
    if batch:
        yield batch


def _cells(item: Item) -> bytes:
    """The classic boards of an item, if it has any."""
    if isinstance(item, Block):
        return item.cells
    return item.board.cells if isinstance(item.board, Board) and item.is_classic else b""


def _attempt(answer: Callable[[Board], Answer], entry: Entry) -> Answer | InputError:
    if isinstance(entry.board, InputError):
        return entry.board
    try:
        return answer(entry.board)
    except InputError as error:
        return error
