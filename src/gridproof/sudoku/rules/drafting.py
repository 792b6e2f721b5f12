"""The rules as a setter meets them: a tool for each, and lines of text that may be unfinished."""

import re
from itertools import product
from typing import Any

from gridproof.core.errors import InputError, require
from gridproof.core.records import Record
from gridproof.sudoku.model.cells import SYMBOLS
from gridproof.sudoku.model.layout import Layout, Place, Rule, checked_size
from gridproof.sudoku.rules import parsing
from gridproof.sudoku.rules.cages import Quadruple
from gridproof.sudoku.rules.combining import checked_layout
from gridproof.sudoku.rules.definition import OnCells, Registered, WithDigits
from gridproof.sudoku.rules.edge_marks import Edge
from gridproof.sudoku.rules.outside import Across, Outside
from gridproof.sudoku.rules.places import neighbours, ray
from gridproof.sudoku.rules.regions import Jigsaw

STRAIGHT = (0, 1), (1, 0), (0, -1), (-1, 0)
DIAGONAL = (1, 1), (1, -1), (-1, -1), (-1, 1)

Spot = tuple[tuple[float, float], tuple[Place, ...]]  # where a mark stands, and its cells


def tools(size: int) -> list[Record]:
    """A tool or a switch for each rule, made from what its class says. Cells count from 0."""
    return [_tool(kind, checked_size(size)) for kind in parsing.REGISTRY.values()]


def _tool(kind: type[Registered], size: int) -> Record:
    family = kind.__module__.rpartition(".")[2].replace("_", " ")
    tool = {"rule": kind.name, "words": kind.words, "family": family}
    if kind is Jigsaw:
        return tool | {"shape": "regions", "start": _plain_regions(size)}
    if not issubclass(kind, OnCells):
        return tool | {"shape": "switch"}
    spots = [{"at": at, "cells": Layout(size).cells_at(cells)} for at, cells in _spots(kind, size)]
    inside = "spot" if spots else "line" if kind.is_line else "cells"
    order = kind.__doc__ or ""  # a dataclass without one is given its signature
    return tool | {
        "shape": "outside" if issubclass(kind, Outside) else inside,
        "spots": spots,
        "order": "" if order.startswith(f"{kind.__name__}(") else order.partition("\n")[0],
        "takes": " and ".join(name for name, _, _ in kind.parameters()),
        "optional": not any(kind.needs()[name] for name, _, _ in kind.parameters()),
        "digits": issubclass(kind, WithDigits),
        "fewest": kind.fewest_cells,
        "revisits": kind.may_revisit,
    }


def _plain_regions(size: int) -> str:
    """The boxes, or else the rows."""
    units = Layout(size).units
    areas = units[2 * size :] or units[:size]
    numbers = {cell: area.number for area in areas for cell in area.cells}
    return "".join(SYMBOLS[numbers[cell]] for cell in sorted(numbers))


def _spots(kind: type[OnCells], size: int) -> list[Spot]:
    """The places of a mark that stands between cells, or outside the grid."""
    if issubclass(kind, Outside):
        steps = STRAIGHT if issubclass(kind, Across) else DIAGONAL
        return [spot for step in steps for spot in _rays(step, size)]
    if issubclass(kind, Edge):
        groups = list(map(Layout(size).places_of, neighbours(size)))
    elif issubclass(kind, Quadruple):
        corners = product(range(1, size), repeat=2)
        groups = [tuple(product((r, r + 1), (c, c + 1))) for r, c in corners]
    else:
        return []
    return [(((g[0][0] + g[-1][0]) / 2, (g[0][1] + g[-1][1]) / 2), g) for g in groups]


def _rays(step: tuple[int, int], size: int) -> list[Spot]:
    """Two diagonals start at one place outside, so each has its spot a little way along."""
    (down, right), spots = step, list[Spot]()
    for row, column in product(range(1, size + 1), repeat=2):
        if {row - down, column - right} & {0, size + 1}:
            at = row - 0.75 * down, column - 0.75 * right
            spots.append((at, ray((row, column), step, size)))
    return spots


def finished(size: int, draft: list[Any]) -> tuple[dict[int, Rule], dict[int, str]]:
    """The rules that make sense, and what is wrong with the others."""
    require(all(isinstance(line, str) for line in draft), "draft must be a list of strings")
    rules, faults, size = dict[int, Rule](), dict[int, str](), checked_size(size)
    areas: tuple[Rule, ...] = ()  # they come first, since other rules may need them
    for index, line in sorted(enumerate(draft), key=lambda each: Jigsaw.name not in each[1]):
        try:
            rule = parsing.parse_rule(line)
            checked_layout(size, (*areas, rule))
            if rule.replaces_boxes:
                checked_layout(size, (*rules.values(), rule))
                areas += (rule,)
            rules[index] = rule
        except InputError as error:
            faults[index] = re.sub("^'[^:]*: ", "", error.cause)  # without the quoted line
    return dict(sorted(rules.items())), faults
