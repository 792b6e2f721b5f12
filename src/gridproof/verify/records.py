"""Hands a record to the check for its kind."""

from collections.abc import Callable

from . import counts, cover, omino, star, steps, sudoku, tiling
from .stream import NOT_AN_OBJECT, UnreadableError, parsed
from .verdict import (
    NotVerifiedError,
    Record,
    Status,
    Verdict,
    member,
    one_of,
    require,
    unproved,
)

CHECKS: dict[str, Callable[[Record], None]] = {
    "sudoku.check": sudoku.check_conflicts,
    "sudoku.solve": sudoku.check_solutions,
    "sudoku.generate": sudoku.check_puzzle,
    "sudoku.grade": sudoku.check_grade,
    "star.check": star.check_conflicts,
    "star.solve": star.check_solution,
    "star.generate": star.check_puzzle,
    "omino.decide": omino.check_game,
    "omino.piece": omino.check_game,
    "tile.solve": tiling.check_tiling,
    "cover.solve": cover.check_solution,
    "sudoku.hint": steps.check_steps,
    "sudoku.steps": steps.check_steps,
    "sudoku.count": counts.check_sudoku,
    "star.count": counts.check_star,
    "tile.count": counts.check_tiling,
    "cover.count": counts.check_cover,
}

# The kinds that carry no evidence, each with the reader of its question and what it lacks.
NO_ANSWER = "the record is a question alone, with no answer to check"
WITHOUT_EVIDENCE: dict[str, tuple[Callable[[Record], object], str]] = {
    "sudoku.candidates": (sudoku.Question, "candidates come with no evidence"),
    "sudoku.rate": (sudoku.Question, "techniques and ratings come with no evidence"),
    "sudoku.canonical": (sudoku.Question, "nothing shows that the form is the least"),
    "tile.polyominoes": (dict, "this count comes with no evidence"),
    "tile.puzzle": (tiling.Question, NO_ANSWER),
    "tile.shape": (dict, NO_ANSWER),
    "contest.stress": (dict, "a program's runs come with no evidence; failure.evidence has ours"),
    "contest.pack": (dict, "it reports on files that were written, and has no answer to check"),
    "error": (dict, "it stands for input that could not be read, and has no answer to check"),
}


def check(record: Record | str | bytes) -> Verdict:
    """The verdict on a record, given as a dict or as JSON. No input makes it raise an error."""
    try:
        _check(parsed(record) if isinstance(record, str | bytes) else record)
    except UnreadableError as error:
        return Verdict(Status.ERROR, error.cause)
    except NotVerifiedError as stop:
        return Verdict(*stop.args)
    return Verdict(Status.VERIFIED)


def _check(record: object) -> None:
    if not isinstance(record, dict):
        raise UnreadableError(NOT_AN_OBJECT)
    require(member(record, "format", int) == 1, "this release knows only format 1")
    kind = one_of(record, "kind", CHECKS.keys() | WITHOUT_EVIDENCE.keys())
    require(kind.startswith("sudoku.") or not record.get("rules"), "only a Sudoku may have rules")
    if record.get("status") == "unknown":
        unproved("the search did not finish, so there is no answer to check")
    if kind in WITHOUT_EVIDENCE:
        read_question, missing = WITHOUT_EVIDENCE[kind]
        read_question(record)
        unproved(missing)
    CHECKS[kind](record)
