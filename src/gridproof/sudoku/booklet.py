"""Printable booklets of Sudoku, with their solutions at the back."""

from collections.abc import Iterable, Iterator
from typing import Any

from gridproof.core.deadline import Deadline
from gridproof.core.errors import InputError
from gridproof.core.random import Random, choose_seed
from gridproof.core.records import Record
from gridproof.draw.booklet import Booklet, how_many, take
from gridproof.sudoku.board import Board
from gridproof.sudoku.catalogue import LEVELS, level_of
from gridproof.sudoku.checker import check
from gridproof.sudoku.layout import CLASSIC, Layout
from gridproof.sudoku.making.generator import generate
from gridproof.sudoku.making.puzzle import Puzzle
from gridproof.sudoku.settings import make_layout
from gridproof.sudoku.solve_path import solve_path
from gridproof.sudoku.solver import find

Wishes = dict[str, Any]  # arguments of `generate`

SYMMETRY = "rotate180"  # as in newspapers

# The stages of a booklet for which no difficulty is asked. Every symmetry has patterns of a
# multiple of four clues. Only classic puzzles have levels; the others go by their clues.
_LEVEL_STAGES: list[Wishes] = [
    {"level": "easy", "clues": 36},
    {"level": "medium"},
    {"level": "hard"},
]
_CLUE_STAGES = {4: [8], 6: [20, 16], 9: [40, 32], 12: [80, 68], 16: [152, 128], 25: [400, 360]}


def book(
    boards: Iterable[object] | None = None,
    *,
    n: int | None = None,
    seed: int | None = None,
    size: int | None = None,
    rules: Iterable[object] = (),
    regions: object = None,
    symmetry: str = SYMMETRY,
    clues: int | None = None,
    singles: bool = False,
    rating: float | tuple[float, float] | None = None,
    level: str | None = None,
    technique: str | None = None,
    title: str = "Sudoku",
    instructions: str | None = None,
    paper: str = "a4",
    per_page: int | None = None,
    solutions: bool = True,
    threads: int | None = None,
    time_limit: float | None = None,
) -> bytes:
    """A PDF of the first `n` of `boards`, or of `n` new puzzles: twelve by default.

    Each given board must have exactly one solution. New puzzles go from easy to hard, unless
    `clues`, `singles`, `rating`, `level` or `technique` chooses them, as in `generate`.
    """
    booklet = Booklet(title, instructions, paper, per_page, solutions)
    deadline = Deadline(time_limit)
    wishes = _given(
        clues=clues, singles=singles or None, rating=rating, level=level, technique=technique
    )
    if boards is None:
        seed, layout = choose_seed(seed), make_layout(size, rules, regions)
        common: Wishes = {**layout._asdict(), "symmetry": symmetry, "threads": threads}
        made: list[Puzzle] = []
        for stage in _stages(how_many(n), seed, layout, wishes):
            with deadline.lent() as seconds:
                made += generate(**stage, **common, rated=True, time_limit=seconds)
        return booklet.pdf([_entry(each.board, each.solution, each.level) for each in made], seed)
    if misplaced := _given(seed=seed, symmetry=None if symmetry == SYMMETRY else symmetry) | wishes:
        raise InputError(f"'{next(iter(misplaced))}' is for new puzzles, not for given ones")

    def solved(given: object) -> Record:
        cells = given.board if isinstance(given, Puzzle) else given
        board = Board(cells, size=size, rules=rules, regions=regions)
        return _entry(board, _only_solution(board, deadline), _level(board, deadline))

    return booklet.pdf(take(boards, n, solved))


def _given(**arguments: object) -> Wishes:
    return {name: value for name, value in arguments.items() if value is not None}


def _stages(n: int, seed: int, layout: Layout, wishes: Wishes) -> Iterator[Wishes]:
    """What to make, easiest first. Stages that shared a seed would share their solutions."""
    if wishes:
        yield {"n": n, "seed": seed, **wishes}
        return
    stages = _LEVEL_STAGES
    if layout != CLASSIC:
        stages = [{"singles": True, "clues": clues} for clues in [*_CLUE_STAGES[layout.size], None]]
    for index, stage in enumerate(stages):
        share = len(range(index, n, len(stages)))
        yield {"n": share, "seed": Random.stream(seed, index).next(), **stage}


def _only_solution(board: Board, deadline: Deadline) -> Board:
    if conflicts := check(board).conflicts:
        raise InputError(str(conflicts[0]))
    if all(board.cells):
        raise InputError("every cell is filled already")
    found = find(board, 2, deadline)
    if len(found) != 1:
        raise InputError(f"it has {'more than one' if found else 'no'} solution")
    return found[0]


def _level(board: Board, deadline: Deadline) -> str | None:
    """Rating stops where the last level begins, since the slowest techniques lie beyond that."""
    if not board.is_classic:
        return None
    *_, last_but_one, last = LEVELS
    found = solve_path(board.cells, deadline, ceiling=LEVELS[last_but_one][1])
    return level_of(found.rating) if found.solved else last


def _entry(board: Board, solution: Board, level: str | None) -> Record:
    pips = level and [list(LEVELS).index(level) + 1, len(LEVELS)]
    return {**board.question(), "solution": str(solution), "level": level, "pips": pips}
