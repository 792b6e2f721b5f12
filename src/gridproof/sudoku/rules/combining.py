"""Rules combined into a checked layout. A classic board comes through without loading any."""

from collections.abc import Iterable, Mapping
from math import isqrt

from gridproof.core.errors import InputError, quote, require
from gridproof.sudoku.model.layout import CLASSIC, Layout, Rule, checked_size

MAX_RULES = 5000

_HALVES = {"negative-diagonal", "positive-diagonal"}


def make_layout(size: object = None, rules: object = (), regions: object = None) -> Layout:
    """The layout of a new board. The size is by default that of the regions, or else 9."""
    side, made = size_and_rules(size, rules, regions)
    return checked_layout(side or CLASSIC.size, made)


def size_and_rules(
    size: object, rules: object, regions: object
) -> tuple[int | None, tuple[Rule, ...]]:
    """What the keywords `size`, `rules` and `regions` say. A jigsaw shows its size."""
    side = None if size is None else checked_size(size)
    is_one = isinstance(rules, str | Mapping) or not isinstance(rules, Iterable)
    given = [rules] if is_one else list(rules)  # type: ignore[call-overload]
    if not given and regions is None:
        return side, ()
    from gridproof.sudoku.rules.parsing import as_rule
    from gridproof.sudoku.rules.regions import Jigsaw

    made = [as_rule(rule) for rule in given]
    if regions is not None:
        made.append(Jigsaw.of(regions, side))
    sides = (isqrt(len(rule.regions)) for rule in made if isinstance(rule, Jigsaw))
    return side or next(sides, None), tuple(made)


def checked_layout(size: int, rules: tuple[Rule, ...]) -> Layout:
    layout = Layout(size, rules and _combined(rules))
    for rule in layout.rules:
        try:
            for row, column in getattr(rule, "cells", ()):
                if row > size or column > size:
                    raise InputError(f"r{row}c{column} is outside the {size}×{size} board")
            rule.validate(layout)
        except InputError as error:
            raise InputError(f"{quote(str(rule), 60)}: {error}") from None
    return layout


def _combined(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """Each rule once, in the order given, with two diagonals as one rule.

    A jigsaw comes last, so that the other rules have the places that a record gives them.
    """
    kept = dict.fromkeys(rules)
    require(len(kept) <= MAX_RULES, f"the puzzle is past the limit of {MAX_RULES:,} rules")
    names = {rule.name for rule in kept}
    if names >= _HALVES or ("diagonal" in names and names & _HALVES):
        from gridproof.sudoku.rules.regions import Diagonal

        kept = dict.fromkeys([Diagonal() if rule.name in _HALVES else rule for rule in kept])
    if "jigsaw" in names:
        jigsaws = [rule for rule in kept if rule.name == "jigsaw"]
        require(len(jigsaws) == 1, "the board's own regions differ from those given")
        return (*(rule for rule in kept if not rule.replaces_boxes), *jigsaws)
    return tuple(kept)
