"""The pieces and the sets of pieces that have names."""

import re

from gridproof.draw.letters import PENTOMINOES
from gridproof.tiling.listing import polyominoes
from gridproof.tiling.shape import Shape

NAMED = {
    "I3": "###",
    "L3": "##/#.",
    "I4": "####",
    "L4": "###/#..",
    "O4": "##/##",
    "S4": ".##/##.",
    "T4": "###/.#.",
} | {f"{letter}5": text for letter, text in PENTOMINOES.items()}
SOMA = ["##/#.", "###/#..", "###/.#.", "##./.##", "##/#.//.#/..", "##/#.//../#.", "##/#.//#./.."]
PREFIXES = ["mon", "d", "tr", "tetr", "pent", "hex", "hept", "oct"]

_FAMILY = re.compile(rf"(?:(one-sided|fixed)[- ])?({'|'.join(PREFIXES)})omino(?:es|s)?")


def named(name: str) -> list[Shape] | None:
    """The shapes that a name stands for, in any letter case."""
    if name.upper() in NAMED:
        return [Shape(NAMED[name.upper()])]
    if name.lower() == "soma":
        return [Shape(text) for text in SOMA]
    if not (match := _FAMILY.fullmatch(name.lower())):
        return None
    kind, size = match[1] or "free", PREFIXES.index(match[2]) + 1
    lettered = [Shape(text) for key, text in NAMED.items() if (kind, key[1]) == ("free", str(size))]
    return lettered or list(polyominoes(size, kind=kind))
