"""The loop of every command that answers a list: a reply for each entry, in order.

An entry that cannot be read keeps its place as an error, and loses none of the others.
"""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from gridproof.cli.output import Exit, print_record, proof_left_out, remark
from gridproof.core.deadline import Deadline
from gridproof.core.errors import InputError
from gridproof.core.records import Record, error_record
from gridproof.core.threads import map_in_order

Batch = TypeVar("Batch")
Puzzle = TypeVar("Puzzle")


class Reply(NamedTuple):
    """What to print for one entry. Without a `record`, `text` is lines to send as they are."""

    text: str
    record: Callable[[], Record] | None = None
    status: Exit = Exit.DONE
    fields: Sequence[object] = ()  # for --csv
    error: InputError | None = None


def failure(error: InputError) -> Reply:
    text = f"error: {InputError(error.cause, line=error.line)}"
    return Reply(text, partial(error_record, error), Exit.BAD_INPUT, [text], error)


def unproved(reply: Reply, why: str | None = None) -> Reply:
    """A reply that lacks the proof which was asked for."""
    return reply._replace(status=proof_left_out(why))


def tallied(puzzles: Iterable[Puzzle], n: int) -> Iterator[Puzzle]:
    """Pass the puzzles on. If the time runs out, the error says how many were made."""
    made = 0
    try:
        for puzzle in puzzles:
            yield puzzle
            made += 1
    except TimeoutError as error:
        raise TimeoutError(f"made {made:,} of {n:,} puzzles, then {error}") from None


def in_order(
    answer: Callable[[Batch], Iterable[Reply]],
    batches: Iterator[Batch],
    threads: int,
    deadline: Deadline,
    ahead: int,
) -> Iterator[Iterable[Reply]]:
    """Each batch's replies. Threads share the batches, but what is lazy is left to this one."""
    first = list(islice(batches, 2))
    workers = threads if len(first) > 1 else 1
    with closing(map_in_order(answer, chain(first, batches), workers, deadline, ahead)) as replies:
        yield from replies


def print_replies(
    arguments: Namespace, batches: Iterable[Iterable[Reply]], spaced: bool = False
) -> Exit:
    """Send each batch as it comes. `spaced` puts an empty line on either side of a picture."""
    statuses, previous = set(), ""
    first_error, errors = None, 0
    for batch in batches:
        for text, record, status, _, error in batch:
            statuses.add(status)
            if error:
                first_error, errors = first_error or error, errors + 1
            if record is None:
                sys.stdout.write(text)
            elif arguments.json:
                print_record(record())
            else:
                gap = "\n" if spaced and previous and "\n" in previous + text else ""
                sys.stdout.write(f"{gap}{text}\n")
                previous = text
        sys.stdout.flush()
    if first_error:
        remark(f"{first_error}" + (f" (the first of {errors:,} errors)" if errors > 1 else ""))
    gravest_first = Exit.BAD_INPUT, Exit.NO, Exit.UNKNOWN
    return next((status for status in gravest_first if status in statuses), Exit.DONE)
