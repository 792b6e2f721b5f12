"""A stored proof names clauses by their places, so encoding 1 must never change.

Lines may be added to encoding1.jsonl, but never changed or removed.
"""

import json
from hashlib import sha256
from pathlib import Path

from gridproof.verify.dimacs import ENCODINGS
from gridproof.verify.formula import Formula

FROZEN = [*map(json.loads, (Path(__file__).parent / "encoding1.jsonl").read_text().splitlines())]


def digest(record):
    ENCODINGS[record["kind"]](record, formula := Formula())
    return sha256(json.dumps([sorted(clause) for clause in formula.clauses]).encode()).hexdigest()


def test_the_clauses_are_as_they_were():
    for entry in FROZEN:
        assert digest(entry["record"])[:16] == entry["sha256"], entry
