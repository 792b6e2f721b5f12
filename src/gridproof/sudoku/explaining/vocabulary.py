"""The names of a board's cells, digits, units and rules."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from gridproof._native import ladder as kernel
from gridproof.ladder import terms
from gridproof.ladder.puzzle import Grid
from gridproof.ladder.terms import Digits, Position, members
from gridproof.ladder.vocabulary import NamedRule, NamedUnit, Vocabulary
from gridproof.sudoku.explaining.ladder import grid_of, is_classic, stated_rule, units_of
from gridproof.sudoku.model.board import Board, Solution
from gridproof.sudoku.model.cells import SYMBOLS, cell_name
from gridproof.sudoku.model.layout import CLASSIC, Layout


class Candidate(NamedTuple):
    row: int
    column: int
    digit: int


class BoardWords(Vocabulary):
    """Digits are named as the grid writes them. Rules of `candidates` count as pencil marks."""

    def __init__(self, layout: Layout, alphabet: str) -> None:
        size = layout.size
        self.layout, self.alphabet = layout, alphabet
        self.blank = Board.on(layout, bytes(size**2), alphabet)
        self.places = layout.places_of(range(size**2))
        self.names = [cell_name(cell, size) for cell in range(size**2)]
        self.symbols = alphabet[: size + 1]
        if unlike := [digit for digit in range(1, size + 1) if alphabet[digit] != str(digit)]:
            low, high = unlike[0], unlike[-1]
            each = f"{alphabet[low]} to {alphabet[high]} count as {low} to {high}"
            self.values = f"In sums, {each if low < high else f'{alphabet[low]} counts as {low}'}."
        self.is_classic = is_classic(layout)
        self._unmarked = layout._replace(
            rules=tuple(r for r in layout.rules if r.name != "candidates")
        )
        units = [NamedUnit(str(u), u.cells, (u.kind, u.number)) for u in units_of(layout)]
        clues, marked = list[NamedRule](), list[NamedRule]()
        for clue in () if self.is_classic else self._clues():
            rule = stated_rule(layout.rules[clue.rule - 1], layout)
            (clues if rule.clue else marked).append(clue)
            for number, cells in enumerate(rule.units, 1):
                units.append(NamedUnit(clue.part(number), cells, rule=clue.rule))
        super().__init__(units, clues, marked)

    def _clues(self) -> Iterator[NamedRule]:
        from gridproof.sudoku.explaining.rule_words import clue_for  # classic Sudoku loads no rules

        for place, rule in enumerate(self.layout.rules, 1):
            if rule.name != "candidates" and not rule.adds_only_units:
                yield clue_for(rule, place, self.layout, self.alphabet)

    def grid(self, digits: bytes, allowed: Sequence[Digits] | None = None) -> Grid:
        return grid_of(CLASSIC if self.is_classic else self._unmarked, digits, allowed)

    def board(self, digits: bytes) -> Board:
        return (Board if 0 in digits else Solution).on(self.layout, digits, self.alphabet)

    def spelled(self, board: Board) -> str:
        return board.spelled(self.alphabet)

    def pencilled(self, marks: Sequence[Digits]) -> tuple[str, ...]:
        return (
            itemgetter(*marks)(_nine_symbols()) if self.size <= 9 else tuple(map(_symbols, marks))
        )

    def before(self, position: Position) -> dict[str, Any]:
        if self.is_classic:
            return {"_texts": kernel.as_text(position.digits, position.marks), "_blank": self.blank}
        return super().before(position)

    def number(self, candidate: terms.Candidate) -> Candidate:
        cell, digit = candidate
        return Candidate(cell // self.size + 1, cell % self.size + 1, digit)


words_for = lru_cache(maxsize=8)(BoardWords)


def _symbols(digits: Digits) -> str:
    return "".join([SYMBOLS[digit] for digit in members(digits)])


@cache
def _nine_symbols() -> list[str]:
    """`_symbols` for every set of the digits up to 9."""
    texts = ["", ""]
    for symbol in SYMBOLS[1:10]:
        texts += [text + symbol for text in texts]
    return texts
