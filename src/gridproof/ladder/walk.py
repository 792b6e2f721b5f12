"""Solving as a person does, in words: the next step, or all of them."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import Any, ClassVar, Self

from gridproof._native.ladder import Deduction, revised
from gridproof.core.deadline import Deadline
from gridproof.core.errors import listed
from gridproof.core.records import Record
from gridproof.ladder import shortening
from gridproof.ladder.catalogue import BEYOND, LEVELS, TECHNIQUES
from gridproof.ladder.outcome import BEYOND_US, FULL, Attempt, Board, Obstacle, Outcome
from gridproof.ladder.puzzle import Grid
from gridproof.ladder.step import Step, Taken, make_step, to_json
from gridproof.ladder.terms import ALL_DIGITS, mask_of
from gridproof.ladder.vocabulary import Vocabulary

Marks = tuple[Any, ...]  # each cell's candidates, as `Vocabulary.pencilled` gives them

_NEEDS_MARKS = TECHNIQUES["pointing"].lowest  # the easier classic techniques place a digit at once
_SLOW = LEVELS["extreme"][0]  # steps from this rating on take too long to look past
_RATING = attrgetter("rating")
_FEW = 3  # removals that a variant's step recalls one by one
_MANY = 8  # earlier steps that it names


@dataclass(frozen=True)
class Walk(Attempt[Board]):
    """Some steps, and where they lead. Each puzzle lends its words, and its kind of step."""

    message: str | None = None  # why there is no further step
    steps: tuple[Step[Board], ...] = ()
    candidates: Marks | None = None  # those that the caller gave
    reached: Board | None = None  # the board after the steps
    remaining: Marks | None = None  # the candidates after the steps

    _most_steps: ClassVar[int | None] = None
    _step: ClassVar[type[Step[Any]]]

    @staticmethod
    @abstractmethod
    def _words(board: Board, /) -> Vocabulary: ...

    @abstractmethod
    def _ends(self) -> tuple[Record, Record]:
        """The member `candidates`; and the members `reached` and `remaining`."""

    @classmethod
    def of(
        cls,
        board: Board,
        start: Grid | Obstacle,
        candidates: Marks | None,
        deadline: Deadline,
        useful: bool = False,
    ) -> Self:
        """Walk from the start. A variant's removals that lead nowhere are then left out.

        If `useful`, take just the first step that the next placement rests on.
        If time runs out, the error has the result `so_far`.
        """
        if isinstance(start, Obstacle):
            return cls(board, *start, (), candidates)
        words, grid = cls._words(board), start
        taken, classic = list[Taken](), list[Step[Board]]()

        def ending(status: Outcome, message: str | None) -> tuple[Any, ...]:
            steps = classic or shortening.in_runs(words, taken)
            reached, remaining = words.board(grid.digits), words.pencilled(grid.marks)
            return board, status, message, tuple(steps), candidates, reached, remaining

        found = islice(iter(partial(grid.next_step, deadline), None), cls._most_steps)
        if useful:
            ahead = _to_a_placement(cls._step, words, words.grid(grid.digits, grid.marks), deadline)
            found = islice(_still_open(grid, ahead), 1)
        try:
            if words.is_classic and not cls._most_steps:
                classic.extend(_classic_steps(cls._step, words, grid, deadline))
            else:
                taken.extend(_taking(cls._step, words, grid, deadline.watch(found)))
            if len(taken) > 1 and not words.is_classic:
                taken, grid = _shortened(cls._step, words, taken, grid, deadline)
        except TimeoutError as error:
            vars(error)["so_far"] = cls(*ending(Outcome.UNKNOWN, str(error)))
            raise
        if len(taken) == cls._most_steps:
            return cls(*ending(Outcome.FOUND, None))
        return cls(*ending(*(BEYOND_US if 0 in grid.digits else FULL)))

    def _walk_record(self, name: str, **members: object) -> Record:
        before, after = self._ends()
        verdict = {"status": self.status.value, "message": self.message}
        return self._record(name, **before, **verdict, **members, **after)

    def _told(self, marks: bool) -> Iterator[tuple[str, str]]:
        """Each step after its pencil marks, or else with the removals that it rests on."""
        words, removed_by = self._words(self.board), dict[Any, int]()
        for number, step in enumerate(self.steps, 1):
            reads_marks = not words.is_classic and bool(step.premises or step.removals)
            if marks and (reads_marks or step.rating >= _NEEDS_MARKS):
                yield f"{step.pencil_marks()}\n", str(step)
            elif step.premises:
                yield "", f"{step}\n    Recall {_recalled(words, step.premises, removed_by)}."
            else:
                yield "", str(step)
            removed_by.update(dict.fromkeys(step.removals, number))


class Hint(Walk[Board]):
    """What `hint` found. The next hint is `hint(this.reached, candidates=this.remaining)`."""

    _most_steps = 1

    @property
    def step(self) -> Step[Board] | None:
        return self.steps[0] if self.steps else None

    def record(self) -> Record:
        return self._walk_record("hint", step=self.step and self.step.members())

    def text(self, marks: bool = False) -> str:
        """The step in words; with `marks`, after the pencil marks, if it reads them."""
        return "".join(*self._told(marks)) if self.step else f"{self.status}: {self.message}"

    __str__ = text


class Walkthrough(Walk[Board]):
    """What `steps` found. With the status `beyond`, `rating` is a lower bound."""

    @property
    def rating(self) -> float | None:
        if self.status not in (Outcome.SOLVED, Outcome.BEYOND):
            return None
        least = BEYOND if self.status is Outcome.BEYOND else 0.0
        return max([least, *map(_RATING, self.steps)])

    @property
    def technique(self) -> str | None:
        """That of the hardest step, if the puzzle was solved."""
        return step.technique if (step := self._hardest) else None

    @property
    def _hardest(self) -> Step[Board] | None:
        steps = self.steps if self.status is Outcome.SOLVED else ()
        return max(steps, key=_RATING, default=None)

    def record(self) -> Record:
        return self._with([step.members() for step in self.steps])

    def as_json(self) -> str:
        """The record as `--json` prints it. Most steps are quicker to print than to record."""
        before, gap, after = to_json(self._with([])).rpartition('"steps": [')
        return f"{before}{gap}{', '.join([step.as_json() for step in self.steps])}{after}"

    def _with(self, steps: list[Record]) -> Record:
        return self._walk_record("steps", rating=self.rating, technique=self.technique, steps=steps)

    def text(self, marks: bool = False) -> str:
        """The steps in words; with `marks`, each after the pencil marks, if it reads them."""
        told = enumerate(self._told(marks), 1)
        lines = [f"{grid}{number}. {step}" for number, (grid, step) in told]
        ending, reached = f"{self.status}: {self.message}", self.reached
        spelled = reached and self._words(self.board).spelled(reached)
        if step := self._hardest:
            hardest = f"{step.name} ({step.rating:.1f})"
            ending = f"{self.status}: {spelled}; the hardest step is {hardest}"
        elif self.status is Outcome.BEYOND:
            ending += f", and the rating is at least {self.rating:.1f}; reached {spelled}"
        return "\n".join([*lines, ending])

    __str__ = text


def _classic_steps(
    kind: type[Step[Any]], words: Vocabulary, grid: Grid, deadline: Deadline
) -> Iterator[Step[Any]]:
    """All the steps from here. None is revised later, so singles need not be taken one by one."""
    while True:
        deadline.check()
        yield from kind.known_singles(words, grid)
        if not (found := grid.next_step(deadline)):
            return
        step = make_step(kind, words, words.position(grid), found)
        grid.apply(found)
        yield step


def _taking(
    kind: type[Step[Any]], words: Vocabulary, grid: Grid, deductions: Iterable[Deduction]
) -> Iterator[Taken]:
    """Apply each deduction to the grid, and give it with its step."""
    is_untouched = False
    for deduction in deductions:
        position = words.position(grid, is_untouched)
        step = make_step(kind, words, position, deduction)
        is_untouched = position.allowed is position.marks and not step.removals
        if len(step.placements) > len(deduction.placements):
            placements = list(map(words.candidate, step.placements))
            grid.apply(revised(deduction, placements, deduction.removals))
        else:
            grid.apply(deduction)
        yield Taken(deduction, position, step)


def _to_a_placement(
    kind: type[Step[Any]], words: Vocabulary, grid: Grid, deadline: Deadline
) -> Iterator[Deduction]:
    """What the next placement rests on, or an extreme step that comes before it."""
    taken = []
    for each in _taking(kind, words, grid, iter(partial(grid.next_step, deadline), None)):
        taken.append(each)
        if each.step.placements or each.step.rating >= _SLOW:
            break
    if taken:
        yield from shortening.needed(words, taken, taken[-1], set(), deadline)


def _shortened(
    kind: type[Step[Any]], words: Vocabulary, taken: list[Taken], end: Grid, deadline: Deadline
) -> tuple[list[Taken], Grid]:
    """Just what leads to the placements and to the hardest step; and the grid after that.

    Removals that still stand at the end are kept too, since the walk may go on from there.
    """
    while True:
        standing = words.position(end).removed_in([(words.all_cells, ALL_DIGITS)])
        hardest = max(taken, key=lambda each: each.step.rating)
        kept = shortening.needed(words, taken, hardest, standing, deadline)
        if len(kept) == len(taken):
            return taken, end
        end = words.grid(taken[0].position.digits, taken[0].position.marks)
        taken = list(_taking(kind, words, end, _still_open(end, deadline.watch(kept))))


def _still_open(grid: Grid, deductions: Iterable[Deduction]) -> Iterator[Deduction]:
    """Each deduction, less what has been done on the grid by its turn."""
    for each in deductions:
        marks = grid.marks
        placements = [(cell, digit) for cell, digit in each.placements if marks[cell]]
        removals = [(cell, digit) for cell, digit in each.removals if marks[cell] >> digit & 1]
        if placements or removals:
            yield revised(each, placements, removals)


def _recalled(words: Vocabulary, premises: Sequence[Any], removed_by: Mapping[Any, int]) -> str:
    """Where some candidates went: by a step, or, as step 0, by the first pencil marks."""
    gone: dict[int, list[tuple[int, int]]] = {}
    for each in premises:
        gone.setdefault(removed_by.get(each, 0), []).append(words.candidate(each))
    if words.is_classic or len(premises) <= _FEW:
        return "that " + "; ".join(
            f"{f'step {number} removed' if number else 'the pencil marks exclude'} "
            + words.removals(gone[number])
            for number in sorted(gone)
        )
    if len(gone) > _MANY:
        return "the pencil marks"
    marked = mask_of(cell for cell, _ in gone.pop(0, ()))
    sources = [f"the pencil marks of {words.cells(marked)}"] if marked else []
    if gone:
        sources.append(f"step{'s' * (len(gone) > 1)} {listed(sorted(gone))}")
    return ", and ".join(sources)
