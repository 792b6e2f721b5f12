"""Tilings of a board in two or three dimensions."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from itertools import product
from operator import sub
from typing import Any, NamedTuple

from .clauses import encode_cover
from .colouring import Share, rules_out
from .formula import Formula
from .lrat import check_no_model, is_learned
from .shapes import (
    MAX_CELLS,
    Cell,
    Shape,
    box,
    drawn_cells,
    drawn_piece,
    extent,
    listed_cells,
    normalised,
    orientations,
    regions,
)
from .trees import MAX_ENTRIES, Bounds, check_no_cover, steps_of
from .verdict import (
    TOO_LARGE,
    Record,
    absent,
    bounds,
    list_of,
    member,
    number,
    one_of,
    reject,
    require,
    unproved,
)

MAX_PROBES = 4 * MAX_ENTRIES  # cells looked at in sliding the pieces over the board
STRIDE = 10**9 + 7  # more than the sides of any board and piece together
UNCOVERED = -1
MAX_WEIGHT = 10**6


class Piece(NamedTuple):
    shape: Shape
    ways: set[Shape]
    low: int  # copies still to place
    high: int | None


class Question:
    """What remains once the pieces that are already placed have been taken away."""

    def __init__(self, record: Record) -> None:
        size = tuple(list_of(record.get("size"), int, "size"))
        require(len(size) in (2, 3), "size must have two or three sides")
        self.board, self.size = drawn_cells(record, "board", len(size))
        require(self.size == size, "the board is not of the stated size")
        moves = one_of(record, "moves", ["all", "rotate", "none"])
        entries = list_of(record.get("pieces"), dict, "pieces")
        if sum(member(entry, "shape", str).count("#") for entry in entries) > MAX_CELLS:
            unproved(f"the pieces are past the limit of {MAX_CELLS:,} cells")
        shapes = [drawn_piece(entry, "shape", len(size)) for entry in entries]
        ways = [orientations(shape, moves) for shape in shapes]
        self.indices = {way: index for index, each in enumerate(ways) for way in each}
        require(len(self.indices) == sum(map(len, ways)), "two pieces have the same shape")

        placed = member(record, "placed", list)
        self.placed = [listed_cells(cells, len(size), "placed") for cells in placed]
        self.free = set(self.board)
        for cells in self.placed:
            require(cells <= self.free, "a placed piece is off the board, or on another")
            self.free -= cells
        used = Counter(map(self.piece_index, self.placed))
        self.pieces = []
        for index, (low, high) in enumerate(map(bounds, entries)):
            require(high is None or used[index] <= high, "too many copies of a piece are placed")
            left = None if high is None else high - used[index]
            self.pieces.append(Piece(shapes[index], ways[index], max(0, low - used[index]), left))
        # A cell left uncovered counts as one more piece, of a single cell.
        dot = ((0,) * len(size),)
        self.pieces.append(Piece(dot, {dot}, *bounds(member(record, "uncovered", dict))))
        self.items = {_place(cell): item for item, cell in enumerate(sorted(self.free))}
        self.probes = self.entries = 0

    def piece_index(self, cells: Collection[Cell]) -> int:
        shape = normalised(cells)
        require(shape in self.indices, "a region does not have the shape of any piece")
        return self.indices[shape]

    def placements(self, piece: Piece, over: Cell | None = None) -> Iterator[list[int]]:
        """Where a piece can lie, anywhere or over one cell, as the items of the cells it covers."""
        for way in piece.ways:
            places = list(map(_place, way))
            anywhere = map(_place, box(slack + 1 for slack in map(sub, self.size, extent(way))))
            for offset in [_place(over) - own for own in places] if over else anywhere:
                self.probes += len(way)
                if all(offset + own in self.items for own in places):
                    self.entries += len(way)
                    yield [self.items[offset + own] for own in places]
                if self.probes > MAX_PROBES or self.entries > MAX_ENTRIES:
                    unproved(TOO_LARGE)


def _place(cell: Cell) -> int:
    """A cell as one number, so that to slide is to add."""
    return reduce(lambda place, coordinate: place * STRIDE + coordinate, cell)


def check_tiling(record: Record) -> None:
    question = Question(record)
    if one_of(record, "status", ["solved", "none"]) == "solved":
        absent(record, ["reason", "proof", "colouring"], "solved")
        _check_grid(question, record.get("grid"))
        return
    absent(record, ["grid"], "none")
    reason = one_of(record, "reason", ["area", "fit", "colour", "search"])
    if "colouring" in record:
        require(
            reason == "colour" and "cell" not in record,
            "a colouring is for the reason colour, and the whole board",
        )
        _check_colouring(question, record["colouring"])
        return
    if reason == "search":
        if is_learned(record):
            check_no_model(record, encode)
        else:
            check_no_cover(steps_of(record, "there is no tiling"), *as_cover(question))
        return
    cell = listed_cells([record["cell"]], len(question.size), "cell") if "cell" in record else set()
    require(cell <= question.free, "cell must be a free cell of the board")
    if reason == "fit":
        _check_fit(question, record, cell)
        return
    cells, pieces = list(question.free), question.pieces
    if cell:  # its region alone is at fault, and no piece has to lie in there
        cells = next(region for region in regions(cells) if cell.issubset(region))
        pieces = [piece._replace(low=0) for piece in pieces]
    if reason == "area":
        require(not _can_add_up(pieces, len(cells)), "the pieces can make up the area")
    else:
        _check_checkerboard(pieces, cells)


def _numbers(question: Question, grid: object, name: str, cells: list[Cell]) -> list[int]:
    """The numbers on some cells, from rows or layers of rows that are null elsewhere."""
    numbers: list[Any] = [grid]
    for side in question.size:
        rows = list_of(numbers, list, name)
        require(set(map(len, rows)) == {side}, f"the {name} is not of the board's size")
        numbers = [entry for row in rows for entry in row]
    marks = {cell: n for cell, n in zip(box(question.size), numbers, strict=True) if n is not None}
    require(list(marks) == cells, f"the {name} must be null just where the board is not")
    return list_of(list(marks.values()), int, f"the {name}")


def _check_grid(question: Question, grid: object) -> None:
    cells = defaultdict(set)
    marks = _numbers(question, grid, "grid", question.board)
    for cell, mark in zip(question.board, marks, strict=True):
        cells[mark].add(cell)
    for mark, placed in enumerate(question.placed):
        require(cells.pop(mark, None) == placed, f"region {mark} is not the piece that was placed")
    empty = len(cells.pop(UNCOVERED, ()))
    used = Counter(map(question.piece_index, cells.values()))
    used[len(question.pieces) - 1] = empty
    for index, (_, _, low, high) in enumerate(question.pieces):
        if used[index] < low or (high is not None and used[index] > high):
            reject("the number of copies of a piece, or of cells left uncovered, is not allowed")


def _check_fit(question: Question, record: Record, cell: set[Cell]) -> None:
    require(cell or "piece" in record, "the reason fit must name a piece or a cell")
    if "piece" in record:
        piece = question.pieces[number(record, "piece", 0, len(question.pieces) - 1)]
        require(piece.low and not any(question.placements(piece)), "the piece fits, or is spare")
    for target, piece in product(cell, question.pieces):
        covers = piece.high != 0 and any(question.placements(piece, target))
        require(not covers, "a piece can cover the cell")


def _can_add_up(pieces: list[Piece], area: int) -> bool:
    spare = area - sum(len(piece.shape) * piece.low for piece in pieces)
    if spare < 0:
        return False
    totals, mask = 1, (2 << spare) - 1  # a bit for each area that further copies can have
    for shape, _, low, high in pieces:
        copies, batch = min(spare // len(shape), spare if high is None else high - low), 1
        while batch := min(batch, copies):  # 1, 2, 4, ... and the rest add up to every count
            totals = (totals | totals << batch * len(shape)) & mask
            copies, batch = copies - batch, 2 * batch
    return bool(totals >> spare)


def _copies(pieces: list[Piece], area: int) -> list[tuple[int, int]]:
    """The least and most copies of each piece, narrowed by what the others leave of the area."""
    spare = area - sum(len(piece.shape) * piece.low for piece in pieces)
    highs = [
        min(area if high is None else high, low + spare // len(shape))
        for shape, _, low, high in pieces
    ]
    excess = sum(len(p.shape) * high for p, high in zip(pieces, highs, strict=True)) - area
    return [
        (max(piece.low, high - excess // len(piece.shape)), high)
        for piece, high in zip(pieces, highs, strict=True)
    ]


def _imbalance(cells: Iterable[Cell]) -> int:
    return sum(1 if sum(cell) % 2 else -1 for cell in cells)


def _check_checkerboard(pieces: list[Piece], cells: list[Cell]) -> None:
    """With weights of 1 and -1, each copy adds its own imbalance, or takes it away."""
    shares = [
        Share(low, high, {_imbalance(piece.shape), -_imbalance(piece.shape)})
        for piece, (low, high) in zip(pieces, _copies(pieces, len(cells)), strict=True)
    ]
    require(rules_out(_imbalance(cells), shares), "the checkerboard does not rule out a tiling")


def _check_colouring(question: Question, colouring: object) -> None:
    weights = _numbers(question, colouring, "colouring", sorted(question.free))
    require(all(0 <= w <= MAX_WEIGHT for w in weights), f"a weight is from 0 to {MAX_WEIGHT:,}")
    shares = []
    copies = _copies(question.pieces, len(weights))
    for piece, (low, high) in zip(question.pieces, copies, strict=True):
        placements = question.placements(piece) if high else ()
        shares.append(Share(low, high, {sum(weights[i] for i in items) for items in placements}))
    require(rules_out(sum(weights), shares), "the colouring does not rule out a tiling")


def encode(record: Record, formula: Formula) -> None:
    encode_cover(formula, *as_cover(Question(record)))


def as_cover(question: Question) -> tuple[list[Bounds], list[dict[int, None]]]:
    limits: list[Bounds] = [(1, 1)] * len(question.free)
    options: list[dict[int, None]] = []
    for piece in question.pieces:
        if piece.high != 0:
            for cells in sorted(question.placements(piece)):
                options.append(dict.fromkeys([*cells, len(limits)]))
        limits.append((piece.low, piece.high))
    return limits, options
