"""What commands print, and how they exit."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from enum import IntEnum
from typing import Protocol

from gridproof.core.errors import InputError
from gridproof.core.records import Record, error_record, unanswered
from gridproof.core.text import source_name


class Result(Protocol):
    def record(self) -> Record: ...


class Exit(IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    INTERRUPTED = 130


def gravest(statuses: Iterable[Exit]) -> Exit:
    """The exit status of a mixed list."""
    seen = set(statuses)
    return next((s for s in (Exit.BAD_INPUT, Exit.NO, Exit.UNKNOWN) if s in seen), Exit.DONE)


@contextmanager
def whole_output() -> Iterator[None]:
    """All that is printed meanwhile is written, or else `OSError` is raised."""
    stdout = sys.stdout or open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115  # closed
    if isinstance(raw := getattr(stdout, "buffer", None), io.FileIO):
        # Unbuffered, as with `python -u`, a text stream drops the rest of a short write.
        buffer = io.BufferedWriter(io.FileIO(raw.fileno(), "w", closefd=False))
        stdout = io.TextIOWrapper(buffer, stdout.encoding, stdout.errors, line_buffering=True)
    with redirect_stdout(stdout):
        try:
            yield
        finally:
            try:
                stdout.flush()
            except OSError:  # keep Python from failing once more when it flushes at exit
                os.dup2(os.open(os.devnull, os.O_WRONLY), stdout.fileno())
                raise


def print_record(record: Record) -> None:
    import json

    print(json.dumps(record))


def print_result(arguments: Namespace, result: Result) -> None:
    if arguments.json:
        print_record(result.record())
    else:
        print(result)


@contextmanager
def unknown_if_cut_short(arguments: Namespace, question: Callable[[], Record]) -> Iterator[None]:
    """With --json, a search that runs out of time or memory still leaves a record."""
    try:
        yield
    except (TimeoutError, MemoryError):
        if arguments.json:
            print_record(unanswered(question()))
        raise


def proof_left_out(why: str | None = None) -> Exit:
    remark(f"a proof is left out: {why or 'it is past the limit on size'}")
    return Exit.UNKNOWN


class Unreadable:
    """The entries of a list that could not be read. Each keeps its line of the output."""

    def __init__(self, file: str) -> None:
        self._source = source_name(file)
        self._first: InputError | None = None
        self._count = 0

    def add(self, error: InputError) -> tuple[str, Record]:
        """What to print in the entry's place, as text and as a record."""
        placed = error.at(self._source)
        self._first = self._first or placed
        self._count += 1
        return f"error: {InputError(error.cause, line=error.line)}", error_record(placed)

    def report(self) -> None:
        """Say once, on standard error, where the first one is."""
        if self._first:
            more = f" (the first of {self._count:,} errors)" if self._count > 1 else ""
            remark(f"{self._first}{more}")


def remark(message: str) -> None:
    """Say something that is not a result."""
    print(f"gridproof: {message}", file=sys.stderr)


def use_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def paint(text: str, style: str) -> str:
    """`text` in an ANSI style such as `1;31`, where colour is wanted."""
    return f"\x1b[{style}m{text}\x1b[0m" if use_colour() else text
