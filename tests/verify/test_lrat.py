"""Learned proofs: honest ones are verified, and none can be forged for a false claim."""

import random
from itertools import product

import pytest

from gridproof import sudoku, verify
from gridproof.core.deadline import Deadline
from gridproof.core.learned_proof import refute
from gridproof.sudoku import Board
from gridproof.verify import formula, lrat
from gridproof.verify.verdict import NotVerifiedError

CAGES = ["cage 4 r1c2 r2c2", "cage 5 r3c2 r3c3", "cage 5 r2c1 r3c1", "cage 7 r2c2 r3c2"]
KILLER = Board("." * 16, rules=CAGES)
SQUARE = [[1, 2], [1, -2], [-1, 2], [-1, -2]]


def accepts(lines, clauses=SQUARE):
    try:
        proof = {"encoding": 1, "lrat": lines}
        lrat.check_no_model({"proof": proof}, lambda _, formula: formula.add(clauses))
    except NotVerifiedError:
        return False
    return True


def learned(record):
    """The proof for a record's formula. Raises ValueError if there is none."""
    return {"encoding": 1, "lrat": refute(verify.formula_of(record).clauses, Deadline())}


@pytest.fixture(scope="module")
def killer():
    record = sudoku.solve(KILLER, proof=True).record()
    assert record["status"] == "unique"
    assert verify.check(record)
    return record


def test_a_proof_by_hand():
    assert accepts(["5 1 0 1 2 0", "6 0 5 3 4 0"])


def test_a_literal_that_a_clause_repeats_counts_once():
    clauses = [[1, 2, 2], *SQUARE[1:]]
    assert accepts(["5 1 0 1 2 0", "6 0 5 3 4 0"], clauses)
    assert not accepts(["5 0 1 2 3 0"], [[2, 1, 2], *SQUARE[1:]])


@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["5 1 0 1 2 0"],  # no empty clause
        ["5 0 0"],
        ["5 0 1 2 3 4 0"],  # a hint with two literals left
        ["5 1 0 1 0", "6 0 5 3 4 0"],  # no conflict
        ["5 0 5 0"],  # its own hint
        ["5 0 6 0", "6 0 5 0"],
        ["5 0 0 0"],  # there is no clause 0
        ["5 1 0 1 2 0", "6 0 5 3 -1 0"],  # RAT, or an index from the end
        ["5 1 0 1 2 0", "7 0 5 3 4 0"],
        ["4 1 0 1 2 0", "5 0 4 3 4 0"],
        ["5 1 0 1 2 0", "5 d 1 0", "6 0 5 3 4 0"],
        ["5 1 0 1 2 0\n", "6 0 5 3 4 0"],
        ["5 1 0 1 2 0", "6 0 5 3 ٤ 0"],
        [5, 1, 0],
    ],
    ids=str,
)
def test_a_faulty_line_is_rejected(lines):
    assert not accepts(lines)


def test_lemmas_are_accepted_only_if_every_model_satisfies_them():
    """A forger tries random lemmas with random hints, and builds on those that pass."""
    rng, passed = random.Random(1), 0
    literals = [1, 2, 3, -1, -2, -3]
    for _ in range(60):
        clauses = [frozenset(), *(frozenset(rng.choices(literals, k=2)) for _ in range(5))]
        rows = map(set, product((1, -1), (2, -2), (3, -3)))
        models = [row for row in rows if all(row & clause for clause in clauses[1:])]
        for _ in range(200):
            lemma = frozenset(rng.choices(literals, k=rng.randrange(3)))
            if lrat._follows(lemma, rng.choices(range(1, len(clauses)), k=4), clauses):
                assert all(model & lemma for model in models)
                clauses.append(lemma)
                passed += 1
    assert passed > 500


def test_every_line_of_a_trimmed_proof_is_needed(killer):
    lines = killer["proof"]["lrat"]
    hinted = {hint for line in lines for hint in line.partition(" 0 ")[2].split()}
    assert {line.split()[0] for line in lines[:-1]} <= hinted
    for damaged in (lines[1:], lines[:-1], lines[-1:], lines[::-1]):
        proof = killer["proof"] | {"lrat": damaged}
        assert verify.check(killer | {"proof": proof}).status == "rejected"


def test_a_proof_does_not_carry_over_to_a_false_claim(killer):
    for dropped in range(len(killer["rules"])):
        rules = [rule for place, rule in enumerate(killer["rules"]) if place != dropped]
        assert sudoku.solve(Board("." * 16, rules=rules)).status == "multiple"
        assert verify.check(killer | {"rules": rules}).status == "rejected"
    assert verify.check(killer | {"status": "none", "solutions": []}).status == "rejected"


@pytest.mark.parametrize("proof", [{}, {"lrat": []}, {"encoding": 1}, {"encoding": 2, "lrat": []}])
def test_a_proof_must_have_its_members(killer, proof):
    assert verify.check(killer | {"proof": proof}).status == "rejected"


def test_another_encoding_is_not_taken_for_this_one(killer):
    verdict = verify.check(killer | {"proof": killer["proof"] | {"encoding": 2}})
    assert "only encoding 1" in verdict.reason


@pytest.mark.parametrize(
    "sums", [[[0]], [[17]], [[-17]], [[1.0]], [1], [[1] * 100_001]], ids=range(6)
)
def test_an_implied_sum_must_come_from_the_question(killer, sums):
    verdict = verify.check(killer | {"proof": killer["proof"] | {"sums": sums}})
    assert verdict.status == "rejected"
    assert "sum" in verdict.reason


def test_no_implied_sum_loses_a_solution():
    rng, numbers = random.Random(1), [*range(-14, 0), *range(1, 15)]
    board = Board("." * 16, rules=[CAGES[0], "arrow r2c1 r2c2 r3c3"])
    assert sudoku.solve(board)
    claim = {"kind": "sudoku.solve", **board.question(), "status": "none"}
    for length in [0, 1, 2, 3, 5, 9] * 3:
        with pytest.raises(ValueError, match="there is a solution"):
            learned(claim | {"proof": {"sums": [rng.choices(numbers, k=length)]}})


def test_symmetry_is_not_broken_for_a_claim_of_uniqueness():
    """These rules leave one grid but for relabelling, and its first row is in ascending order."""
    board = Board("." * 16, rules=["diagonal", "extra-region r1c2 r3c1"])
    assert sudoku.count(board) == 24
    grid = str(sudoku.solve(Board("1234" + "." * 12, rules=board.question()["rules"])).solution)
    claim = {"kind": "sudoku.solve", **board.question(), "status": "unique", "solutions": [grid]}
    with pytest.raises(ValueError, match="there is a solution"):
        learned(claim)


@pytest.mark.parametrize("rule", ["greater-than r1c1 r1c2", "even r1c1", "cage 7 r1c1 r1c2"])
def test_symmetry_is_not_broken_where_a_rule_tells_digits_apart(rule):
    claim = {"kind": "sudoku.solve", **Board("." * 16, rules=[rule]).question(), "status": "none"}
    with pytest.raises(ValueError, match="there is a solution"):
        learned(claim)


def test_a_tree_cannot_use_the_rules_and_need_not():
    """It speaks of the units alone, so what it shows holds with more rules too."""
    record = sudoku.solve("1.....2..3.....4", proof=True).record()
    even = {"rule": "even", "cells": [[4, 4]]}
    assert verify.check(record | {"rules": [even]})
    assert "breaks rule 1, odd" in verify.check(record | {"rules": [even | {"rule": "odd"}]}).reason


@pytest.mark.parametrize("limit", ["MAX_CLAUSES", "MAX_TRANSITIONS"])
def test_a_formula_past_a_limit(killer, limit, monkeypatch):
    monkeypatch.setattr(formula, limit, 0)
    assert verify.check(killer).status == "unproved"
    assert sudoku.solve(KILLER, proof=True).proof is None


def test_a_few_long_clauses_are_past_the_limits_too(monkeypatch):
    monkeypatch.setattr(formula, "MAX_LITERALS", 8)
    proof = ["5 1 0 1 2 0", "6 0 5 3 4 0"]
    assert accepts(proof)
    assert not accepts(proof, [*SQUARE[:3], [-1, -2, -2]])
