"""Sudoku of every size, with diagonal and jigsaw rules."""

from collections import defaultdict
from collections.abc import Callable

from .trees import Bounds, check_no_cover, steps_of
from .verdict import Record, list_of, member, one_of, require, typed, unproved

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
BOX_HEIGHTS = {4: 2, 6: 2, 9: 3, 12: 3, 16: 4, 25: 5}
SOLUTIONS_SHOWN = {"unique": 1, "solved": 1, "multiple": 2, "none": 0}
SYMMETRIES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {  # of order 1, 2 or 4
    "none": lambda row, column, last: (row, column),
    "rotate180": lambda row, column, last: (last - row, last - column),
    "rotate90": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "flip": lambda row, column, last: (last - row, column),
    "diagonal": lambda row, column, last: (column, row),
    "antidiagonal": lambda row, column, last: (last - column, last - row),
}


class Question:
    """The givens, with 0 for a blank, and the cells of each unit."""

    def __init__(self, record: Record) -> None:
        size = self.size = typed(record.get("size", 9), int, "size")
        require(size in BOX_HEIGHTS, "size must be 4, 6, 9, 12, 16 or 25")
        rules = list_of(record.get("rules", []), str, "rules")
        require(set(rules) <= {"diagonal"}, "the only rule that this release knows is diagonal")
        self.givens = self.digits(member(record, "board", str), "board")

        places = [divmod(cell, size) for cell in range(size * size)]
        height = BOX_HEIGHTS[size]
        numberings = {"row": [r + 1 for r, _ in places], "column": [c + 1 for _, c in places]}
        if "regions" in record:
            numberings["region"] = self.digits(member(record, "regions", str), "regions")
        else:
            width = size // height
            numberings["box"] = [r // height * height + c // width + 1 for r, c in places]
        self.units: dict[tuple[str, int], list[int]] = {
            (kind, index): [] for kind in numberings for index in range(1, size + 1)
        }
        for kind, numbering in numberings.items():
            require(sorted(numbering) == numberings["row"], f"each region must have {size} cells")
            for cell, index in enumerate(numbering):
                self.units[kind, index].append(cell)
        if rules:
            self.units["diagonal", 1] = [r * size + r for r in range(size)]
            self.units["diagonal", 2] = [r * size + size - 1 - r for r in range(size)]

    def digits(self, text: str, name: str) -> list[int]:
        symbols = SYMBOLS[: self.size + 1]
        require(
            len(text) == self.size**2 and set(text) <= set(symbols),
            f"{name} must be {self.size**2} characters, each one of {symbols}",
        )
        return [symbols.index(symbol) for symbol in text]

    def full_grid(self, text: str, name: str) -> list[int]:
        digits = self.digits(text, name)
        require(all(digits), f"{name} has a blank")
        for (kind, index), cells in self.units.items():
            distinct = len({digits[cell] for cell in cells}) == self.size
            require(distinct, f"{name} repeats a digit in {kind} {index}")
        return digits

    def changed_givens(self, digits: list[int]) -> set[int]:
        return {cell for cell, given in enumerate(self.givens) if given not in (0, digits[cell])}

    def solution(self, text: str) -> list[int]:
        digits = self.full_grid(text, "a solution")
        require(not self.changed_givens(digits), "a solution changes a given")
        return digits

    def check_no_solution(self, steps: list[int], other_than: list[int] | None = None) -> None:
        """As an exact cover. A rival to `other_than` must also cover a last item, by differing."""
        size = self.size
        first_items = defaultdict(list)  # of each cell's units: the items for the digit 1
        for place, cells in enumerate(self.units.values()):
            for cell in cells:
                first_items[cell].append(size * size + place * size)
        bounds: list[Bounds] = [(1, 1)] * (size * size + len(self.units) * size)
        options = []
        for cell, given in enumerate(self.givens):
            for digit in [given] if given else range(1, size + 1):
                items = [cell, *(first + digit - 1 for first in first_items[cell])]
                if other_than and other_than[cell] != digit:
                    items.append(len(bounds))
                options.append(dict.fromkeys(items))
        check_no_cover(steps, [*bounds, (1, None)] if other_than else bounds, options)


def check_conflicts(record: Record) -> None:
    question = Question(record)
    holders = defaultdict(list)
    for (kind, index), cells in question.units.items():
        for cell in cells:
            row, column = divmod(cell, question.size)
            holders[kind, index, question.givens[cell]].append([row + 1, column + 1])
    actual = [(*key, cells) for key, cells in holders.items() if key[2] and len(cells) > 1]
    require(member(record, "valid", bool) != bool(actual), "valid is the opposite of the truth")
    if actual and "conflicts" not in record:
        unproved("the conflicts are not listed")
    claimed = [
        (
            member(conflict, "unit", str),
            member(conflict, "index", int),
            member(conflict, "digit", int),
            sorted(list_of(cell, int, "a cell") for cell in member(conflict, "cells", list)),
        )
        for conflict in list_of(record.get("conflicts", []), dict, "conflicts")
    ]
    require(sorted(claimed) == sorted(actual), "the conflicts listed are not those of the board")


def check_solutions(record: Record) -> None:
    question = Question(record)
    texts = list_of(record.get("solutions", []), str, "solutions")
    solutions = [question.solution(text) for text in texts]
    claim = one_of(record, "status", SOLUTIONS_SHOWN)
    shown = SOLUTIONS_SHOWN[claim]
    require(len(texts) == len(set(texts)), "a solution is given twice")
    require(
        len(texts) == shown, f"the status {claim} must list {shown}, not {len(texts)}, solutions"
    )
    if claim == "unique":
        question.check_no_solution(steps_of(record, "the solution is unique"), solutions[0])
    elif claim == "none":
        question.check_no_solution(steps_of(record, "there is no solution"))


def check_puzzle(record: Record) -> None:
    """A puzzle is minimal if, without any one orbit of its clues, a rival grid solves it too."""
    question = Question(record)
    require(record.get("status") == "unique", "a generated puzzle must have the status unique")
    solution = question.solution(member(record, "solution", str))
    symmetry, size = one_of(record, "symmetry", SYMMETRIES), question.size
    places = (SYMMETRIES[symmetry](*divmod(cell, size), size - 1) for cell in range(size * size))
    image = [row * size + column for row, column in places]
    clues = {cell for cell, given in enumerate(question.givens) if given}
    require({image[cell] for cell in clues} == clues, f"the clues lack the symmetry {symmetry}")
    minimal = member(record, "minimal", bool)
    if minimal and "rivals" in record:
        for text in list_of(record["rivals"], str, "rivals"):
            changed = question.changed_givens(question.full_grid(text, "a rival"))
            cell = min(changed, default=0)
            orbit = {cell, image[cell], image[image[cell]], image[image[image[cell]]]}
            require(changed and changed <= orbit, "a rival must change one orbit of clues")
            clues -= orbit
        require(not clues, "no rival shows that one of the clues is needed")
    question.check_no_solution(steps_of(record, "the solution is unique"), solution)
    if minimal and "rivals" not in record:
        unproved("no rivals show that the puzzle is minimal (--proof adds them)")
    if record.keys() & {"rating", "technique", "level"}:
        unproved("the solution is unique, but a rating comes with no evidence")
