"""A book's title page and its table of contents."""

from collections.abc import Sequence
from typing import NamedTuple

from gridproof.draw.arranging import BOLD_WIDENING, column, paragraph, text_width
from gridproof.draw.figure import Figure, Lines, Mark, Pen, Subfigure, Text
from gridproof.draw.palette import INK, MESH, MUTED
from gridproof.draw.wording import counted


class Chapter(NamedTuple):
    name: str
    numbers: range = range(0)  # of its puzzles
    pips: Sequence[Mark] = ()
    page: int = 0


def title_page(title: str, chapters: Sequence[Chapter], width: float, height: float) -> Figure:
    longest = max((text_width(word, BOLD_WIDENING) for word in title.split()), default=1)
    size = max(12, min(40, width / longest, 4 * width / (text_width(title, BOLD_WIDENING) or 1)))
    rule = Figure(width, 1, [Lines([[(0.35 * width, 0), (0.65 * width, 0)]], Pen(INK, 1))])
    total = counted(sum(len(chapter.numbers) for chapter in chapters), "puzzle")
    levels = "  ·  ".join(chapter.name for chapter in chapters if chapter.numbers)
    lines = paragraph(total, width, 16, INK), paragraph(levels, width, 12)
    block = column([paragraph(title, width, size, INK, bold=True), rule, column(lines, 4)], 20)
    return Figure(width, height, [Subfigure(block, (0, 0.38 * (height - block.height)))])


def contents_page(
    chapters: Sequence[Chapter], seed: int | None, width: float, height: float
) -> Figure:
    step = min(46, 0.6 * height / len(chapters))
    left, right = max(0, width / 2 - 170), min(width, width / 2 + 170)
    marks: list[Mark] = [Text((width / 2, 0.12 * height), "Contents", 22, bold=True)]
    for index, (name, numbers, pips, page) in enumerate(chapters):
        y = 0.24 * height + index * step
        leader = [(left + text_width(name, 14) + 8, y + 5), (right - 30, y + 5)]
        marks += [
            Text((left, y), name, 14, anchor="start"),
            Lines([leader], Pen(MESH, 1, (0.1, 4))),
            Text((right, y), str(page), 14, anchor="end"),
        ]
        if numbers:
            span = f"Puzzles {numbers[0]}–{numbers[-1]}" if numbers[1:] else f"Puzzle {numbers[0]}"
            marks.append(Subfigure(Figure(0, 0, pips), (left + 1, y + 16)))
            marks.append(Text((left + 9 * len(pips), y + 16), span, 10, MUTED, anchor="start"))
    if seed is not None:
        marks.append(Text((width / 2, height - 6), f"seed {seed}", 8, MUTED))
    return Figure(width, height, marks)
