"""What the star commands share: --points, and answering each star of a file."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial

from gridproof.cli.lists import Reply, failure, print_replies
from gridproof.cli.output import Exit
from gridproof.core.errors import InputError, quote
from gridproof.core.records import Record, unanswered
from gridproof.star.geometry import MAX_POINTS, MIN_POINTS
from gridproof.star.model import Star
from gridproof.star.reader import entries

HOLDS = "stars: hexagram pictures, or a star a line as twelve letters or as numbers"


def add_points(parser: ArgumentParser, meaning: str, default: int | None = None) -> None:
    parser.add_argument(
        "--points",
        type=_points,
        default=default,
        metavar="N",
        help=f"{meaning} ({MIN_POINTS} to {MAX_POINTS})",
    )


def _points(text: str) -> int:
    if text not in map(str, range(MIN_POINTS, MAX_POINTS + 1)):
        raise ArgumentTypeError(f"expected {MIN_POINTS} to {MAX_POINTS}, not {quote(text)}")
    return int(text)


def answer_each(arguments: Namespace, answer: Callable[[Star], Reply]) -> Exit:
    """Print a reply for each star of the file."""
    batches = (
        [failure(entry) if isinstance(entry, InputError) else answer(entry)]
        for entry in entries(arguments.file or "-", arguments.points)
    )
    return print_replies(arguments, batches, spaced=True)


def unknown(question: Record, error: TimeoutError) -> Reply:
    return Reply(f"unknown: {error}", partial(unanswered, question), Exit.UNKNOWN)
