"""Grids saved from a spreadsheet, where an empty row or column is a margin or part of a grid."""

from collections import Counter
from collections.abc import Iterator

from gridproof.sudoku.cells import USUAL_SIZES
from gridproof.sudoku.formats.entries import Row
from gridproof.sudoku.formats.lines import EMPTY_FIELD


def crop(rows: list[Row], size: int | None) -> list[Row]:
    """The rows without their empty margins, if there is only one way to cut them."""
    width = Counter(len(row.symbols) for row in rows if not row.is_empty).most_common(1)[0][0]
    filled = [row.symbols for row in rows if len(row.symbols) == width and not row.is_empty]
    left = min(width - len(symbols.lstrip(EMPTY_FIELD)) for symbols in filled)
    right = max(len(symbols.rstrip(EMPTY_FIELD)) for symbols in filled)
    size = size or next((size for size in USUAL_SIZES if size >= right - left), width)
    starts = range(max(0, right - size), min(left, width - size) + 1)
    if len(starts) != 1 or (width in USUAL_SIZES and len(rows) % width == 0):
        return rows
    window = slice(starts[0], starts[0] + size)
    return [
        row._replace(symbols=row.symbols[window]) if len(row.symbols) == width else row
        for row in rows
    ]


def separate(rows: list[Row], size: int) -> Iterator[list[Row]]:
    """What should be grids, among rows of which some are empty."""
    filled = [i for i, row in enumerate(rows) if not row.is_empty]
    readings = set(_even_spacings(filled, len(rows), size))
    if len(readings) == 1:
        return (rows[start : start + size] for start in readings.pop())
    return _bounded(rows[filled[0] : filled[-1] + 1], size)


def _even_spacings(filled: list[int], count: int, size: int) -> Iterator[range]:
    """The first rows of evenly spaced grids, for each way in which they can hold what is filled."""
    for first in range(max(0, filled[0] - size + 1), filled[0] + 1):
        for stride in range(size, 2 * size):
            starts = range(first, filled[-1] + 1, stride)
            if starts[-1] + size <= count and all((i - first) % stride < size for i in filled):
                yield starts


def _bounded(rows: list[Row], size: int) -> Iterator[list[Row]]:
    """The grids whose first and last rows are filled, and what is left between them."""
    rest = start = 0
    while start + size <= len(rows):
        end = start + size
        outside = rows[max(0, start - 1) : start] + rows[end : end + 1]
        if all(row.is_empty for row in outside) and not (
            rows[start].is_empty or rows[end - 1].is_empty
        ):
            yield from _leftover(rows[rest:start])
            yield rows[start:end]
            rest = start = end
        else:
            start += 1
    yield from _leftover(rows[rest:])


def _leftover(rows: list[Row]) -> Iterator[list[Row]]:
    filled = [i for i, row in enumerate(rows) if not row.is_empty]
    if filled:
        yield rows[filled[0] : filled[-1] + 1]
