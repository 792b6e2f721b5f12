"""The links of f-puzzles and SudokuPad, whose text is packed with lz-string, a form of LZW.

The text can grow as the square of the link. No library stops at a limit, so it is unpacked here.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from gridproof.core.errors import InputError, require

MAX_LINK = 30_000
MAX_TEXT = 1_000_000

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_BITS = {ord(symbol): f"{value:06b}" for value, symbol in enumerate(_BASE64)}
_BITS |= {ord(" "): _BITS[ord("+")], ord("-"): _BITS[ord("/")]}  # as they stand in a URL
_PACKED = r"(?:^|[?&]load=|(?:^|[/=])(?:fpuz(?:zles)?|scl|ctc))(N4[A-Za-z0-9+/ -]*)"


def packed(text: str) -> str:
    from lzstring import LZString  # type: ignore[import-untyped]

    symbols: str = LZString.compressToBase64(text)
    require(len(symbols) <= MAX_LINK, f"the link would pass the limit of {MAX_LINK:,} characters")
    return symbols


def unpacked(link: str) -> tuple[str, str]:
    """The text in a link, and any words that follow the link."""
    from urllib.parse import unquote  # slow to load

    link = unquote(unquote(link))  # a link that came through another is encoded twice
    if not (found := re.search(_PACKED, link)):
        raise InputError("expected the JSON of f-puzzles, or a link with ?load= or /fpuzzles")
    require(len(found[1]) <= MAX_LINK, f"the link is past the limit of {MAX_LINK:,} characters")
    # A space ends the link, or was a + in it.
    for symbols in dict.fromkeys([found[1].partition(" ")[0], found[1]]):
        with suppress(IndexError):
            units = "".join(_phrases(symbols)).encode("utf-16", "surrogatepass")
            rest = link[found.start(1) + len(symbols) :]
            return units.decode("utf-16", "replace"), " ".join(f"_{rest}".split()[1:])
    raise InputError("the link is damaged or cut short")


def _phrases(symbols: str) -> Iterator[str]:
    """Codes 0 and 1 bring a new character of 8 or 16 bits, 2 ends, and the others are phrases."""
    bits = symbols.translate(_BITS)[::-1]  # a number's lowest bit comes first
    left = len(bits)

    def number(width: int) -> int:
        nonlocal left
        if (left := left - width) < 0:
            raise IndexError
        return int(bits[left : left + width], 2)

    phrases, last, length = ["", "", ""], "", 0
    while (code := number(len(phrases).bit_length())) != 2:
        if code < 2:
            phrases.append(chr(number(8 << code)))
            code = len(phrases) - 1
        phrase = last + last[0] if code == len(phrases) else phrases[code]
        if last:
            phrases.append(last + phrase[0])
        last, length = phrase, length + len(phrase)
        if length > MAX_TEXT:
            raise InputError(f"the link holds more than {MAX_TEXT:,} characters")
        yield phrase
