"""`each`: the boards of a list, in batches for threads and kernels."""

import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, groupby, islice, repeat
from typing import Any

from gridproof.core.deadline import Deadline
from gridproof.core.errors import InputError
from gridproof.core.streams import Batch, Found, Stream, call_for, puzzles_in
from gridproof.core.text import File, is_file, source_name
from gridproof.core.threads import map_in_order, thread_count
from gridproof.sudoku.formats.lists import Run
from gridproof.sudoku.formats.reader import items_in
from gridproof.sudoku.formats.settings import make_settings
from gridproof.sudoku.model.board import Board
from gridproof.sudoku.model.cells import SYMBOLS
from gridproof.sudoku.model.layout import AREA
from gridproof.sudoku.streams.calls import CALLS, Call
from gridproof.sudoku.streams.writing import Answered, Writer

Item = Board | Run | InputError

_FOR_A_THREAD = 32  # classic boards that are handed over together
_FOR_A_KERNEL = 500


def each(
    function: Callable[..., Found],
    boards: File | Iterable[object],
    *,
    size: int | None = None,
    rules: Iterable[object] = (),
    regions: object = None,
    alphabet: str | None = None,
    format: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    on_remark: Callable[[str], object] = warnings.warn,
    **options: Any,
) -> Stream[Found]:
    """The results of a function, such as `solve` or `rate`, for each board of a list, in order.

    `boards` is a path, a stream of text, or any iterable of boards, and is read as `read` does.
    A board that cannot be read gives its `InputError`. Past the time limit, which is for the whole
    list, a board gives an `Unknown`, as does one whose answer may depend on what was not read.
    `options` go to `function`.
    """
    call = call_for(function, "sudoku", CALLS)(function, options, Deadline(time_limit), on_remark)
    settings, source = make_settings(size, rules, regions, alphabet, format), None
    items: Iterator[Item | None]
    if is_file(boards):
        source = source_name(boards)
        items = items_in(boards, settings)
    else:
        read = partial(Board, size=settings.size, rules=settings.rules, alphabet=alphabet)
        items = puzzles_in("boards", boards, partial(read, format=format))
    thread_count(threads)  # refuses a bad number at once
    batches = _answered(call, items, source, threads)
    return Stream(call, boards, batches, partial(Writer, settings.rules))


def _answered(
    call: Call, items: Iterator[Item | None], source: str | None, threads: int | None
) -> Generator[Batch, None, None]:
    """All that has come, from one stall of the input to the next, is answered before waiting."""
    with call.on_threads(threads) as sharing:
        workers, work = thread_count(sharing), partial(_replies, call, source)
        for is_stalled, burst in groupby(call.in_time(items), lambda item: item is None):
            if is_stalled:
                continue
            if call.has_kernel:
                batches, ahead = _batches(filter(None, burst), repeat(_FOR_A_KERNEL)), 2
            else:
                batches, ahead = _batches(_singly(call, burst), _growing(workers)), 8
            first = list(islice(batches, 2))
            needed = workers if len(first) > 1 else 1
            replies = map_in_order(work, chain(first, batches), needed, call.deadline, ahead)
            with closing(replies):
                yield from replies


def _replies(call: Call, source: str | None, batch: list[Any]) -> Batch:
    """Threads share this work. What a kernel leaves undone falls to whoever reads the batch."""
    origin = getattr(batch[0], "origin", None)
    if origin and origin.header:
        call.heed(origin.header)
    if (call.has_kernel or call.is_late) and _cells(batch[0]):
        cells = b"".join(map(_cells, batch))
        return Answered(batch, cells, call.findings(cells))
    if all(map(_cells, batch)) and (results := call.together(batch)):
        return list(zip(batch, results, strict=True))
    return [(item, _result(call, item, source)) for item in batch]


def _result(call: Call, item: Board | InputError, source: str | None) -> Any:
    if isinstance(item, InputError):
        return item
    try:
        return call(item)
    except InputError as error:
        if call.may_refuse:
            return error.at(source, item.origin.line if item.origin else None)
        raise error.at(source if error.line else None) from None


def _singly(call: Call, items: Iterable[Item | None]) -> Iterator[Item]:
    """Past the time limit a run stays whole, since all its boards are unknown alike."""
    for item in filter(None, items):
        yield from item.boards() if isinstance(item, Run) and not call.is_late else [item]


def _growing(threads: int) -> Iterator[int]:
    """Sizes of batches: small at first, so that even a short list is shared among the threads."""
    for size in range(1, _FOR_A_THREAD):
        yield from repeat(size, 2 * threads)
    yield from repeat(_FOR_A_THREAD)


def _batches(items: Iterable[Item], sizes: Iterator[int]) -> Iterator[list[Item]]:
    """Classic boards, in batches of about these sizes, and each other item by itself."""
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
    """The boards of an item that are classic and nothing more, if it has any."""
    if isinstance(item, Board):
        is_plain = item.is_classic and item.alphabet == SYMBOLS and not any(item.about)
        return item.cells if is_plain else b""
    return item.cells if isinstance(item, Run) else b""
