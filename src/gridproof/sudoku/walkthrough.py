"""Solving as a person does, in words: the next step, or all of them."""

from dataclasses import dataclass

from gridproof.core.deadline import Deadline
from gridproof.core.errors import InputError, quote
from gridproof.core.records import Record, record
from gridproof.core.results import Result
from gridproof.sudoku.board import Board, as_board
from gridproof.sudoku.catalogue import TECHNIQUES
from gridproof.sudoku.cells import cell_name
from gridproof.sudoku.outcome import BEYOND_US, FULL, Obstacle, Outcome, only_solution
from gridproof.sudoku.solve_path import SolvePath, summarise
from gridproof.sudoku.step import Step, make_step, position
from gridproof.sudoku.techniques.geometry import DIGITS_IN
from gridproof.sudoku.techniques.grid import Grid
from gridproof.sudoku.techniques.ladder import deductions

Marks = tuple[str, ...]

_NEEDS_MARKS = TECHNIQUES["pointing"].lowest  # the easier techniques place a digit at once


@dataclass(frozen=True)
class _Progress(Result):
    board: Board
    status: Outcome
    message: str | None = None  # why there is no further step
    steps: tuple[Step, ...] = ()
    candidates: Marks | None = None  # those that the caller gave
    reached: Board | None = None  # the board after the steps
    remaining: Marks | None = None  # the candidates after the steps

    def _record(self, kind: str, **members: object) -> Record:
        return record(
            kind,
            **self.board.question(),
            candidates=self.candidates and list(self.candidates),
            status=self.status.value,
            message=self.message,
            **members,
            reached=str(self.reached or self.board),
            remaining=self.remaining and list(self.remaining),
        )


class Hint(_Progress):
    """What `hint` found. The next hint is `hint(this.reached, candidates=this.remaining)`."""

    @property
    def step(self) -> Step | None:
        return self.steps[0] if self.steps else None

    def record(self) -> Record:
        return self._record("sudoku.hint", step=self.step and self.step.members())

    def text(self, marks: bool = False) -> str:
        """The step in words; with `marks`, after the pencil marks, if it reads them."""
        return _told(self.step, "", marks) if self.step else f"{self.status}: {self.message}"

    __str__ = text


class Walkthrough(_Progress):
    """What `steps` found. With the status `beyond`, `rating` is a lower bound."""

    @property
    def rating(self) -> float | None:
        return self._path().rating if self.status in (Outcome.SOLVED, Outcome.BEYOND) else None

    @property
    def technique(self) -> str | None:
        """That of the hardest step, if the puzzle was solved."""
        return self._path().technique

    def _path(self) -> SolvePath:
        path = [(step.rating, step.technique) for step in self.steps]
        return summarise(path, solved=self.status is Outcome.SOLVED)

    def record(self) -> Record:
        found = [step.members() for step in self.steps]
        return self._record(
            "sudoku.steps", rating=self.rating, technique=self.technique, steps=found
        )

    def text(self, marks: bool = False) -> str:
        """The steps in words; with `marks`, each after the pencil marks, if it reads them."""
        lines = [_told(step, f"{number}. ", marks) for number, step in enumerate(self.steps, 1)]
        ending = f"{self.status}: {self.message}"
        if self.technique:
            hardest = f"{TECHNIQUES[self.technique].name} ({self.rating:.1f})"
            ending = f"{self.status}: {self.reached}; the hardest step is {hardest}"
        elif self.status is Outcome.BEYOND:
            ending += f", and the rating is at least {self.rating:.1f}; reached {self.reached}"
        return "\n".join([*lines, ending])

    __str__ = text


def _told(step: Step, label: str, marks: bool) -> str:
    shown = marks and step.rating >= _NEEDS_MARKS
    return f"{step.pencil_marks()}\n{label}{step}" if shown else f"{label}{step}"


def hint(board: object, *, candidates: object = None, time_limit: float | None = None) -> Hint:
    """The easiest deduction on a classic board.

    `candidates` are pencil marks to start from: for each of the 81 cells, its digits as text or a
    list. An empty cell without any has all those that its row, column and box allow.
    """
    return hint_by(as_board(board), Deadline(time_limit), _read_marks(candidates))


def steps(
    board: object, *, candidates: object = None, time_limit: float | None = None
) -> Walkthrough:
    """Every deduction that solves a classic board, easiest first. `candidates` are as in `hint`."""
    return steps_by(as_board(board), Deadline(time_limit), _read_marks(candidates))


def hint_by(board: Board, deadline: Deadline, candidates: Marks | None = None) -> Hint:
    grid = _start(board, candidates, deadline)
    if isinstance(grid, Obstacle):
        return Hint(board, *grid, (), candidates)
    deduction = next(deductions(grid, deadline), None)
    if deduction is None:
        return Hint(board, *_ending(grid), (), candidates, *position(grid))
    step = make_step(grid, deduction)
    grid.apply(deduction)
    return Hint(board, Outcome.FOUND, None, (step,), candidates, *position(grid))


def steps_by(board: Board, deadline: Deadline, candidates: Marks | None = None) -> Walkthrough:
    grid = _start(board, candidates, deadline)
    if isinstance(grid, Obstacle):
        return Walkthrough(board, *grid, (), candidates)
    found = tuple(make_step(grid, deduction) for deduction in deductions(grid, deadline))
    return Walkthrough(board, *_ending(grid), found, candidates, *position(grid))


def _ending(grid: Grid) -> Obstacle:
    return BEYOND_US if 0 in grid.digits else FULL


def _start(board: Board, candidates: Marks | None, deadline: Deadline) -> Grid | Obstacle:
    solution = only_solution(board, deadline)
    if isinstance(solution, Obstacle):
        return solution
    grid = Grid(board.cells)
    for cell, kept in enumerate(candidates or ()):
        if kept and not board.cells[cell]:
            if str(solution.cells[cell]) not in kept:
                message = f"the candidates of {cell_name(cell, 9)} leave out its true digit"
                return Obstacle(Outcome.INVALID, message)
            for digit in DIGITS_IN[grid.marks[cell]]:
                if str(digit) not in kept:
                    grid.remove(cell, digit)
    return grid


def _read_marks(candidates: object) -> Marks | None:
    if candidates is None:
        return None
    if not isinstance(candidates, list | tuple) or len(candidates) != 81:
        raise InputError(f"candidates must be a list of 81 cells' digits, not {quote(candidates)}")
    return tuple(_read_digits(cell, digits) for cell, digits in enumerate(candidates))


def _read_digits(cell: int, digits: object) -> str:
    if isinstance(digits, str | list | tuple | set | frozenset):
        symbols = set(map(str, digits))
        if symbols <= set("123456789"):
            return "".join(sorted(symbols))
    place = cell_name(cell, 9)
    raise InputError(f"the candidates of {place} must be digits from 1 to 9, not {quote(digits)}")
