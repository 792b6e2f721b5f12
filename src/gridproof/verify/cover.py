"""Exact cover, with secondary items, colours and multiplicities."""

from collections import Counter, defaultdict

from .clauses import encode_cover
from .formula import Formula
from .lrat import check_no_model, is_learned
from .trees import Bounds, check_no_cover, steps_of
from .verdict import Record, absent, bounds, list_of, one_of, require, typed


class Question:
    """Items are numbered, primary ones first. An option maps its items to a colour or None."""

    def __init__(self, record: Record) -> None:
        primary = list_of(record.get("primary"), str, "primary")
        names = primary + list_of(record.get("secondary", []), str, "secondary")
        self.items = {name: item for item, name in enumerate(names)}
        require(len(self.items) == len(names), "an item is listed twice")
        require(not any(":" in name for name in names), "an item's name has a colon")
        self.primary = len(primary)
        self.bounds: list[Bounds] = [(int(item < self.primary), 1) for item in range(len(names))]
        for name, pair in typed(record.get("bounds", {}), dict, "bounds").items():
            require(
                self.items.get(name, self.primary) < self.primary, "only primary items have bounds"
            )
            require(len(typed(pair, list, "bounds")) == 2, "bounds must be the least and the most")
            self.bounds[self.items[name]] = bounds({"min": pair[0], "max": pair[1]})
        self.options = list(map(self.option, list_of(record.get("options"), list, "options")))

    def option(self, words: list[object]) -> dict[int, str | None]:
        option: dict[int, str | None] = {}
        for word in list_of(words, str, "an option"):
            name, colon, colour = word.partition(":")
            require(name in self.items, "an option has an item that is not listed")
            require(self.items[name] not in option, "an option has an item twice")
            require(self.items[name] >= self.primary or not colon, "a primary item has a colour")
            option[self.items[name]] = colour if colon else None
        return option

    def solution(self, record: Record) -> set[int]:
        """The places of its options, from 0."""
        listed = list_of(record.get("solution"), int, "solution")
        places = {place - 1 for place in listed if 0 < place <= len(self.options)}
        require(len(places) == len(listed), "solution must list different options")
        return places

    def may_be_chosen(self, option: dict[int, str | None]) -> bool:
        return any(item < self.primary for item in option)

    def coverings(self, chosen: list[dict[int, str | None]]) -> Counter[int]:
        """How often a solution covers each item; options that agree on a colour count as one."""
        require(all(map(self.may_be_chosen, chosen)), "a chosen option has no primary item")
        times: Counter[int] = Counter()
        colours: dict[int, set[str | None]] = defaultdict(set)
        for option in chosen:
            for item, colour in option.items():
                times[item] += colour is None or colour not in colours[item]
                colours[item].add(colour)
        for item, (low, high) in enumerate(self.bounds):
            require(times[item] >= low, "the solution covers an item too few times")
            require(high is None or times[item] <= high, "the solution's options clash")
        return times


def check_solution(record: Record) -> None:
    claim = one_of(record, "status", ["solved", "unique", "none"])
    if claim == "solved":
        question = Question(record)
        question.coverings([question.options[place] for place in question.solution(record)])
    elif is_learned(record):
        check_no_model(record, encode)
    else:
        limits, options = _counterexamples(record)
        words = "there is no solution" if claim == "none" else "the solution is unique"
        check_no_cover(steps_of(record, words), limits, options)


def encode(record: Record, formula: Formula) -> None:
    encode_cover(formula, *_counterexamples(record))


def _counterexamples(record: Record) -> tuple[list[Bounds], list[dict[int, str | None]]]:
    """The exact cover that has no solution if the status, `none` or `unique`, is true."""
    question = Question(record)
    options, limits = question.options, question.bounds
    if record["status"] == "none":
        absent(record, ["solution"], "none")
    else:
        places = question.solution(record)
        times = question.coverings([options[place] for place in places])
        # A rival either leaves an option out, or has another one: that covers a last, extra item.
        for place, option in enumerate(options):
            if place in places:
                needed = any(times[item] == limits[item][0] for item in option)
                require(needed, "the solution is not unique: one of its options is spare")
            else:
                option[len(limits)] = None
        limits = [*limits, (1, None)]
    return limits, [option for option in options if question.may_be_chosen(option)]
