"""Conflict-driven clause learning, by CaDiCaL, and its proofs in LRAT.

The clauses are the checker's, since a proof is about the formula that the checker builds.

python-sat's own classes cannot ask for LRAT, and they catch Ctrl-C by jumping out of the solver, so
this uses the module beneath them. The solver cannot be interrupted, and holds the GIL: it runs for
a fixed number of conflicts at a time, which also makes its answers the same on every run.
"""

import os
import tempfile
import weakref
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import IO

import pysolvers  # type: ignore[import-not-found]

from gridproof.core.deadline import Deadline
from gridproof.core.records import Record
from gridproof.verify.formula import Clause, Formula
from gridproof.verify.verdict import TOO_LARGE, NotVerifiedError

SLICE = 1000  # conflicts between looks at the deadline
LARGE = 100_000  # clauses; beyond, a conflict takes longer, and a slice has fewer in proportion
MAX_TRACE = 500_000_000  # bytes of proof before it is trimmed
MAX_CHARACTERS = 90_000_000  # after it is trimmed; this leaves a record room for its question

Encode = Callable[[Formula], None]

_OPTIONS = {
    "factor": 0,  # bounded variable addition would need RAT steps
    "lucky": 0,  # these phases would be tried anew in every slice
    "preprocesslight": 0,  # it ignores the budget of conflicts, and gains nothing here
}
_PROVING = {"lrat": 1, "binary": 0, "stabilize": 0}  # the stable mode is for finding models


class _Solver(Formula):
    """A formula that hands each clause to CaDiCaL. More may be added between slices."""

    def __init__(self, deadline: Deadline, trace: IO[bytes] | None = None) -> None:
        super().__init__()
        self.deadline = deadline
        self._cadical = pysolvers.cadical300_new()
        self.close = weakref.finalize(self, pysolvers.cadical300_del, self._cadical, trace)
        self.close.atexit = False  # a daemon thread may still be using it
        for name, value in (_OPTIONS | (_PROVING if trace else {})).items():
            pysolvers.cadical300_set(self._cadical, name, value)
        if trace:
            pysolvers.cadical300_tracepr(self._cadical, trace)

    def add(self, clauses: Iterable[Clause]) -> None:
        self.deadline.check()
        start = len(self.clauses)
        super().add(clauses)
        for clause in self.clauses[start:]:
            pysolvers.cadical300_add_cl(self._cadical, clause)

    def load(self, encode: Encode) -> bool:
        """False if the formula is past the checker's limits."""
        try:
            encode(self)
        except NotVerifiedError as stop:
            if stop.args[1] != TOO_LARGE:
                raise
            self.close()
            return False
        return True

    @property
    def slice(self) -> int:
        return SLICE * LARGE // max(len(self.clauses), LARGE)

    def run_slice(self) -> bool | None:
        """Whether the formula has a model; None if that is still open."""
        self.deadline.check()
        pysolvers.cadical300_cbudget(self._cadical, self.slice)
        outcome: int = pysolvers.cadical300_solve_lim(self._cadical, (), False)
        return outcome > 0 if outcome else None

    def model(self, variables: int) -> list[int]:
        """The first variables' literals. CaDiCaL knows none past the highest in a clause."""
        model: list[int] = pysolvers.cadical300_model(self._cadical) or []
        return model[:variables] + [-unused for unused in range(len(model) + 1, variables + 1)]


class Search:
    """A search for up to `limit` solutions, that can take turns with another.

    The formula's first variables stand for the options, and a solution lists those that it takes,
    from 0. With `nested`, one solution may be part of another.
    """

    def __init__(self, encode: Encode, options: int, limit: int, *, nested: bool = False) -> None:
        self._encode, self._options, self._limit, self._nested = encode, options, limit, nested
        self._solver: _Solver | None = None
        self._fits = False
        self._solutions: list[list[int]] = []

    def run(self, conflicts: int, deadline: Deadline) -> list[list[int]] | None:
        """The solutions, or None if about so many more conflicts have not settled the question."""
        if self._solver is None:
            self._solver = _Solver(deadline)
            self._fits = self._solver.load(self._encode)
        solver = self._solver
        solver.deadline = deadline
        while self._fits and conflicts > 0:
            if (has_model := solver.run_slice()) is None:
                conflicts -= solver.slice
                continue
            if has_model:
                model = solver.model(self._options)
                self._solutions.append([literal - 1 for literal in model if literal > 0])
                solver.add([[-literal for literal in model if literal > 0 or self._nested]])
            if not has_model or len(self._solutions) == self._limit:
                return self._solutions
        return None


def refute(encode: Encode, deadline: Deadline) -> Record | None:
    """The proof that a formula has no model, or None if it is past the limits.

    Raises ValueError if the claim is false.
    """
    with tempfile.TemporaryFile() as trace, closing(_Solver(deadline, trace)) as solver:
        if not solver.load(encode):
            return None
        while (has_model := solver.run_slice()) is None:
            if os.fstat(trace.fileno()).st_size > MAX_TRACE:
                return None
        if has_model:
            raise ValueError("there is a solution, so there is no proof that there is none")
        solver.close()
        trace.seek(0)
        lines = _trimmed(trace, solver.clauses, deadline)
    return None if lines is None else {"encoding": 1, "lrat": lines}


def _trimmed(trace: Iterable[bytes], clauses: list[Clause], deadline: Deadline) -> list[str] | None:
    """The lemmas on which the empty clause depends, numbered on from the formula's clauses."""
    inputs = len(clauses)
    if not all(clauses):  # CaDiCaL derives nothing from an empty clause
        return [f"{inputs + 1} 0 {[*map(len, clauses)].index(0) + 1} 0"]
    lemmas: dict[bytes, tuple[bytes, bytes]] = {}  # literals and hints, by CaDiCaL's number
    for line in trace:
        deadline.check()
        head, _, hints = line.partition(b" 0 ")
        if hints.endswith(b"0\n"):  # otherwise it is a deletion, or was cut short
            last, _, literals = head.partition(b" ")
            lemmas[last] = literals, hints.removesuffix(b"0\n")
            if not literals:
                break
    else:
        raise OSError("the proof was cut short in the folder for temporary files; is it full?")

    needed, kept = {last}, []
    for number in reversed(lemmas):
        if number in needed:
            deadline.check()
            needed.update(lemmas[number][1].split())
            kept.append(number)
    kept.reverse()

    # CaDiCaL draws lemmas from some clauses as they are added. The clauses have the other numbers.
    others = (n for n in map(b"%d".__mod__, range(1, inputs + len(lemmas) + 1)) if n not in lemmas)
    names = dict(zip(others, map(str, range(1, inputs + 1)), strict=False))
    names.update(zip(kept, map(str, range(inputs + 1, inputs + len(kept) + 1)), strict=True))
    lines, length = [], 0
    for number in kept:
        deadline.check()
        literals, hints = lemmas[number]
        renamed = map(names.__getitem__, hints.split())
        lines.append(" ".join([names[number], *literals.decode().split(), "0", *renamed, "0"]))
        if (length := length + len(lines[-1]) + len('"", ')) > MAX_CHARACTERS:
            return None
    return lines
