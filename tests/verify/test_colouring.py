"""Forged colouring arguments."""

import random
from itertools import chain, combinations_with_replacement, product

import pytest

from gridproof import tiling, verify
from gridproof.verify.colouring import Share, rules_out
from tests.reference.claims import is_true
from tests.verify.test_mutants import distinct, mutants
from tests.verify.test_tiling import random_puzzle

BARS = tiling.Puzzle("6x6", "I4:any")


def test_a_total_that_can_be_made_is_never_ruled_out():
    rng, ruled_out = random.Random(1), 0
    for _ in range(300):
        shares = [
            Share(
                low,
                low + rng.choice([0, 0, 1, 2]),
                set(rng.sample(range(-4, 9), rng.randint(1, 2))),
            )
            for low in rng.choices(range(3), k=rng.randint(1, 2))
        ]
        choices = [
            [c for n in range(low, high + 1) for c in combinations_with_replacement(totals, n)]
            for low, high, totals in shares
        ]
        made = {sum(chain(*copies)) for copies in product(*choices)}
        assert not any(rules_out(total, shares) for total in made)
        ruled_out += sum(rules_out(total, shares) for total in range(min(made), max(made)))
    assert ruled_out > 300


def test_a_random_colouring_is_accepted_only_where_there_is_no_tiling():
    rng, accepted, possible = random.Random(2), 0, 0
    for _ in range(200):
        puzzle = random_puzzle(rng)
        impossible = is_true(puzzle)
        possible += not impossible
        for heaviest in (1, 1, 2, 3):
            rows = puzzle["board"].split("/")
            weights = [[rng.randint(0, heaviest) if x == "#" else None for x in r] for r in rows]
            if verify.check(puzzle | {"reason": "colour", "colouring": weights}):
                assert impossible, (puzzle, weights)
                accepted += 1
    assert possible > 25
    assert accepted > 60


def test_mutants_that_verify_are_true():
    honest = tiling.solve(tiling.Puzzle("3x4", "L4:1,O4:2")).record()
    assert "colouring" in honest
    assert verify.check(honest)
    forged = list(distinct(mutants(honest, random.Random(1))))
    passed = list(filter(verify.check, forged))
    assert all(map(is_true, passed))
    assert len(passed) < len(forged) / 3


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"colouring": [[0] * 6] * 6}, "does not rule out"),
        ({"colouring": [[1, 0] * 3, [0, 1] * 3] * 3}, "does not rule out"),
        ({"colouring": [[1, 0] * 3] * 5}, "not of the board's size"),
        ({"colouring": [[1, None] * 3] * 6}, "null just where"),
        ({"colouring": [[True, False] * 3, [0] * 6] * 3}, "whole number"),
        ({"colouring": [[-1, 0] * 3, [0] * 6] * 3}, "a weight is from 0"),
        ({"pieces": [{"shape": "###/#..", "min": 0, "max": None}]}, "does not rule out"),
        ({"uncovered": {"min": 0, "max": 4}}, "does not rule out"),
        ({"reason": "area"}, "for the reason colour"),
        ({"cell": [1, 1]}, "the whole board"),
    ],
)
def test_forgeries(change, fault):
    verdict = verify.check(tiling.solve(BARS).record() | change)
    assert verdict.status == "rejected"
    assert fault in verdict.reason


def test_a_tiling_cannot_have_a_colouring_argument():
    solved = tiling.solve(tiling.Puzzle("1x2", "##")).record()
    assert verify.check(solved | {"colouring": [[0, 1]]}).status == "rejected"
