"""What a caller says of the boards to be read, by flags or arguments. The input may add to it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from gridproof.core.errors import InputError, require
from gridproof.sudoku.model.about import ABOUT_LINE, NOTHING_ABOUT, About
from gridproof.sudoku.model.board import Board, Origin
from gridproof.sudoku.model.cells import SIZE_OF, SIZES, alphabet_named
from gridproof.sudoku.model.layout import AREA, Layout, Rule, checked_size
from gridproof.sudoku.rules.combining import checked_layout, size_and_rules

SIZE_LINE = r"(?i)\s*size[\s:=]*(\d\d?)(\s*[x×]\s*\1)?\s*"

# Settings hold for a whole list, so their rules are checked once, and its boards share a layout.
_shared_layout = lru_cache(maxsize=32)(checked_layout)


class Settings(NamedTuple):
    """Unless the size is given, each board shows its own. So it is with alphabet and format."""

    size: int | None = None
    rules: tuple[Rule, ...] = ()
    alphabet: str | None = None
    format: str | None = None
    last_digits: str = ""  # those of the puzzle before, unless they count from 1
    about: About = NOTHING_ABOUT

    def stating(self, lines: Iterable[str]) -> "Settings":
        """These and some rule lines, such as `cage 3 r1c3 r1c4`, `size 8` or `title "T"`."""
        size, alphabet, about, texts = self.size, self.alphabet, self.about, []
        for line in filter(str.strip, lines):
            if stated := re.fullmatch(SIZE_LINE, line):
                size = _agreed(size, checked_size(int(stated[1])))
            elif stated := re.fullmatch(r"\s*alphabet (\S+)\s*", line):
                alphabet = alphabet_named(stated[1])
            elif stated := re.fullmatch(ABOUT_LINE, line):
                about = about.stating(*stated.groups())
            else:
                texts.append(line)
        shown, rules = size_and_rules(None, texts, None)
        size, rules = _agreed(size, shown), self.rules + rules
        return self._replace(size=size, rules=rules, alphabet=alphabet, about=about)

    def layout_for(self, cell_count: int) -> Layout:
        size = self.size or SIZE_OF.get(cell_count)
        if size is None or size * size != cell_count:
            raise InputError(f"found {cell_count} cells, expected {self._expected(cell_count)}")
        return _shared_layout(size, self.rules)

    def empty_board(self, origin: Origin | None = None) -> Board:
        area = self.size**2 if self.size else AREA
        return Board.on(self.layout_for(area), bytes(area), origin=origin)

    def applied_to(self, board: Board) -> Board:
        """A board that has its own size and rules, with whatever these settings add."""
        if self.size not in (None, board.size):
            self.layout_for(len(board.cells))
        if self.rules:
            layout = _shared_layout(board.size, board.rules + self.rules)
            board = Board.on(layout, board.cells, board.alphabet, board.origin, board.about)
        return self.described(board)

    def described(self, board: Board) -> Board:
        """With `about`. If all was read, a solution that does not fit is that of another puzzle."""
        if not (any(self.about) or board.about.solution):
            return board
        title, author, solution, unread, _ = self.about
        board = board.described(title=title, author=author, unread=unread)
        if solution := solution or board.about.solution:
            fits = Board.on(board.layout, solution).solves(board)
            solution = solution if fits or board.unread else b""
        return board.with_about(board.about._replace(solution=solution))

    def _expected(self, cell_count: int) -> str:
        if self.size:
            return str(self.size**2)
        near = next((area for area in SIZE_OF if abs(area - cell_count) <= area // 10), AREA)
        side = isqrt(cell_count)
        is_square = side in SIZES and side * side == cell_count
        return f"{near}; for a {side}×{side} board, give its size" if is_square else str(near)


def make_settings(
    size: object = None,
    rules: object = (),
    regions: object = None,
    alphabet: object = None,
    format: str | None = None,
) -> Settings:
    symbols = None if alphabet is None else alphabet_named(alphabet)
    return Settings(*size_and_rules(size, rules, regions), symbols, format)


def _agreed(size: int | None, other: int | None) -> int | None:
    require(not other or size in (None, other), f"found the size {other}, expected {size}")
    return size or other
