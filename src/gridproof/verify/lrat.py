"""Learned proofs, in LRAT (Cruz-Filipe and others, 2017), less its RAT steps and deletions.

The formula's clauses are numbered from 1. Each line of a proof, `NUMBER LITERALS 0 HINTS 0`, adds
the next clause, a lemma. It must follow by reverse unit propagation: suppose that all its literals
are false; then each hinted clause in turn forces a literal, until one has none left. So whatever
satisfies the formula satisfies every lemma. The last lemma is empty, and nothing satisfies that.
"""

import re
from collections.abc import Callable

from .formula import Clause, Formula
from .verdict import Record, list_of, member, reject, require, spend

LONG = 1000  # numbers in a line
LINE = re.compile(r"([1-9][0-9]{0,8}) ((?:-?[1-9][0-9]{0,8} )*+)0 ((?:[1-9][0-9]{0,8} )*+)0")


def is_learned(record: Record) -> bool:
    """A tree is a list, and a learned proof is an object."""
    return isinstance(record.get("proof"), dict)


def lines_of(record: Record) -> list[str]:
    proof = member(record, "proof", dict)
    require(member(proof, "encoding", int) == 1, "this release knows only encoding 1")
    return list_of(proof.get("lrat"), str, "lrat")


def check_no_model(record: Record, encode: Callable[[Record, Formula], None]) -> None:
    lines = lines_of(record)
    encode(record, formula := Formula())
    clauses: list[Clause] = [(), *formula.clauses]
    for line in lines:
        number = len(clauses)
        if not (parts := LINE.fullmatch(line)) or int(parts[1]) != number:
            reject(f"the proof's next line must be {number}, literals, 0, hints, 0")
        lemma, hints = tuple(map(int, parts[2].split())), list(map(int, parts[3].split()))
        if max(hints, default=number) >= number or not _follows(lemma, hints, clauses):
            reject(f"lemma {number} of the proof does not follow from its hints")
        clauses.append(lemma if len(lemma) < LONG else tuple(set(lemma)))
    require(lines and not clauses[-1], "the proof does not end in the empty clause")


def _follows(lemma: Clause, hints: list[int], clauses: list[Clause]) -> bool:
    false = set(lemma)
    if len(lemma) + len(hints) > LONG:  # otherwise only short clauses can serve as hints
        spend(sum(len(clauses[hint]) for hint in hints), paid_by=len(hints))
    for hint in hints:
        forced = 0
        for literal in clauses[hint]:
            if literal not in false:
                if forced and literal != forced:
                    return False
                forced = literal
        if not forced:
            return True
        false.add(-forced)
    return False
