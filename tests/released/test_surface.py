"""A program that was written against the release still finds all that it uses."""

import json
from pathlib import Path

import pytest

from tests.released.surface import ANY, NEEDS, surface

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text())


def breaks(released, today):
    for name, facts in released.items():
        if name not in today:
            yield f"{name} is gone"
            continue
        for fact in sorted({*facts} ^ {*today[name]}):
            is_widened = f"{fact.rpartition(' ')[0]} {ANY}" in today[name]
            if fact.startswith(NEEDS) != (fact in facts) and not is_widened:
                yield f"{name}: {'lost' if fact in facts else 'now'} {fact!r}"


def test_nothing_released_is_lost():
    assert [*breaks(RELEASED, surface())] == []


@pytest.mark.parametrize(
    ("today", "found"),
    [
        ({"f": ["takes a", "needs a", "takes b", "b=1"], "g": []}, []),
        ({"f": ["takes a", "a=1"]}, []),
        ({"f": ["takes a", "needs a", "takes b", "needs b"]}, ["f: now 'needs b'"]),
        ({"f": []}, ["f: lost 'takes a'"]),
        ({}, ["f is gone"]),
    ],
)
def test_only_additions_pass(today, found):
    assert [*breaks({"f": ["takes a", "needs a"]}, today)] == found
