"""What the commands for long counts share: --threads, --state, --scheduler, and a progress bar."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import current_thread, main_thread
from typing import TYPE_CHECKING

from gridproof.cli.options import add_threads
from gridproof.cli.output import remark
from gridproof.core.errors import InputError
from gridproof.jobs.job import Options, Progress

if TYPE_CHECKING:
    from rich.progress import Progress as Display


def add_counting(parser: ArgumentParser) -> None:
    add_threads(parser)
    parser.add_argument(
        "--state", metavar="FILE", help="keep finished parts in this file, and resume from it"
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="count on the workers of this Dask scheduler"
    )


@contextmanager
def counting(arguments: Namespace) -> Iterator[Options]:
    """The keyword arguments for a count. Print its result after leaving, when the bar is gone."""
    options = Options(
        threads=arguments.threads, state=arguments.state, scheduler=arguments.scheduler
    )
    if arguments.scheduler is not None:
        import logging

        logging.disable()  # Dask logs tracebacks for the faults that we report in one line
    bar = _Bar()
    asks_for_parts = arguments.state or arguments.scheduler or (arguments.threads or 1) > 1
    if (sys.stderr.isatty() or asks_for_parts) and current_thread() is main_thread():
        options["progress"] = bar.show
    try:
        yield options
    finally:
        bar.close()


def counting_each(
    arguments: Namespace, noun: str
) -> Callable[[Hashable], AbstractContextManager[Options]]:
    """`counting`, for each puzzle of a list in turn."""
    resumable: set[Hashable] = set()

    def for_puzzle(puzzle: Hashable) -> AbstractContextManager[Options]:
        if arguments.state is not None:
            resumable.add(puzzle)
            if len(resumable) > 1:
                raise InputError(f"--state keeps the count of one {noun}; count the others apart")
        return counting(arguments)

    return for_puzzle


class _Bar:
    """Appears with the first report, so that a quick count never loads rich.

    A count of one part has no progress to show, so a remark takes the bar's place.
    """

    def __init__(self) -> None:
        self._display: Display | None = None
        self._remarked = False

    def show(self, progress: Progress) -> None:
        if (progress.done, progress.parts) == (0, 1) and not self._remarked:
            remark(
                "this count cannot be split: it uses one core, and starts again if it is stopped"
            )
            self._remarked = True
        if progress.parts > 1 and sys.stderr.isatty():
            self._draw(progress)

    def _draw(self, progress: Progress) -> None:
        if self._display is None:
            self._display = _open_display()
        self._display.update(
            self._display.task_ids[0],
            completed=progress.done,
            total=progress.parts,
            left=time_left(progress.seconds_left),
            refresh=True,
        )

    def close(self) -> None:
        if self._display is not None:
            self._display.stop()


def _open_display() -> "Display":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn
    from rich.progress import Progress as Display

    display = Display(
        "counting",
        BarColumn(),
        MofNCompleteColumn(),
        "parts, {task.fields[left]}",
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,  # in older releases of rich, its stand-in is no terminal
    )
    display.add_task("", left="")
    display.start()
    return display


def time_left(seconds: float | None) -> str:
    """An estimate in the largest unit of which there are at least two."""
    if seconds is None:
        return "time left unknown"
    units = {"days": 86_400, "h": 3_600, "min": 60}
    unit, size = next(((u, size) for u, size in units.items() if seconds >= 2 * size), ("s", 1))
    return f"about {seconds / size:,.0f} {unit} left"
