"""Other programs' notations for a variant, each a line of text. See docs/variants.md.

The patterns stand here, so that a notation's module, and the rules, load only when it is met.
"""

import re
from importlib import import_module

from gridproof.sudoku.givens import Givens

Reading = tuple[Givens, list[str]]  # the puzzle, and remarks on what was not applied

_SITE = r"(?:https?://)?(?:[\w-]+\.)*"
_PLAYERS = r"(?:f-puzzles\.com|sudokupad\.\w+|sudokupad\.svencodes\.com|crackingthecryptic\.com)"
_SHORTENERS = r"(?:tinyurl\.com|bit\.ly|git\.io|t\.ly)"

NOTATIONS = {
    "iss": re.compile(
        r"\.[A-Za-z.\s]*~|(?:\.(?:[A-Z][a-z]+)+(?:XV)?\s*)+$"
        r"|\S*(?:Interactive-Sudoku-Solver|[?&]q=\.)"
    ),
    "fpuzzles": re.compile(
        rf'(?:fpuz(?:zles)?)?N4I[\w+/%]{{20}}|\{{(?s:.*)"grid"\s*:\s*\[\s*\[\s*\{{'
        rf"|{_SITE}(?:{_PLAYERS}|{_SHORTENERS})/\S"
    ),
    "jsudoku": re.compile(r"\d+x\d+:\w*:"),
}


def notation_of(text: str) -> str | None:
    """The notation that a line, or a JSON object, is meant to be in."""
    text = text.strip()
    return next((name for name, pattern in NOTATIONS.items() if pattern.match(text)), None)


def read_notation(name: str, text: str) -> Reading:
    reading: Reading = import_module(f"{__name__}.{name}").read(text.strip())
    return reading
