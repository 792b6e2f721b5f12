"""The JSON inside a link of f-puzzles or SudokuPad, which is compressed with lz-string."""

import re
from urllib.parse import unquote

from lzstring import LZString  # type: ignore[import-untyped]

from gridproof.core.errors import InputError
from gridproof.sudoku.rules.base import require

# lz-string's output can grow as the square of its input, so both have a limit.
MAX_LINK = 30_000
MAX_DECODED = 1_000_000

_PACKED = re.compile(r"(?:^|[?&]load=|(?:^|[/=])fpuz(?:zles)?)(N4I[A-Za-z0-9+/ ]*=*)")
_SHORT = (
    "this link does not hold the puzzle itself, and nothing is fetched. Open it in f-puzzles, and "
    "copy the long link that Export gives, with ?load="
)
_DRAWINGS = (
    "this SudokuPad link holds drawings, not rules. Give the puzzle's f-puzzles link, with ?load=, "
    "or a SudokuPad link with /fpuzzles"
)


def unpacked(link: str) -> str:
    if not (found := _PACKED.search(unquote(link))):
        raise InputError(_DRAWINGS if re.search(r"[/=](scl|ctc|scf)\S{40}", link) else _SHORT)
    packed = found[1].replace(" ", "+")
    require(len(packed) <= MAX_LINK, f"the link is past the limit of {MAX_LINK:,} characters")
    try:
        text: str | None = LZString.decompressFromBase64(packed)
    except (IndexError, KeyError):
        text = None
    if not text:
        raise InputError("the link is damaged or cut short")
    require(len(text) <= MAX_DECODED, f"the link holds more than {MAX_DECODED:,} characters")
    return text


def link_to(text: str) -> str:
    packed: str = LZString.compressToBase64(text)
    require(len(packed) <= MAX_LINK, f"the link would pass the limit of {MAX_LINK:,} characters")
    return f"https://www.f-puzzles.com/?load={packed}"
