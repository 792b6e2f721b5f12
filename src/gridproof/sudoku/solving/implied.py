"""Implied sums for a learned proof. Resolution counts badly, so the proof names them itself.

Each is a list of sums to add up; a negative number's is taken away. A record numbers its sums from
1: that of each unit, and then those of the rules.
"""

from gridproof.constraints.kinds import Distinct, Sum
from gridproof.constraints.search import Model
from gridproof.sudoku.model.layout import Layout
from gridproof.sudoku.rules.outside import LittleKiller

MAX_CELLS = 3  # of innies or outies; more cost more than they save
MAX_SPREAD = 1000  # of a grand total: its digits times the size
MAX_SLACK = 0.4  # how far its mean digit may lie from 1 or the size, as a share of that range


def implied_sums(layout: Layout, *, is_long: bool = False) -> list[list[int]]:
    """Innies and outies, and a grand total.

    A long proof also gains from the larger innies and outies of little killers, which are few.
    """
    units = [Distinct(unit.cells) for unit in layout.units]
    sums = rule_sums(layout)
    little_killers = rule_sums(layout, LittleKiller) if is_long else []
    model = Model(layout.size**2, layout.size, [*units, *sums])
    diagonals = {-n for n, each in enumerate(sums, len(units) + 1) if each in little_killers}
    implied = [
        numbers
        for cells, numbers in model.leftovers
        if cells and (len(cells) <= MAX_CELLS or all(n > 0 or n in diagonals for n in numbers))
    ]
    plain = {n: each for n, each in enumerate(sums, len(units) + 1) if {*each.weights} == {1}}
    if len(plain) > 1 and _is_extreme(list(plain.values()), layout.size):
        implied.append(list(plain))
    return implied


def rule_sums(layout: Layout, kind: type = object) -> list[Sum]:
    rules = (rule for rule in layout.rules if isinstance(rule, kind))
    conditions = (each for rule in rules for each in rule.conditions(layout))
    return [each for each in conditions if isinstance(each, Sum)]


def _is_extreme(sums: list[Sum], size: int) -> bool:
    """Whether their digits must be high throughout, or low."""
    digits, total = sum(len(each.cells) for each in sums), sum(each.total for each in sums)
    share = (total / digits - 1) / (size - 1)
    return digits * size <= MAX_SPREAD and min(share, 1 - share) <= MAX_SLACK
