"""A rule from its line of text, such as `cage 3 r1c3 r1c4`, or from its entry in a record."""

# Importing a family of rules registers them, and makes them names of the package.
# ruff: noqa: F403

import json
import re
from collections.abc import Mapping
from typing import Any

from gridproof.core.errors import InputError, quote, require
from gridproof.sudoku.model.layout import Rule
from gridproof.sudoku.rules.cages import *
from gridproof.sudoku.rules.cell_marks import *
from gridproof.sudoku.rules.custom import *
from gridproof.sudoku.rules.definition import BY_SPELLING as BY_SPELLING
from gridproof.sudoku.rules.definition import REGISTRY as REGISTRY
from gridproof.sudoku.rules.definition import OnCells, Registered, WithDigits, folded
from gridproof.sudoku.rules.edge_marks import *
from gridproof.sudoku.rules.lines import *
from gridproof.sudoku.rules.outside import *
from gridproof.sudoku.rules.regions import *
from gridproof.sudoku.rules.regions import Jigsaw

_CELL = re.compile(r"\b(?:r\d+c\d+)+\b", re.IGNORECASE)
_WORD = re.compile(r"\[(?:[][\d-]|,\s*)*\]|[^\s,:=]+")
_LONGEST_NAME = 3  # words


def as_rule(rule: object) -> Rule:
    if isinstance(rule, Rule):
        return rule
    if isinstance(rule, type) and issubclass(rule, Registered):
        return _made(rule, {})
    return _from_member(rule) if isinstance(rule, Mapping) else parse_rule(rule)


def parse_rule(line: object) -> Rule:
    """A name, in any case, with or without its hyphens; then numbers and cells in any order."""
    words = _WORD.findall(line.partition("#")[0]) if isinstance(line, str) else []
    kind, rest = _named(words)
    if kind is None:
        raise _unknown(next(iter(words), line))
    try:
        return _from_words(kind, rest)
    except InputError as error:
        raise InputError(f"{quote(line, 60)}: {error}") from None


def is_rule_line(line: str) -> bool:
    """Whether a line is meant as a rule. `parse_rule` may still refuse it."""
    words = _WORD.findall(line)
    kind, rest = _named(words)
    if kind is None:
        return bool(words and words[0][0].isalpha() and _CELL.search(line))
    if issubclass(kind, OnCells):
        # Cells may be in a notation of the writer's own, as in `sum 10 1,3 1,4`. An x is a blank.
        has_other_cells = len(words[0]) > 1 and len(rest) > 3 and all(map(str.isdecimal, rest))
        return has_other_cells or "[[" in line or bool(_CELL.search(line))
    labels = "".join(rest)  # a map has few kinds of label, unlike the words of a title
    return not rest or (kind is Jigsaw and len(labels) >= max(16, len(set(labels)) ** 2 / 4))


def _unknown(name: object) -> InputError:
    from difflib import get_close_matches

    near = get_close_matches(folded(str(name)[:40]), BY_SPELLING, 1, 0.85)
    hint = f" (is it {BY_SPELLING[near[0]].name}?)" if near else ""
    return InputError(f"unknown rule {quote(name)}{hint}: docs/variants.md lists the rules")


def _named(words: list[str]) -> tuple[type[Registered] | None, list[str]]:
    """The rule that the first words name, and the other words."""
    for count in range(_LONGEST_NAME, 0, -1):
        if kind := BY_SPELLING.get(folded("".join(words[:count]))):
            return kind, words[count:]
    return None, words


def _from_words(kind: type[Registered], words: list[str]) -> Rule:
    if kind is Jigsaw:
        require(words, "give its regions, a label for each cell")
        return Jigsaw.of(" ".join(words))
    if not issubclass(kind, OnCells):
        require(not words, f"{kind.name} takes no cells or numbers")
        return kind()
    values = [_value(word) for word in words if word[0] in "0123456789["]
    if issubclass(kind, WithDigits) and values and not isinstance(values[0], list):
        values = [values]
    names = [name for name, _, _ in kind.parameters()]
    if len(values) > len(names):
        wanted = f"only its {' and '.join(names)}" if names else "no number"
        raise InputError(f"{kind.name} takes {wanted} beside its cells")
    cells = [word for word in words if word[0] not in "0123456789["]
    return _made(kind, {"cells": cells, **dict(zip(names, values, strict=False))})


def _value(word: str) -> object:
    try:
        return int(word) if word.isdecimal() else json.loads(word)
    except (ValueError, RecursionError):
        raise InputError(f"{quote(word)} is neither a number nor a cell") from None


def _from_member(member: Mapping[str, Any]) -> Rule:
    data = dict(member)
    name = data.pop("rule", None)
    if not (kind := BY_SPELLING.get(folded(str(name)))):
        raise _unknown(name)
    try:
        return _made(kind, data)
    except InputError as error:
        raise InputError(f"the rule {kind.name}: {error}") from None


def _made(kind: type[Registered], data: dict[str, Any]) -> Rule:
    needs = kind.needs()
    for name in data.keys() - needs:
        raise InputError(f"it has no member {quote(name)}")
    for name, is_needed in needs.items():
        if is_needed and name not in data:
            raise InputError(f"it needs its {name}")
    return Jigsaw.of(**data) if kind is Jigsaw else kind(**data)
