"""The members that each kind of record may have. No verdict depends on this file."""

import reprlib
from collections.abc import Iterator
from typing import Any

from .rules import RULES
from .verdict import Record

MAX_NAMED = 20

Members = dict[str, Any]  # each name, with the members of its own objects; None not to look inside


def members(names: str, **nested: Members) -> Members:
    return dict.fromkeys(names.split()) | nested


ANY_RECORD = members("format kind status message why")
SEEDED = members("seed index")
PROOF = members("", proof=members("encoding sums lrat"))
COUNT = members("count limit") | PROOF
SUDOKU = members("board size regions", rules=members("rule"))
RATING = members("rating technique level")
PUZZLE = members("solution symmetry minimal rivals") | RATING | SEEDED | PROOF
MARKED = members("text pattern removals premises", links=members("from to strong"))
STEP = MARKED | members(
    "technique name rating details board candidates cells placements",
    units=members("unit index"),
    nested=MARKED | members("line"),
)
PROGRESS = SUDOKU | members("candidates reached remaining")
STAR = members("star points")
OMINO = members(
    "x rows columns piece winner reason proof",
    placements=members("cells stranded"),
    tilings=members("piece grid"),
)
COVER = members("primary secondary bounds options")
TILING = members(
    "size board moves placed", pieces=members("shape min max"), uncovered=members("min max")
)

KNOWN: dict[str, Members] = {
    "sudoku.check": SUDOKU | members("valid", conflicts=members("unit index digit cells rule why")),
    "sudoku.solve": SUDOKU | members("solutions") | PROOF,
    "sudoku.generate": SUDOKU | PUZZLE,
    "sudoku.count": SUDOKU | COUNT | members("solutions"),
    "sudoku.candidates": SUDOKU | members("remaining"),
    "sudoku.grade": SUDOKU | members("answer"),
    "sudoku.hint": PROGRESS | members("", step=STEP),
    "sudoku.steps": PROGRESS | members("rating technique", steps=STEP),
    "sudoku.rate": SUDOKU | RATING,
    "sudoku.canonical": SUDOKU | members("canonical"),
    "star.check": STAR | members("valid", conflicts=members("rule value line sum cells")),
    "star.solve": STAR | members("solution proof"),
    "star.generate": STAR | members("solution proof") | SEEDED,
    "star.count": STAR | COUNT | members("distinct"),
    "omino.decide": OMINO,
    "omino.piece": OMINO,
    "cover.solve": COVER | members("solution") | PROOF,
    "cover.count": COVER | COUNT,
    "tile.solve": TILING | members("grid reason piece cell colouring") | PROOF,
    "tile.count": TILING | COUNT | members("distinct reason piece cell colouring"),
    "tile.puzzle": TILING,
    "tile.shape": members("shape"),
    "tile.polyominoes": members("cells family count"),
    "contest.stress": members(
        "problem seed time_limit passed score",
        subtasks=members("subtask worth points verdict tests_passed"),
        failure=members(
            "verdict input expected output error_output exit_status minimal explanation evidence"
        ),
    ),
    "contest.pack": members("problem folder package_format seed tests"),
    "error": members("source line"),
}


def unknown_members(record: Record) -> list[str]:
    """The members that a record's kind does not have, and that `check` therefore passes over.

    One inside another is named by its path, as in `pieces.colour`.
    """
    kind = record.get("kind") if isinstance(record, dict) else None
    if not isinstance(kind, str) or kind not in KNOWN:
        return []
    return list(dict.fromkeys(_unknown(record, ANY_RECORD | KNOWN[kind], "")))


def _unknown(value: object, known: Members, path: str) -> Iterator[str]:
    for entry in value if isinstance(value, list) else [value]:
        if not isinstance(entry, dict):
            continue
        rule = RULES.get(str(entry.get("rule"))) if path == "rules." else None
        if path == "rules." and not rule:
            continue  # `check` rejects it
        for name in entry:
            if name not in known and not (rule and name in rule.readers):
                yield f"{path}{name}"
            elif known.get(name) is not None:
                yield from _unknown(entry[name], known[name], f"{path}{name}.")


def remark_on(record: Record) -> str | None:
    """One short line that names the unknown members, if there are any."""
    names = unknown_members(record)
    more = f" and {len(names) - MAX_NAMED:,} more" if len(names) > MAX_NAMED else ""
    listed = ", ".join(map(reprlib.repr, names[:MAX_NAMED]))
    return f"unknown members were not checked: {listed}{more}" if names else None
