"""From any record, or several, to SVG."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TextIO

from gridproof.core.errors import InputError, quote
from gridproof.core.records import FORMAT, read_records
from gridproof.draw import contest, cover, omino, star, sudoku, tiling
from gridproof.draw.cards import cards
from gridproof.draw.figure import Picture
from gridproof.draw.markup import to_svg
from gridproof.draw.members import Member
from gridproof.draw.wording import counted

MOST_PICTURES = 500
MOST_STROKES = 300_000  # on a sheet; a browser labours over more


def svg(results: object) -> str:
    """The picture of a result or a record; or, for a list of them, a sheet of their pictures."""
    if isinstance(results, Mapping | str | bytes) or not isinstance(results, Iterable):
        results = [results]
    records = (each.record() if hasattr(each, "record") else each for each in results)
    return to_sheet(picture for record in records for picture in pictures_of(record))


def pictures_of(value: object) -> Iterator[Picture]:
    """The picture of a record, then those of any records that it holds."""
    record = Member(value)
    yield _picture(record)
    if record["kind"].value == "contest.stress":
        yield from map(_picture, contest.evidence(record))


def pictures_in(text: TextIO) -> Iterator[Picture]:
    """The pictures of a file of records."""
    for line, record in read_records(text):
        if isinstance(record, InputError):
            raise record
        try:
            yield from pictures_of(record)
        except InputError as error:
            raise error.at(None, line) from None


def to_sheet(pictures: Iterable[Picture]) -> str:
    match list(_within_limits(pictures)):
        case []:
            raise InputError("found no record to draw; a command prints records when given --json")
        case [one]:
            return to_svg(cards([one]), one.title, f"{one.caption} {one.detail}")
        case several:
            titles = " ".join(f"{n}. {each.title}." for n, each in enumerate(several, 1))
            return to_svg(cards(several), counted(len(several), "picture"), titles)


def _picture(record: Member) -> Picture:
    if record["format"].value != FORMAT:
        record["format"].refuse(str(FORMAT))
    kind = record["kind"].text()
    if kind not in _KINDS:
        raise InputError(f"there is no picture for the kind {quote(kind)}")
    if kind.endswith(".generate") and record["status"].value == "unknown":
        return Picture("No puzzle", caption="The search was stopped before it found one.")
    return _KINDS[kind](record)


def _within_limits(pictures: Iterable[Picture]) -> Iterator[Picture]:
    strokes = 0
    for number, each in enumerate(pictures):
        strokes += each.figure.strokes() if each.figure else 0
        if number == MOST_PICTURES or (number and strokes > MOST_STROKES):
            full = counted(number, "record")
            raise InputError(
                f"the sheet is full after {full}; take fewer, as with 'head -{number}'"
            )
        yield each


def _error(record: Member) -> Picture:
    line = record["line"].number() if record["line"] else None
    error = InputError(record["message"].text(), record["source"].text(""), line)
    return Picture("Unreadable input", caption=str(error))


_KINDS: dict[str, Callable[[Member], Picture]] = {
    "contest.pack": contest.pack,
    "contest.stress": contest.stress,
    "cover.count": cover.count,
    "cover.solve": cover.solved,
    "error": _error,
    "omino.decide": omino.verdict,
    "omino.piece": omino.verdict,
    "star.check": star.checked,
    "star.count": star.count,
    "star.generate": star.generated,
    "star.solve": star.solved,
    "sudoku.candidates": sudoku.candidates,
    "sudoku.canonical": sudoku.canonical,
    "sudoku.check": sudoku.checked,
    "sudoku.count": sudoku.count,
    "sudoku.generate": sudoku.rated,
    "sudoku.grade": sudoku.graded,
    "sudoku.hint": sudoku.hint,
    "sudoku.rate": sudoku.rated,
    "sudoku.solve": sudoku.solved,
    "sudoku.steps": sudoku.steps,
    "tile.count": tiling.count,
    "tile.polyominoes": tiling.polyominoes,
    "tile.puzzle": tiling.puzzle,
    "tile.shape": tiling.shape,
    "tile.solve": tiling.solved,
}
