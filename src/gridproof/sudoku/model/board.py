"""The board: clues on a layout."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from gridproof.core.errors import InputError
from gridproof.core.records import Record, record
from gridproof.core.results import Answer, Result, Status
from gridproof.core.tables import Header
from gridproof.sudoku.model.about import NOTHING_ABOUT, About
from gridproof.sudoku.model.cells import (
    SIZE_OF,
    SYMBOLS,
    USUAL_SIZES,
    first_misfit,
    from_plain_line,
    misfit,
    shows_alphabet,
    to_text,
)
from gridproof.sudoku.model.conflicts import check_record, conflicts_in
from gridproof.sudoku.model.layout import AREA, CLASSIC, Layout, Rule, Unit

_OTHER_RULES = "a solution that breaks the stated rules"


class Origin(NamedTuple):
    """Where a puzzle was read, and what stood beside it."""

    line: int
    text: str = ""  # its line, row or JSON object, if that holds the whole puzzle
    header: Header | None = None  # that of its table, if the text is a row
    title: str = ""  # the other words of its line, row or object
    paragraph: int = 0  # the number of the last empty line or title above it
    heading: str = ""  # the title line that stands over this puzzle alone

    @property
    def fields(self) -> tuple[str, ...]:
        return self.header.fields(self.text) if self.header else ()


class Board(Result):
    """A Sudoku board, from text in any supported form, nested lists or an array.

    `size`, `alphabet` (such as `"0-F"`) and `format` settle text that could be read two ways.
    Each of the `rules` is a `Rule`, text such as `"cage 3 r1c3 r1c4"`, or an entry of a record.
    `regions` makes a jigsaw: it labels each cell's region, as text, nested lists or an array.
    With `as_read`, every call answers for the rules that were read, whatever is `unread`.
    """

    __slots__ = ("_about", "_alphabet", "_cells", "_layout", "_origin")
    _about: About
    _alphabet: str
    _cells: bytes
    _layout: Layout
    _origin: Origin | None

    def __init__(
        self,
        board: object,
        *,
        size: int | None = None,
        rules: Iterable[object] = (),
        regions: object = None,
        alphabet: str | None = None,
        format: str | None = None,
        as_read: bool = False,
    ) -> None:
        is_bare = size is regions is alphabet is format is None and isinstance(rules, tuple)
        keywords = size, rules, regions, alphabet, format
        built = as_board(board) if is_bare and not rules else _reader()(board, *keywords)
        self._cells, self._layout, self._alphabet = built.cells, built.layout, built.alphabet
        self._origin, self._about = built.origin, built.about
        if as_read and built.unread:
            self._about = built.about._replace(as_read=True)

    @classmethod
    def on(
        cls,
        layout: Layout,
        cells: bytes,
        alphabet: str = SYMBOLS,
        origin: Origin | None = None,
        about: About = NOTHING_ABOUT,
    ) -> "Board":
        """The board with these cell values, a byte each."""
        size = layout.size
        if len(cells) != size * size:
            raise InputError(f"found {len(cells)} cells, expected {size * size}")
        if (cell := first_misfit(cells, size)) is not None:
            raise misfit(cells[cell], cell, size)
        board = object.__new__(cls)
        board._layout, board._cells, board._alphabet = layout, bytes(cells), alphabet
        board._origin, board._about = origin, about
        return board

    @classmethod
    def empty(
        cls, size: int | None = None, rules: Iterable[object] = (), regions: object = None
    ) -> "Board":
        """The board without a clue, by default 9×9."""
        return _reader()(..., size, rules, regions)

    def described(
        self,
        *,
        title: str = "",
        author: str = "",
        solution: bytes = b"",
        unread: Iterable[str] = (),
    ) -> "Board":
        """The same puzzle, with more said of it. `unread` is added to its own.

        A solution that breaks its clues or rules shows that something was not read.
        """
        own = self._about
        unread = dict.fromkeys(filter(None, map(str.strip, (*own.unread, *unread))))
        if solution and not Board.on(self._layout, solution).solves(self) and not unread:
            unread = [_OTHER_RULES]
        solution = solution if any(solution) else own.solution
        about = About(title or own.title, author or own.author, solution, (*unread,), own.as_read)
        return self.with_about(about)

    def with_about(self, about: About = NOTHING_ABOUT) -> "Board":
        """The same clues and rules with this `about` in place of its own; by default, with none."""
        return Board.on(self._layout, self._cells, self._alphabet, self._origin, about)

    def solves(self, puzzle: "Board") -> bool:
        """Whether its digits, as far as they go, agree with a puzzle's clues and rules."""
        pairs = list(zip(puzzle.cells, self._cells, strict=True))
        if any(clue != digit for clue, digit in pairs if clue and digit):
            return False
        return not any(conflicts_in(puzzle.layout, bytes(map(max, pairs))))

    @property
    def cells(self) -> bytes:
        """The digits, row by row, with 0 for a blank."""
        return self._cells

    @property
    def alphabet(self) -> str:
        """The blank and the digits as the question wrote them. Boards are equal whatever it is."""
        return self._alphabet

    @property
    def origin(self) -> Origin | None:
        """Where it was read. Boards are equal whatever it is."""
        return self._origin

    @property
    def about(self) -> About:
        """Its title, author, solution and what was not read. Boards are equal whatever it is."""
        return self._about

    @property
    def title(self) -> str:
        return self._about.title

    @property
    def author(self) -> str:
        return self._about.author

    @property
    def solution(self) -> "Board | None":
        """The solution that its setter gave with it, if any. It is not checked."""
        cells = self._about.solution
        return Solution.on(self._layout, cells, self._alphabet) if cells else None

    @property
    def unread(self) -> tuple[str, ...]:
        """The prose and drawings that came with it, and may state rules that it lacks."""
        return self._about.unread

    @property
    def layout(self) -> Layout:
        return self._layout

    @property
    def size(self) -> int:
        return self._layout.size

    @property
    def rules(self) -> tuple[Rule, ...]:
        """What it adds to Sudoku. A rule without data is equal to its name."""
        return self._layout.rules

    @property
    def regions(self) -> bytes | None:
        """For a jigsaw, each cell's region, from 1."""
        return self._layout.regions

    @property
    def units(self) -> tuple[Unit, ...]:
        return self._layout.units

    @property
    def is_classic(self) -> bool:
        return self._layout == CLASSIC

    def rows(self) -> list[list[int]]:
        size = self.size
        return [list(self._cells[start : start + size]) for start in range(0, size * size, size)]

    def question(self) -> dict[str, Any]:
        """The members with which a record states this board."""
        about = self._about.members() if any(self._about) else {}
        return {"board": to_text(self._cells), **self._layout.members(), **about}

    def record(self) -> Record:
        """The record of checking the board."""
        return check_record(self.question(), conflicts_in(self._layout, self._cells))

    def _answer_record(self, answer: "Answer[Board]") -> Record:
        verdict = {"status": answer.status.value, "solutions": list(map(str, answer.solutions))}
        return record("sudoku.solve", **self.question(), **verdict, proof=answer.proof)

    def _answer_text(self, answer: "Answer[Board]") -> str:
        text = to_text(answer.solution.cells, self.alphabet) if answer.solution else "none"
        return f"{text} multiple" if answer.status is Status.MULTIPLE else text

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy as np  # whoever asks has loaded it

        if copy is False:
            raise ValueError("a board cannot change, so its array is always a copy")
        if (self.rules or self.unread) and not all(self._cells):
            raise InputError("an array cannot hold this puzzle's rules; for its digits, use rows()")
        return np.array(self.rows(), dtype or np.uint8)

    def __str__(self) -> str:
        """The whole puzzle on one line."""
        return self.spelled(SYMBOLS)

    def spelled(self, alphabet: str) -> str:
        """As `str`, with the cells in another alphabet."""
        if self._layout is CLASSIC and self._about is NOTHING_ABOUT and alphabet is SYMBOLS:
            return to_text(self._cells)  # a short cut for the commonest
        return "; ".join(self.lines(alphabet))

    def lines(self, alphabet: str = SYMBOLS) -> list[str]:
        """Our own notation: the cells, what they leave in doubt, each rule, and `about`."""
        cells, size = self._cells, self.size
        doubts = [] if size in USUAL_SIZES else [f"size {size}"]
        if not shows_alphabet(cells, size, alphabet):
            doubts.append(f"alphabet {alphabet[1]}-{alphabet[size]}")
        about = self._about.lines() if any(self._about) else ()
        return [to_text(cells, alphabet), *doubts, *map(str, self._layout.rules), *about]

    def __repr__(self) -> str:
        if any(self._about) or not shows_alphabet(self._cells, self.size, SYMBOLS):
            return f"Board({str(self)!r})"
        members = self._layout.members()
        if "rules" in members:
            members["rules"] = [str(rule) for rule in self.rules if rule.name != "jigsaw"]
        if len(self._cells) in SIZE_OF:
            members.pop("size", None)
        options = [f"{name}={value!r}" for name, value in members.items()]
        return f"Board({', '.join([repr(to_text(self._cells)), *options])})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._cells == other._cells and self._layout == other._layout

    def __hash__(self) -> int:
        return hash((self._cells, self._layout))


class Solution(Board):
    """A grid that answers a puzzle. It prints as its digits alone: the puzzle states the rules."""

    __slots__ = ()

    def spelled(self, alphabet: str) -> str:
        return to_text(self._cells, alphabet)


class Posed(Result):
    """A result that may be given wherever its board may: a puzzle that was made."""

    __slots__ = ()
    board: Board


def empty_board(layout: Layout) -> Board:
    return Board.on(layout, bytes(layout.size**2))


def classic_board(cells: bytes) -> Board:
    """As `Board.on(CLASSIC, cells)`, in a third of the time, for cells that are known to fit."""
    board = object.__new__(Board)
    board._layout, board._cells, board._alphabet = CLASSIC, cells, SYMBOLS
    board._origin, board._about = None, NOTHING_ABOUT
    return board


def classic_boards(cells: bytes) -> Iterator[Board]:
    """The boards of 81 bytes each, from a kernel."""
    return (classic_board(cells[at : at + AREA]) for at in range(0, len(cells), AREA))


def as_board(board: object) -> Board:
    if not isinstance(board, str) and isinstance(board, Board):  # the first test is far quicker
        return board
    cells = from_plain_line(board)
    return classic_board(cells) if cells else _reader()(board)


@cache
def _reader() -> Callable[..., Board]:
    """The model's one call upward: the reader makes a board of any value and keywords."""
    from gridproof.sudoku.formats.values import board_from

    return board_from
