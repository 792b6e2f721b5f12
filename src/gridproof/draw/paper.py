"""A sheet of paper: its trim size, and the part of it that may be printed on."""

import re
from typing import NamedTuple

from gridproof.core.errors import InputError, quote
from gridproof.draw.figure import Figure, Subfigure

_POINTS = {"in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4}
PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in"}

MARGIN = 15 * _POINTS["mm"]  # which every printer reaches
GUTTER = 8 * _POINTS["mm"]  # more at the spine, enough for a book of 800 pages
_STROKE = 4  # so far can a thick line reach out of its figure
_NARROWEST, _LOWEST, _LARGEST = 100, 140, 1200  # mm

_NUMBER = r"\s*(\d{1,4}(?:[.,]\d{1,4})?)\s*"
_TRIM = re.compile(rf'{_NUMBER}(?:in|mm|cm|")?\s*[x×]{_NUMBER}(in|mm|cm|")', re.ASCII)


class Paper(NamedTuple):
    width: float
    height: float
    bound: bool = False

    @classmethod
    def named(cls, name: object, bound: bool = False) -> "Paper":
        """`a4`, `a5`, `letter`, or a width and a height, such as `6x9in` or `170x240mm`."""
        text = name.lower().strip() if isinstance(name, str) else ""
        trim = _TRIM.fullmatch(PAPERS.get(text, text))
        if not trim or len({*re.findall("in|mm|cm", trim[0].replace('"', "in"))}) > 1:
            choices = f"{', '.join(PAPERS)}, or a size such as 6x9in or 170x240mm"
            raise InputError(f"the paper must be {choices}, not {quote(name)}")
        unit = _POINTS[trim[3].replace('"', "in")]
        width, height = (float(side.replace(",", ".")) * unit for side in trim.groups()[:2])
        across, down = round(width / _POINTS["mm"]), round(height / _POINTS["mm"])
        if not (_NARROWEST <= across <= _LARGEST and _LOWEST <= down <= _LARGEST):
            span = f"{_NARROWEST}x{_LOWEST}mm to {_LARGEST}x{_LARGEST}mm"
            raise InputError(f"the paper must be from {span}, not {quote(name)}")
        return cls(round(width, 2), round(height, 2), bound)

    @property
    def room(self) -> tuple[float, float]:
        """The width and the height of what a page may hold."""
        across = self.width - 2 * (MARGIN + _STROKE) - GUTTER * self.bound
        return across, self.height - 2 * MARGIN

    def page(self, content: Figure, number: int) -> Figure:
        """The spine is on the left of an odd page."""
        corner = MARGIN + _STROKE + GUTTER * (self.bound and number % 2), MARGIN
        return Figure(self.width, self.height, [Subfigure(content, corner)])
