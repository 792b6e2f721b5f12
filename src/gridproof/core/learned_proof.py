"""Learned proofs, in LRAT, of an answer that has been found already.

Such a proof is about the checker's formula, so this is the one module of the solvers that calls the
checker. It does so as an outside SAT solver would: a record goes in, and clauses come out. It gives
back a proof or nothing, so a fault in the checker can withhold an answer, but never change it.
"""

import os
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import closing

from gridproof.core.deadline import UNLIMITED, Deadline
from gridproof.core.errors import DisputedError
from gridproof.core.learning import Clause, Solver
from gridproof.core.records import Record
from gridproof.verify import formula_of

MAX_TRACE = 500_000_000  # bytes of proof before it is trimmed
MAX_CHARACTERS = 90_000_000  # after it is trimmed; this leaves a record room for its question


class StalledError(Exception):
    """The budget of conflicts ran out."""


def learned_proof(
    record: Record,
    deadline: Deadline,
    sums: Sequence[list[int]] = (),
    *,
    conflicts: int = UNLIMITED,
    is_long: bool = False,
) -> Record | None:
    """The record's `proof`, which may name implied `sums`; or None if it is past the limits.

    Raises `StalledError` after about so many `conflicts`. `is_long` is as for a `Solver`.
    """
    proof: Record = {"encoding": 1, "sums": sums} if sums else {"encoding": 1}
    try:
        formula = formula_of(record | {"proof": proof}, deadline.check)
        lines = formula and refute(formula.clauses, deadline, conflicts, is_long)
    except ValueError as error:
        raise DisputedError.of(error) from None
    return proof | {"lrat": lines} if lines else None


def refute(
    clauses: Sequence[Clause], deadline: Deadline, conflicts: int = UNLIMITED, is_long: bool = False
) -> list[str] | None:
    """The lemmas that end in the empty clause, or None past the limits. ValueError if none do."""
    with tempfile.TemporaryFile() as trace, closing(Solver(trace, is_long=is_long)) as solver:
        if not solver.add(clauses, deadline):
            return None
        while (has_model := solver.run_slice(deadline)) is None:
            if os.fstat(trace.fileno()).st_size > MAX_TRACE:
                return None
            if (conflicts := conflicts - solver.slice) <= 0:
                raise StalledError
        if has_model:
            raise ValueError("there is a solution, so there is no proof that there is none")
        solver.close()
        trace.seek(0)
        return _trimmed(trace, clauses, deadline)


def _trimmed(
    trace: Iterable[bytes], clauses: Sequence[Clause], deadline: Deadline
) -> list[str] | None:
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
