"""The strings and links of Interactive Sudoku Solver (ISS), such as `.Cage~3~R1C3~R1C4`.

A string is a list of items, each a type and its arguments. `TYPES` gives each type a form, which
both reads and writes it. A rule that has no type is written as the constraints that it stands for.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, combinations, pairwise, product, repeat
from operator import call
from typing import Any, NamedTuple

from gridproof.constraints import kinds
from gridproof.core.errors import InputError, number_in, quote, require
from gridproof.sudoku import rules
from gridproof.sudoku.model.board import Board, Origin
from gridproof.sudoku.model.layout import Layout, Place, Rule, checked_size
from gridproof.sudoku.rules.combining import checked_layout
from gridproof.sudoku.rules.places import Places, direction, ray, share_an_edge

MAX_SIZE = 16
MAX_MOVES = 200_000  # of one NFA, over all its lines

_SIGN = r"\.[A-Za-z.\s]*~|(\.([A-Z][a-z]+)+(XV)?\s*)+$|\S*(Interactive-Sudoku-Solver|[?&]q=\.)"
_NUMERALS = "123456789abcdefg"  # rows and columns, in base 17
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_PLACES = {f"r{a}c{b}": (int(a, 17), int(b, 17)) for a, b in product(_NUMERALS, repeat=2)}


def recognises(text: str) -> bool:
    return ("." in text or "/" in text) and bool(re.match(_SIGN, text))


def read(text: str, origin: Origin | None = None) -> Board:
    items = "".join(_string_in(text).split()).split(".")[1:]
    grid = _grid(items)
    size = grid.size
    found: dict[Hashable, Rule] = {}
    allowed: dict[Place, frozenset[int]] = {}
    for item in items:
        try:
            kind, arguments = _parts(item)
            if form := TYPES.get(kind):
                for rule in form.read(arguments, grid):
                    found[len(found) if form.is_anywhere else form.spot(rule)] = rule
            elif kind in ("", "Given"):
                for word in _words(arguments):
                    name, _, given = word.partition("_")
                    place, digits = _place_on(size)(name), _digits(given, size)
                    allowed[place] = allowed[place] & digits if place in allowed else digits
            elif kind != "Shape":
                raise InputError(f"unknown rule {quote(kind)}")
        except InputError as error:
            raise InputError(f"{quote('.' + item)}: {error}") from None
    cells, marks = bytearray(size * size), []
    for (row, column), digits in allowed.items():
        if len(digits) == 1:
            cells[(row - 1) * size + column - 1] = min(digits)
        else:
            marks.append(rules.Candidates(Places([(row, column)]), tuple(digits)))
    layout = checked_layout(size, (*found.values(), *marks))
    return Board.on(layout, bytes(cells), origin=origin)


def write(board: Board) -> str:
    layout, size = board.layout, board.size
    require(size <= MAX_SIZE, f"ISS has no board larger than {MAX_SIZE}×{MAX_SIZE}")
    items, taken = [], set()
    for rule in chain.from_iterable(map(_in_parts, layout.rules)):
        form = TYPES.get(kind := _TYPE_OF.get(rule.name, ""))
        if form and form.only_if(rule, layout) and form.spot(rule) not in taken:
            taken.add(form.spot(rule))
            items.append(_item(kind, *form.write(rule, size)))
        else:
            items += (_constraint(each, rule, layout) for each in rule.conditions(layout))
    filled = zip(layout.places_of(range(size * size)), board.cells, strict=True)
    items += (f"~{_names([place])}_{digit}" for place, digit in filled if digit)
    givens = "".join(item for item in items if item.startswith("~"))
    items = [item for item in items if not item.startswith("~")] + ([givens] if givens else [])
    if size != 9 or len(items) < 2:  # in a list, one item could be taken for part of a puzzle
        items.insert(0, f"Shape~{size}x{size}")
    return "." + ".".join(items)


class Argument(NamedTuple):
    """A member of a rule from its text, and back. Both also take the board's size."""

    read: Callable[[str, int], Any]
    write: Callable[[Any, int], object] = lambda value, _: value


class Form:
    """A type's rule, and which member each argument is. The last takes all that are left.

    `make` turns the members into rules, where they are not just those of one. The type is written
    `only_if` ISS means the same by it.
    """

    def __init__(
        self,
        rule: str,
        make: Callable[..., Iterable[Rule]] | None = None,
        only_if: Callable[[Any, Layout], object] = lambda *_: True,
        **arguments: Argument,
    ) -> None:
        self.rule, self.make, self.only_if, self.arguments = rule, make, only_if, arguments
        self.is_anywhere = arguments.get("cells", CELLS) is CELLS
        self._readers = [argument.read for argument in arguments.values()]

    def read(self, text: str, grid: Layout) -> Iterable[Rule]:
        words = text.split("~", len(self.arguments) - 1) if text else []
        if len(words) != len(self.arguments):
            raise InputError("its arguments are faulty")
        kind = rules.REGISTRY[self.rule]
        members = map(call, self._readers, words, repeat(grid.size))
        if self.make:
            return self.make(kind, grid, *members)
        return [kind(**dict(zip(self.arguments, members, strict=True)))]

    def write(self, rule: Any, size: int) -> list[object]:
        return [each.write(getattr(rule, name), size) for name, each in self.arguments.items()]

    def spot(self, rule: Any) -> Hashable:
        """Of the clues of one type at a corner or beside a line, ISS keeps just the last."""
        return rule if self.is_anywhere else (self.rule, frozenset(rule.cells))


class BothEnds(Form):
    """A row or a column, the number at its start, and the one at its end. Either may be empty."""

    def read(self, text: str, grid: Layout) -> Iterable[Rule]:
        line, *clues = text.split("~")
        require(len(clues) in (1, 2), "its arguments are faulty")
        kind: Any = rules.REGISTRY[self.rule]
        cells = _line(line, grid.size)
        ends = zip((cells, cells[::-1]), clues, strict=False)
        return [kind(Places(way), number_in(clue)) for way, clue in ends if clue]

    def write(self, rule: Any, size: int) -> list[object]:
        clues = [*rule.values, ""] if rule.cells[0] < rule.cells[1] else ["", *rule.values]
        return [_line_name(rule.cells, size), *clues]

    def spot(self, rule: Any) -> Hashable:
        return self.rule, rule.cells


# Arguments


@lru_cache
def _number(word: str, _: int) -> int:
    require(word.lower() not in _PLACES, "its number is missing")
    require("=" not in word, "a Sum with coefficients is not a rule here")
    return number_in(word or "0")


@cache
def _place_on(size: int) -> Callable[[str], Place]:
    """Each size has a cache of its own, in which a word alone is the key."""

    @cache
    def place(word: str) -> Place:
        found = _PLACES.get(word.lower())
        if found is None or max(found) > size:
            raise InputError(f"{quote(word)} is no cell of a {size}×{size} board")
        return found

    return place


def _cells(text: str, size: int) -> Places:
    return Places(map(_place_on(size), _words(text)))


def _names(places: Iterable[Place]) -> str:
    return "~".join(f"R{_NUMERALS[row - 1]}C{_NUMERALS[column - 1]}" for row, column in places)


@lru_cache
def _line(word: str, size: int) -> Places:
    """Unlike a cell's, a line's number is decimal."""
    number = int(word[1:]) if re.fullmatch(r"[RC]\d\d?", word) else 0
    require(1 <= number <= size, f"{quote(word)} is no row or column")
    start, step = ((number, 1), (0, 1)) if word[0] == "R" else ((1, number), (1, 0))
    return Places(ray(start, step, size))


def _line_name(cells: Sequence[Place], _: int) -> str:
    (row, column), (next_row, _) = cells[:2]
    return f"R{row}" if row == next_row else f"C{column}"


@cache
def _diagonals(size: int) -> dict[Place, tuple[Place, ...]]:
    """ISS names a diagonal by one of its ends: each side's diagonals turn the same way."""
    starts = [((n, 1), (1, 1)) for n in range(1, size)]
    starts += [((1, n), (1, -1)) for n in range(2, size + 1)]
    starts += [((n, size), (-1, -1)) for n in range(2, size)]
    starts += [((size, n), (-1, 1)) for n in range(2, size)]
    return {start: ray(start, step, size) for start, step in starts}


def _diagonal(word: str, size: int) -> Places:
    require(cells := _diagonals(size).get(_place_on(size)(word), ()), "no diagonal starts there")
    return Places(cells)


def _diagonal_name(cells: Sequence[Place], size: int) -> str:
    ends, diagonals = {cells[0], cells[-1]}, _diagonals(size)
    return _names(end for end in ends if end in diagonals and diagonals[end][-1] in ends)


def _square(word: str, size: int) -> Places:
    top, left = _place_on(size)(word)
    return Places(product((top, top + 1), (left, left + 1)))


def _lines(text: str, size: int) -> list[Places]:
    """A name, which starts with `_`, or an empty argument starts a new line."""
    lines = re.split(r"(?:^|~)(?:_[^~]*)?(?=~|$)", text)
    return [_cells(line.strip("~"), size) for line in lines if line]


def _values(key: str, symbols: str = _BASE64) -> list[int]:
    require(set(key) <= set(symbols), "its key is not in base 64")
    return [symbols.index(symbol) for symbol in key]


def _pairs(key: str, size: int, symbols: str = _BASE64) -> list[tuple[int, ...]]:
    """The key has a bit for each two digits, the lowest six in its first symbol."""
    bits = sum(value << 6 * n for n, value in enumerate(_values(key, symbols)[:64]))
    return [pair for n, pair in enumerate(product(range(1, size + 1), repeat=2)) if bits >> n & 1]


def _pairs_key(table: kinds.Table, size: int) -> str:
    bits = sum(mask << size * n for n, mask in enumerate(table.supports))
    return "".join(_BASE64[bits >> n & 63] for n in range(0, bits.bit_length() or 1, 6))


def _machine(key: str, _: int) -> tuple[dict[tuple[int, int], int], range]:
    """An automaton's moves and accepting states. Its key is whole bytes, with these fields of bits:

    2: 1, the "packed" layout.  4: w - 1.  4: n - 1, for n digits.  w: 1, the number of starts.
    w: how many of the states after 0 accept; they come first.  1: whether the start, 0, does.
    Then for each state, n: the mask of the digits that it takes; and w each: where they lead.
    """
    bits = "".join(f"{value:06b}" for value in _values(key))
    at, end = 0, len(bits) // 8 * 8

    def field(width: int) -> int:
        nonlocal at
        at += width
        require(at <= end, "its key is cut short")
        return int(bits[at - width : at], 2)

    layout, width, n = field(2), field(4) + 1, field(4) + 1
    require(layout == 1 == field(width), "only a packed NFA with one start is a rule here")
    last, moves, state = field(width), dict[tuple[int, int], int](), 0
    accepting = range(1 - field(1), last + 1)
    while at + n <= end:
        moves |= {(state, digit): field(width) for digit in kinds.digits_of(field(n))}
        state += 1
    return moves, accepting


def _machine_key(automaton: kinds.Automaton, size: int) -> str:
    further = sorted(automaton.accepting - {0})
    order = dict.fromkeys([0, *further, *range(len(automaton.moves))])
    numbers, width = {state: n for n, state in enumerate(order)}, len(order).bit_length()
    fields = [(1, 2), (width - 1, 4), (size - 1, 4), (1, width), (len(further), width)]
    fields.append((int(0 in automaton.accepting), 1))
    for state in order:
        moves = {d: to for d, to in enumerate(automaton.moves[state], 1) if to != kinds.DEAD}
        fields += [(kinds.mask_of(moves), size), *((numbers[to], width) for to in moves.values())]
    bits = "".join(f"{value:0{length}b}" for value, length in fields)
    bits += "0" * (-len(bits) % 8)
    return "".join(_BASE64[int(bits[n : n + 6].ljust(6, "0"), 2)] for n in range(0, len(bits), 6))


NUMBER = Argument(_number)
DIGITS = Argument(lambda text, _: [*map(number_in, _words(text))], lambda ds, _: _item(*ds))
CELLS = Argument(_cells, lambda ps, _: _names(ps))
CORNER = Argument(_square, lambda cells, _: _names([min(cells)]))
LINE = Argument(_line, _line_name)
DIAGONAL = Argument(_diagonal, _diagonal_name)
LABELS = Argument(  # an older form has the shape before them
    lambda text, _: text.split("~", 1)[-1], lambda rs, _: "".join(_NUMERALS[r - 1] for r in rs)
)
LINES = Argument(_lines)
PAIRS = Argument(_pairs)
OLD_PAIRS = Argument(partial(_pairs, symbols=_BASE64[:62] + "_-"))
MACHINE = Argument(_machine)


# Types that are not just one rule


def _cage(kind: Any, _: Layout, sum: int, cells: Places) -> list[Rule]:
    """0 is no sum. A cell that stands twice counts twice."""
    if len(set(cells)) == len(cells):
        return [kind(cells, sum or None)]
    area = kind(tuple(dict.fromkeys(cells)))
    return [area, rules.Sum(cells, sum)] if sum else [area]


def _pill(kind: Any, _: Layout, length: int, cells: Places) -> list[Rule]:
    """A pill is read from the top left, in whatever order its cells stand."""
    return [kind(Places([*sorted(cells[:length]), *cells[length:]]), length)]


def _on_edges(kind: Any, _: Layout, cells: Places) -> list[Rule]:
    pairs = combinations(dict.fromkeys(cells), 2)
    edges = [kind(Places(pair)) for pair in pairs if share_an_edge(*pair)]
    require(edges, "no two of its cells share an edge")
    return edges


def _regions(kind: Any, grid: Layout, regions: str) -> Iterable[Rule]:
    """Regions leave the boxes in force, and one label may mean no region."""
    size, areas = grid.size, dict[str, list[int]]()
    require(len(regions) == size * size, f"it labels {len(regions)} cells, not {size * size}")
    for cell, label in enumerate(regions):
        areas.setdefault(label, []).append(cell)
    whole = [grid.places_of(cells) for cells in areas.values() if len(cells) == size]
    require(len(areas) - len(whole) <= 1, f"each region must have {size} cells")
    if len(whole) == size and not grid.has_boxes:
        return [kind.of(list(regions), size)]
    return map(rules.ExtraRegion, whole)


def _along(kind: Any, grid: Layout, key: Any, lines: list[Any]) -> list[Rule]:
    return [kind(line, grid.size, key) for line in lines]


def _any_two(kind: Any, grid: Layout, key: Any, lines: list[Any]) -> list[Rule]:
    require(all(len(line) <= 2 * grid.size for line in lines), "it has too many cells")
    return _along(kind, grid, key, [pair for line in lines for pair in combinations(line, 2)])


def _automata(kind: Any, grid: Layout, key: Any, lines: list[Any]) -> list[Rule]:
    moves, accepting = key
    require(len(moves) * len(lines) <= MAX_MOVES, f"it is past the limit of {MAX_MOVES:,} moves")
    step, accepts = lambda *move: moves.get(move), accepting.__contains__
    return [kind.of(line, 0, step, accepts, grid.size) for line in lines]


# When ISS means the same by a type


def _is_simple(line: Any, _: Layout) -> bool:
    return not line.revisits


def _is_in_reach(rule: Any, layout: Layout) -> bool:
    """0 is no sum for a cage, and a huge one overflows."""
    return 0 < (rule.sum or 0) <= layout.size * len(rule.cells)


def _is_plain(dot: Any, _: Layout) -> bool:
    return not dot.values


def _has_plain_dots(_: Rule, layout: Layout) -> bool:
    dots = (rule for rule in layout.rules if isinstance(rule, rules.WhiteDot | rules.BlackDot))
    return not any(dot.values for dot in dots)


def _is_readable(pill: Any, _: Layout) -> bool:
    return {*map(direction, pairwise(pill.cells[: pill.length]))} <= {(0, 1), (1, 0), (1, 1)}


TYPES = {
    "AllDifferent": Form("extra-region", cells=CELLS),
    "AntiConsecutive": Form("non-consecutive"),
    "AntiKing": Form("anti-king"),
    "AntiKnight": Form("anti-knight"),
    "Arrow": Form("arrow", cells=CELLS),
    "Between": Form("between", only_if=_is_simple, cells=CELLS),
    "Binary": Form("table", _along, key=OLD_PAIRS, lines=LINES),
    "BinaryX": Form("table", _any_two, key=OLD_PAIRS, lines=LINES),
    "BlackDot": Form("black-dot", _on_edges, _is_plain, cells=CELLS),
    "Cage": Form("cage", _cage, _is_in_reach, sum=NUMBER, cells=CELLS),
    "Diagonal~-1": Form("negative-diagonal"),
    "Diagonal~1": Form("positive-diagonal"),
    "DisjointSets": Form("disjoint-groups"),
    "DoubleArrow": Form("double-arrow", cells=CELLS),
    "Entropic": Form(
        "entropic", only_if=lambda r, on: on.size == 9 and not r.revisits, cells=CELLS
    ),
    "GreaterThan": Form("greater-than", _on_edges, cells=CELLS),
    "Indexing~C": Form("column-indexing", cells=CELLS),
    "Indexing~R": Form("row-indexing", cells=CELLS),
    "Jigsaw": Form("jigsaw", _regions, regions=LABELS),
    "LittleKiller": Form(
        "little-killer", only_if=lambda r, _: r.cells[1:], sum=NUMBER, cells=DIAGONAL
    ),
    "Lockout": Form("lockout", only_if=lambda r, _: r.difference, difference=NUMBER, cells=CELLS),
    "Modular": Form("modular", only_if=_is_simple, modulus=NUMBER, cells=CELLS),
    "NFA": Form("automaton", _automata, key=MACHINE, lines=LINES),
    "NoBoxes": Form("no-boxes"),
    "Pair": Form("table", _along, key=PAIRS, lines=LINES),
    "PairX": Form("table", _any_two, key=PAIRS, lines=LINES),
    "Palindrome": Form("palindrome", only_if=_is_simple, cells=CELLS),
    "PillArrow": Form("pill-arrow", _pill, _is_readable, length=NUMBER, cells=CELLS),
    "Quad": Form("quadruple", cells=CORNER, digits=DIGITS),
    "RegionSumLine": Form("region-sum", cells=CELLS),
    "Renban": Form("renban", cells=CELLS),
    "Sandwich": Form("sandwich", sum=NUMBER, cells=LINE),
    "Skyscraper": BothEnds(
        "skyscraper", only_if=lambda clue, on: 0 < clue.visible <= on.size, cells=LINE
    ),
    "StrictKropki": Form("negative-kropki", only_if=_has_plain_dots),
    "StrictXV": Form("negative-xv"),
    "Sum": Form("sum", only_if=_is_in_reach, sum=NUMBER, cells=CELLS),
    "Thermo": Form("thermo", cells=CELLS),
    "V": Form("v", _on_edges, cells=CELLS),
    "Whisper": Form("whisper", only_if=_is_simple, difference=NUMBER, cells=CELLS),
    "WhiteDot": Form("white-dot", _on_edges, _is_plain, cells=CELLS),
    "Windoku": Form("windoku"),
    "X": Form("x", _on_edges, cells=CELLS),
    "XSum": BothEnds("x-sum", only_if=lambda clue, _: clue.sum, cells=LINE),
    "Zipper": Form("zipper", cells=CELLS),
}
# Those with a key are written from constraints.
_TYPE_OF = {form.rule: kind for kind, form in TYPES.items() if "key" not in form.arguments}


def _in_parts(rule: Rule) -> Sequence[Rule]:
    """The rules as which ISS has this one."""
    match rule:
        case rules.Diagonal():
            return [rules.PositiveDiagonal(), rules.NegativeDiagonal()]
        case rules.Jigsaw():
            return [rules.NoBoxes(), rule]
        case rules.Between():  # ISS hangs on one that comes back to a cell
            first, *middle, last = rule.cells
            return [rules.Between((first, *dict.fromkeys(middle), last))]
        case rules.Renban():
            return [rules.Renban(cells)] if (cells := tuple(dict.fromkeys(rule.cells)))[1:] else []
    return [rule]


def _constraint(condition: kinds.Condition, rule: Rule, layout: Layout) -> str:
    """The item for one of the constraints that a rule stands for."""
    size, name, places = layout.size, f"_{rule.name}", layout.places_of
    match condition:
        case kinds.Allowed(cell, mask) if mask:
            return "~" + "_".join([_names(places([cell])), *map(str, kinds.digits_of(mask))])
        case kinds.Distinct(cells):
            return _item("AllDifferent", _names(places(cells)))
        case kinds.Sum(cells, weights, total) if set(weights) == {1}:
            return _item("Sum", min(total, size * len(cells) + 1), _names(places(cells)))
        case kinds.Table():
            return _item("Pair", _pairs_key(condition, size), name, _names(places(condition[:2])))
        case kinds.Automaton(cells) if len(set(cells)) == len(cells):
            return _item("NFA", _machine_key(condition, size), name, _names(places(cells)))
    raise InputError(f"ISS's notation cannot state the rule {quote(str(rule), 60)}")


def _string_in(text: str) -> str:
    if text.startswith("."):
        return text
    from urllib.parse import parse_qs  # slow to load

    query = parse_qs(text.partition("?")[2].partition("#")[0]).get("q", [""])[0]
    require(query.startswith("."), "this ISS link holds no puzzle: expected ?q=.")
    return query


def _grid(items: list[str]) -> Layout:
    """The size, and whether there are boxes."""
    shapes = {item[6:] for item in items if item[:6] in ("Shape", "Shape~")}
    require(len(shapes) <= 1, "it has two different Shapes")
    size = _side(shapes.pop() if shapes else "9x9")
    return Layout(size, (rules.NoBoxes(),) if "NoBoxes" in items else ())


@lru_cache
def _side(shape: str) -> int:
    if not (square := re.fullmatch(r"(\d\d?)x\1(?:~(?:1-)?\1)?", shape)):
        raise InputError(f"the Shape {quote(shape)} is not a square with the digits 1 to n")
    return checked_size(int(square[1]))


def _parts(item: str) -> tuple[str, str]:
    """An item's type and its arguments."""
    if item.startswith(("Diagonal~", "Indexing~")):  # the first argument chooses the rule
        kind, choice, *rest = item.split("~", 2)
        return f"{kind}~{choice}", "".join(rest)
    kind, _, arguments = item.partition("~")
    if kind == "Whisper" and arguments[:4].lower() in _PLACES:  # an older form has no number
        return kind, f"5~{arguments}"
    return kind, arguments


def _item(*words: object) -> str:
    return "~".join(map(str, words))


def _words(text: str) -> list[str]:
    return text.split("~") if text else []


@lru_cache(maxsize=1024)
def _digits(text: str, size: int) -> frozenset[int]:
    """Those that are given for a cell, such as `1_3_5`."""
    return frozenset(map(_digit, filter(None, text.split("_")), repeat(size)))


@lru_cache
def _digit(word: str, size: int) -> int:
    require(1 <= (digit := number_in(word)) <= size, f"digits go from 1 to {size}")
    return digit
