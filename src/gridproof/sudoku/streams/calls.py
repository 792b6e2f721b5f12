"""How each public function is put to the boards of a list.

A call imports what it needs when it runs, so that `solve` never loads the techniques.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Any, ClassVar, NamedTuple

from gridproof.core import streams
from gridproof.core.deadline import Deadline
from gridproof.core.errors import DisputedError, InputError, UnreadError, one_of, whole_number
from gridproof.core.records import Record, record
from gridproof.core.results import Answer, Status
from gridproof.core.streams import Unknown
from gridproof.core.tables import Header
from gridproof.ladder import streams as explaining
from gridproof.sudoku.model.board import Board, classic_board
from gridproof.sudoku.model.cells import to_text
from gridproof.sudoku.model.layout import AREA
from gridproof.sudoku.solving import answers, checking

_FEW = 1000  # boards with up to so many solutions are counted side by side
_UNKNOWN = -1  # the code of a board that the time limit left unanswered


class Findings(NamedTuple):
    """What a kernel found for a run of classic boards: for each a code, and some grids.

    Throughout a list, results with the same code differ in nothing but their board and grids.
    """

    result: Callable[..., Any]  # from a code, the board, and its 81 bytes of each of `grids`
    codes: "array[int]"
    grids: Sequence[bytes | bytearray] = ()
    is_complete: bool = True  # if not, `result` has work left to do on some of the boards


class Call(streams.Call):
    """Adds the columns of CSV output, and a kernel for runs of classic boards."""

    columns: ClassVar[tuple[str, ...]] = ()
    kernel_options: ClassVar[set[str] | None] = None  # those that `many` heeds, if there is one
    is_shared: ClassVar[bool] = True  # among threads; not if it is mostly Python
    may_refuse: ClassVar[bool] = True  # an `InputError` is the board's fault, and the list goes on
    printed_as: str | None = None  # the form, once it is known that the results are only printed

    @property
    def has_kernel(self) -> bool:
        given = (name for name, value in self.options.items() if value not in (None, False))
        return self.kernel_options is not None and {"as_read", *self.kernel_options} >= {*given}

    def __call__(self, board: Board) -> Any:
        try:
            return super().__call__(board)
        except UnreadError as error:
            return self.unknown(board, error.cause).saying_why()

    def on_threads(self, threads: int | None) -> AbstractContextManager[int | None]:
        """Gets ready for so many threads, and gives the number that may share the boards."""
        return nullcontext(threads if self.is_shared else 1)

    def unknown(self, board: Board, why: str) -> Unknown:
        return Unknown(why, partial(record, f"sudoku.{self.function.__name__}", **board.question()))

    def heed(self, header: Header) -> None:
        """Hears of the table from which the next boards come."""

    def together(self, boards: Sequence[Board]) -> Sequence[Any] | None:
        """The results of a thread's few classic boards, if that is quicker than one by one."""
        return None

    def findings(self, cells: bytes) -> Findings:
        try:
            self.deadline.check()
            return self.many(cells)
        except TimeoutError as error:
            why = str(error)
            return Findings(lambda _, board: self.unknown(board, why), _same_code(cells, _UNKNOWN))

    def many(self, cells: bytes) -> Findings:
        """Answers classic boards, of 81 bytes each, faster than one by one."""
        raise NotImplementedError

    def fields(self, result: Any) -> Sequence[object]:
        """A result under `columns`: its text, or with several the attributes that they name."""
        if len(self.columns) == 1:
            return [result]
        return [getattr(result, column) for column in self.columns]


def _same_code(cells: bytes, code: int = 1) -> "array[int]":
    return array("q", [code]) * (len(cells) // AREA)


class Check(Call):
    is_shared = False
    kernel_options: ClassVar = set()
    _header: Header | None = None

    def heed(self, header: Header) -> None:
        from gridproof.sudoku.grading import answer_column

        if header != self._header and answer_column(header) is not None:
            self._header = header
            self.on_remark(
                "this checks the puzzles alone; 'gridproof sudoku grade' checks their answers"
            )

    def many(self, cells: bytes) -> Findings:
        if 0 in (valid := checking.check_block(cells)):
            return Findings(self._result, array("q", list(valid)), is_complete=False)
        return Findings(self._result, _same_code(cells))

    def _result(self, is_valid: int, board: Board) -> Any:
        return checking.Check(board, ()) if is_valid else self(board)


class Solve(Call):
    columns = "solution", "status"
    kernel_options: ClassVar = {"first"}
    _shortage: str | None = None  # of time, in the last proof

    def on_threads(self, threads: int | None) -> AbstractContextManager[int | None]:
        return nullcontext(1 if self.options.get("proof") else threads)  # proofs hold the GIL

    def answer(self, board: Board) -> Any:
        """An answer stands even if the time runs out during its proof."""
        found = self.function(board, time_limit=self.deadline, **self.options | {"proof": False})
        try:
            return answers.proved(found, self.deadline) if self.options.get("proof") else found
        except DisputedError:
            raise
        except TimeoutError as error:
            self._shortage = str(error)
            return found

    def why_unproved(self, result: Any) -> str | None:
        is_missing = result.status in answers.NEEDS_PROOF and result.proof is None
        return (self._shortage or "it is past the limit on size") if is_missing else None

    def unknown(self, board: Board, why: str) -> Unknown:
        return Unknown(why, Answer(board, Status.UNKNOWN).record)

    def many(self, cells: bytes) -> Findings:
        limit = 1 if self.options.get("first") else 2
        counts, *solutions = answers.solve_block(cells, limit, self.deadline)
        return Findings(self._result, counts, solutions)

    def _result(self, count: int, board: Board, *grids: bytes) -> Any:
        solutions = tuple(map(classic_board, grids[:count]))
        return answers.answer_with(board, solutions, self.options.get("first", False))

    def fields(self, result: Any) -> Sequence[object]:
        solution = result.solution and to_text(result.solution.cells, result.board.alphabet)
        return solution, result.status


class Count(Call, streams.Counting):
    """Few solutions are counted side by side. A long count has every thread to itself."""

    columns = ("count",)
    kernel_options: ClassVar = {"limit", "progress", "threads"}
    may_refuse = False

    def on_threads(self, threads: int | None) -> AbstractContextManager[int | None]:
        self.options["threads"] = threads
        return nullcontext(threads if self.has_kernel else 1)

    def unknown(self, board: Board, why: str) -> Unknown:
        from gridproof.sudoku.solving.counts import count_question

        return Unknown(why, partial(count_question, board, self.options.get("limit")))

    def many(self, cells: bytes) -> Findings:
        from gridproof.sudoku.solving.counts import counted

        given = self.options.get("limit")
        limit = None if given is None else whole_number("the limit", given, 1)
        counts = answers.solve_block(cells, min(limit or _FEW, _FEW), self.deadline).counts

        def result(found: int, board: Board) -> Any:
            return self(board) if found == _FEW != limit else counted(found, board, limit)

        return Findings(result, counts, is_complete=limit == _FEW or _FEW not in counts)


class Candidates(Call):
    columns = ("candidates",)


class Canonical(Call):
    """A board that repeats a digit has no form, and gets its `Check` instead."""

    columns = ("canonical",)
    kernel_options: ClassVar = set()

    def answer(self, board: Board) -> Any:
        if not board.layout.rules and not (checked := checking.check(board, **self.options)):
            return checked
        return super().answer(board)

    def many(self, cells: bytes) -> Findings:
        from gridproof.sudoku.canonical_form import Canonical, least_forms

        def result(_: int, board: Board, form: bytes | None = None) -> Any:
            return Canonical(board, classic_board(form)) if form else self(board)

        if (forms := least_forms(cells, self.deadline)) is None:
            return Findings(result, _same_code(cells), is_complete=False)
        return Findings(result, _same_code(cells), [forms])


class Rate(explaining.Rate, Call):
    columns = "rating", "technique", "level", "status", "minutes"

    def together(self, boards: Sequence[Board]) -> Sequence[Any] | None:
        """Not with a time limit, which would lose those that are done."""
        from gridproof.sudoku.explaining.rating import rate_batch

        is_plain = self.deadline.remaining() is None and self.options.keys() <= {"as_read"}
        return rate_batch(self.deadline, boards) if is_plain else None


class Hint(explaining.Hint, Call):
    is_shared = False


class Printed(NamedTuple):
    """Stands for a result of which only the text is wanted."""

    text: str
    status: str


class Steps(explaining.Steps, Call):
    """The words are Python's work, so each thread has a process do it, and the printing too.

    Not so with a time limit, which would end the process and lose the steps so far.
    """

    @contextmanager
    def on_threads(self, threads: int | None) -> Iterator[int | None]:
        from gridproof.core.processes import Offloaded

        work = partial(_walks, self.options, self._marks)
        with Offloaded(work, threads, self.deadline) as self._offloaded:
            yield threads

    def together(self, boards: Sequence[Board]) -> Sequence[Any] | None:
        if self.deadline.remaining() is None:
            with suppress(InputError):  # asked one by one, each board keeps its place
                return self._offloaded((boards, self.printed_as))
        return None

    def answer(self, board: Board) -> Any:
        if self.deadline.remaining() is None:
            return self._offloaded(([board], self.printed_as))[0]
        walk = super().answer(board)
        return walk if isinstance(walk, Unknown) else _printed(self.printed_as, self._marks, walk)


def _walks(
    options: dict[str, Any],
    marks: bool,
    order: tuple[Sequence[Board], str | None],
    deadline: Deadline,
) -> list[Any]:
    from gridproof.sudoku.explaining.walkthrough import steps

    boards, form = order
    return [_printed(form, marks, steps(board, time_limit=deadline, **options)) for board in boards]


def _printed(form: str | None, marks: bool, walk: Any) -> Any:
    if form is None:
        return walk
    text = walk.as_json() if form == "json" else explaining.headed(marks, walk)
    return Printed(f"{text}\n", walk.status)


class Review(Call):
    columns = "clash", "count", "add", "level", "minutes", "technique", "spare", "status"

    def __init__(self, *settings: Any) -> None:
        from gridproof.sudoku.making.review.report import LIMIT, checked_limit

        super().__init__(*settings)
        checked_limit(self.options.get("limit", LIMIT))  # no fault of any board

    def on_threads(self, threads: int | None) -> AbstractContextManager[int | None]:
        return nullcontext(1 if self.options.get("proof") else threads)  # proofs hold the GIL

    def unknown(self, board: Board, why: str) -> Unknown:
        return super().unknown(board, why).saying_why()

    def why_unproved(self, result: Any) -> str | None:
        return None if result.evidence else result.message or "it is past the limit on size"

    def is_unfinished(self, result: Any) -> bool:
        return result.message is not None or super().is_unfinished(result)

    def is_no(self, result: Any) -> bool:
        return result.status is Status.NONE

    def fields(self, result: Any) -> Sequence[object]:
        values = super().fields(result)
        return ["; ".join(result.named(v)) if isinstance(v, tuple) else v for v in values]


class Grade(Call):
    """Each answer stands beside its puzzle, in a table or a JSON object."""

    is_shared = may_refuse = False
    columns = "status", "why"

    def answer(self, board: Board) -> Any:
        from gridproof.sudoku.grading import answer_in

        return self.function(board, answer_in(board.origin), **self.options)


class Converted(str):
    """A puzzle in another notation. Its record also states the puzzle in ours."""

    board: Board

    def record(self) -> Record:
        return record("sudoku.convert", **self.board.question(), converted=str(self))


class Convert(Call):
    columns = ("converted",)
    is_shared = False
    _follows_a_line = False

    def __init__(self, *settings: Any) -> None:
        from gridproof.sudoku.conversion import NOTATIONS

        super().__init__(*settings)
        one_of("notation", self.options.get("to", "text"), NOTATIONS)  # no fault of any board

    def answer(self, board: Board) -> Converted:
        from gridproof.sudoku.conversion import titled

        converted = Converted(super().answer(board))
        converted.board = titled(board, self.options.get("title"), self.options.get("author"))
        return converted

    def fields(self, result: str) -> Sequence[object]:
        """A field holds a whole puzzle on one line."""
        board = Board(result) if "\n" in result else None
        return [board.spelled(board.alphabet) if board else result]

    def text(self, result: str) -> str:
        """A grid and its rules stand apart from the puzzles around them."""
        gap, self._follows_a_line = "\n" * self._follows_a_line, "\n" not in result
        return result if self._follows_a_line else f"{gap}{result}\n"


CALLS: dict[str, type[Call]] = {
    call.__name__.lower(): call
    for call in (
        Check,
        Solve,
        Count,
        Candidates,
        Canonical,
        Rate,
        Hint,
        Steps,
        Review,
        Grade,
        Convert,
    )
}
