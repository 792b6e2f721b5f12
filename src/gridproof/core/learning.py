"""Conflict-driven clause learning, by CaDiCaL.

python-sat's own classes cannot ask for LRAT, and they catch Ctrl-C by jumping out of the solver, so
this uses the module beneath them. The solver cannot be interrupted, and holds the GIL: it runs for
a fixed number of conflicts at a time, which also makes its answers the same on every run.
"""

import os
import weakref
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import IO

import pysolvers  # type: ignore[import-not-found]

from gridproof.core.deadline import Deadline

SLICE = 1000  # conflicts between looks at the deadline
LARGE = 100_000  # clauses; beyond, a conflict takes longer, and a slice has fewer in proportion
BATCH = 1000  # clauses between looks at the deadline, as they are added
MAX_CLAUSES = 4_000_000

Clause = Sequence[int]  # variables count from 1, and a literal is a variable or its negative
Clauses = Iterable[Clause]

_OPTIONS = {
    "factor": 0,  # bounded variable addition would need RAT steps
    "lucky": 0,  # these phases would be tried anew in every slice
    "preprocesslight": 0,  # it ignores the budget of conflicts, and gains nothing here
}
_PROVING = {"lrat": 1, "binary": 0, "stabilize": 0}  # the stable mode is for finding models
_LONG_SEARCH = {
    "phase": 0,  # each decision denies a variable,
    "forcephase": 1,  # whatever value it last had
    "bumpreasondepth": 3,  # reason-side bumping, as deep as it goes
    "bumpreasonlimit": 100,
}


def _traced(cadical: object, trace: IO[bytes]) -> tuple[int, Callable[[], object]]:
    """Start a trace. This gives its file descriptor, and the way to close that.

    python-sat opens a C stream of 4.5 KB on it, which it neither closes nor hands out. But glibc
    lists its streams, with the newest first. With another C library, the stream is lost.
    """
    import ctypes  # slow to load

    descriptor, libc = os.dup(trace.fileno()), ctypes.PyDLL(None)
    pysolvers.cadical300_tracepr(cadical, descriptor)
    with suppress(ValueError):
        newest = ctypes.c_void_p(ctypes.c_void_p.in_dll(libc, "_IO_list_all").value)
        if libc.fileno(newest) == descriptor:
            return descriptor, partial(libc.fclose, newest)
    return descriptor, partial(os.close, descriptor)


def _delete(
    cadical: object, trace: int | None = None, close: Callable[[], object] = object
) -> None:
    pysolvers.cadical300_del(cadical, trace)
    close()


class Solver:
    """Clauses may be added between slices. With a `trace`, it writes LRAT there.

    `is_long` chooses settings that shorten a long proof of a Sudoku, but not a short one.
    """

    def __init__(self, trace: IO[bytes] | None = None, *, is_long: bool = False) -> None:
        self._size = 0
        self._cadical = pysolvers.cadical300_new()
        options = _OPTIONS | (_PROVING if trace else {}) | (_LONG_SEARCH if is_long else {})
        for name, value in options.items():
            pysolvers.cadical300_set(self._cadical, name, value)
        tracing = _traced(self._cadical, trace) if trace else ()
        self.close = weakref.finalize(self, _delete, self._cadical, *tracing)
        self.close.atexit = False  # a daemon thread may still be using it

    def add(self, clauses: Clauses, deadline: Deadline) -> bool:
        """False if they are past the limit, which closes the solver."""
        add_clause, cadical, clauses = pysolvers.cadical300_add_cl, self._cadical, iter(clauses)
        while batch := list(islice(clauses, BATCH)):
            self._size += len(batch)
            if self._size > MAX_CLAUSES:
                self.close()
                return False
            for clause in batch:
                add_clause(cadical, clause)
            deadline.check()
        return True

    @property
    def slice(self) -> int:
        return SLICE * LARGE // max(self._size, LARGE)

    def run_slice(self, deadline: Deadline) -> bool | None:
        """Whether the formula has a model; None if that is still open."""
        deadline.check()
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

    def __init__(self, clauses: Clauses, options: int, limit: int, *, nested: bool = False) -> None:
        self._pending, self._options, self._limit, self._nested = clauses, options, limit, nested
        self._solver, self._fits = Solver(), True
        self._solutions: list[list[int]] = []

    def run(self, conflicts: int, deadline: Deadline) -> list[list[int]] | None:
        """The solutions, or None if about so many more conflicts have not settled the question."""
        solver = self._solver
        while conflicts > 0:
            self._fits = self._fits and solver.add(self._pending, deadline)
            self._pending = ()
            if not self._fits:
                break
            if (has_model := solver.run_slice(deadline)) is None:
                conflicts -= solver.slice
                continue
            if has_model:
                model = solver.model(self._options)
                self._solutions.append([literal - 1 for literal in model if literal > 0])
                self._pending = [[-literal for literal in model if literal > 0 or self._nested]]
            if not has_model or len(self._solutions) == self._limit:
                return self._solutions
        return None
