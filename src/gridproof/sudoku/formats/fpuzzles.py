"""The JSON of f-puzzles, with the rules that its add-ons brought, and the links that hold it.

`MEMBERS` gives each member of the JSON a form, which both reads and writes its entries. A rule that
has no member is written as an equivalent, or refused. SudokuPad plays these links too.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any

from gridproof.constraints.kinds import Distinct
from gridproof.core.errors import InputError, number_in, quote, require, whole_number
from gridproof.sudoku import rules
from gridproof.sudoku.formats.lz_string import packed, unpacked
from gridproof.sudoku.formats.titles import check_title
from gridproof.sudoku.model.board import Board
from gridproof.sudoku.model.cells import NOT_A_CELL, from_text
from gridproof.sudoku.model.layout import BOX_SHAPES, Layout, Place, Rule, boxes, checked_size
from gridproof.sudoku.rules.combining import checked_layout
from gridproof.sudoku.rules.places import direction, places_in, ray, share_an_edge

MAX_SIZE = 16
SITE = r"([A-Za-z+]++://|[\w.-]++/)"  # how a link starts

_SIGN = (
    r'(fpuz(zles)?)?N4I[\w+/%-]{20}|\{(?s:.*)"grid"\s*:\s*\[\s*\[\s*\{'
    rf"|{SITE}\S*?(load(=|%(25)?3D)|fpuz(zles)?)N4"
)
_NORMAL_RULES = r"(?i)(normal|standard|classic) (\d+[x×]\d+ )?sudoku rules( apply)?[.!]?"
_ORIGINAL = "\n\nThe original also has these words or drawings, which may change the rules:\n\n"
_DIRECTIONS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}

_DRAWINGS = {"line": "drawn lines", "circle": "drawn circles", "rectangle": "drawn rectangles"}
_DRAWINGS |= {"text": "text on the grid", "cage": "drawn cages"}
_DRAWINGS |= dict.fromkeys(["fogofwar", "foglight", "triggereffect"], "fog")
_ABOUT = {"size", "grid", "title", "author", "ruleset", "solution", "metadata", "successMessage"}
_ABOUT |= {"highlightConflicts", "disabledlogic", "truecandidatesoptions"}
_ABOUT |= {"negative", "nonconsecutive", *_DRAWINGS}
_METADATA = {"title", "author", "rules", "solution", "source", "msgcorrect", "msgincorrect"}
_LOOKS = {"value", "values", "direction", "outlineC", "fontC", "baseC", "width", "height"}
_COLOURS = {"c", "cArray", "highlight", "highlightArray"}
_OF_A_CELL = {"value", "given", "region", "_region", "givenPencilMarks", "parity", "candidates"}
_OF_A_CELL |= {"centerPencilMarks", "cornerPencilMarks", *_COLOURS}
_MARKS_OF_ADD_ONS = {"fromConstraint", "isNewConstraint", "fromRangskSolver", "isLLConstraint"}

Json = dict[str, Any]
Drawing = tuple[str, Json]  # a member such as `circle`, and an entry of it


def recognises(text: str) -> bool:
    return ("N4" in text or '"grid"' in text) and bool(re.match(_SIGN, text))


def read(text: str, parse: Callable[[str], Board] = lambda t: board_of(json.loads(t))) -> Board:
    """The board of some JSON, or of a link to a text that `parse` reads."""
    from gridproof.sudoku.rules.parsing import is_rule_line

    text, aside = (text, "") if text.startswith("{") else unpacked(text)
    require(not is_rule_line(aside), "put a semicolon between the link and a further rule")
    try:
        board = parse(text)
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError("the puzzle's JSON is damaged or cut short") from None
    except (AttributeError, LookupError, TypeError):
        raise InputError("the JSON does not have the form that its program writes") from None
    return board.described(unread=[f"{quote(aside)}, after the link"]) if aside else board


def write(board: Board) -> str:
    layout, size = board.layout, board.size
    require(size <= MAX_SIZE, f"f-puzzles has no board larger than {MAX_SIZE}×{MAX_SIZE}")
    puzzle: Json = {"size": size, "grid": _grid(board)}
    for rule in layout.rules:
        for each in _equivalents(rule, layout):
            if isinstance(each, rules.Candidates) and _pencil_in(each, puzzle["grid"]):
                continue
            if not (members := list(_members(each, layout))):
                raise InputError(f"f-puzzles cannot state the rule {quote(str(rule), 60)}")
            for member, entry in members:
                puzzle[member] = True if entry is True else [*puzzle.get(member, ()), entry]
    # The prose must speak of the marks that a player sees: those of the equivalents.
    words = ["Normal sudoku rules apply.", *(rule.words for rule in board_of(puzzle).rules)]
    original = _ORIGINAL + "\n\n".join(board.unread) if board.unread else ""
    puzzle["ruleset"] = "\n".join(dict.fromkeys(words)) + original
    solution = [digit or "?" for digit in board.about.solution]
    about = {"title": board.title, "author": board.author, "solution": solution}
    puzzle |= {name: value for name, value in about.items() if value}
    return link_to(json.dumps(puzzle, separators=(",", ":")))


def link_to(text: str) -> str:
    return f"https://www.f-puzzles.com/?load={packed(text)}"


# The forms of members


class Form:
    """How the entries of a member state its rules. This one has `cells`, and may have a `value`.

    The value `blank` is as good as none. f-puzzles itself shows no rule of an add-on, so such a
    rule is drawn as well, in its `colour`, and marked with what the add-on has `called` it.
    """

    members: tuple[str, ...] = ("cells", "value")  # of an entry

    def __init__(self, *names: str, blank: str = "", called: str = "", colour: str = "") -> None:
        self.names, self.blank, self.called = names, blank, called
        self.ink = {"fontC": "#000000", "outlineC": colour or "#000000", "fromConstraint": called}

    def read(self, entries: list[Json], size: int) -> Iterable[Rule | None]:
        """None stands for a mark or a label that states no rule."""
        return [self.rule(entry["cells"], _value(entry)) for entry in entries]

    def write(self, rule: Any, size: int) -> list[Json]:
        return [{"cells": _names(rule.cells), **_valued(rule)}]

    def drawings(self, entry: Json, rule: Any, layout: Layout) -> Iterable[Drawing]:
        return [("cage", {"cells": entry["cells"], **self.ink})]

    def rule(self, cells: object, value: str = "") -> Rule:
        kind: Any = rules.REGISTRY[self.names[0]]
        if value and not kind.parameters():
            raise InputError(f"it takes no value, but has {quote(value)}")
        rule: Rule = kind(cells) if value in ("", self.blank) else kind(cells, number_in(value))
        return rule


class Cages(Form):
    def read(self, entries: list[Json], size: int) -> Iterator[Rule | None]:
        for cells, label in ((entry["cells"], _value(entry)) for entry in entries):
            yield self.rule(cells, label if label.isdecimal() else "")

    def odd_labels(self, entries: list[Json]) -> Iterator[str]:
        for entry in entries:
            if (label := _value(entry)) and not label.isdecimal():
                row, column = min(places_in(entry["cells"], is_line=False))
                yield f"the label {quote(label)} of the cage at r{row}c{column}"


class EachCell(Form):
    members = ("cell",)

    def read(self, entries: list[Json], size: int) -> Iterable[Rule]:
        return [self.rule(dict.fromkeys(entry["cell"] for entry in entries))]

    def write(self, rule: Any, size: int) -> list[Json]:
        return [{"cell": name} for name in _names(rule.cells)]


class Lines(Form):
    """`ends` are drawn on the first cell and the last. A line without a value has the `usual`."""

    members = ("lines", "value")

    def __init__(
        self,
        name: str,
        called: str = "",
        colour: str = "",
        *ends: Drawing,
        usual: Callable[[int], int] | None = None,
    ) -> None:
        super().__init__(name, called=called, colour=colour)
        self.ends, self.usual = ends, usual

    def read(self, entries: list[Json], size: int) -> Iterator[Rule | None]:
        kind: Any = rules.REGISTRY[self.names[0]]
        for entry in entries:
            value = _value(entry) or (str(self.usual(size)) if self.usual else "")
            for line in entry["lines"]:
                yield self.rule(line, value) if len(line) >= kind.fewest_cells else None

    def write(self, rule: Any, size: int) -> list[Json]:
        is_set = isinstance(rule, rules.Renban)  # a cell that stood twice would differ from itself
        entry = {"lines": [_names(dict.fromkeys(rule.cells) if is_set else rule.cells)]}
        if not self.usual:
            return [entry]
        if isinstance(rule, rules.Whisper):  # the add-on drops all but German and Dutch ones
            return [entry | _valued(rule)] if self.usual(size) - rule.difference in (0, 1) else []
        return [entry] if rule.values == [self.usual(size)] else []

    def drawings(self, entry: Json, rule: Any, layout: Layout) -> Iterator[Drawing]:
        line, ink = _names(rule.cells), self.ink
        if isinstance(rule, rules.Whisper) and 2 * rule.difference < layout.size:
            ink = ink | {"fromConstraint": "Dutch Whispers"}
        yield "line", {"lines": [line], "width": 0.25, **ink}
        if rule != self.rule(line):  # its number is not the one that its words state
            yield "text", {"cells": line[:2], **_valued(rule), "size": 0.35, **ink}
        for end, (shape, look) in zip((line[0], line[-1]), self.ends, strict=False):
            yield shape, {"cells": [end], "baseC": "#FFFFFF", **look, **ink}


class Arrows(Form):
    """The `cells` of a circle or a pill, and the `lines` that start in it."""

    members = ("cells", "lines")

    def read(self, entries: list[Json], size: int) -> Iterator[Rule | None]:
        for circle, lines in ((entry["cells"], entry["lines"]) for entry in entries):
            for start, *shaft in [line for line in lines if line[1:]] or [circle[:1]]:
                require(start in circle, f"an arrow starts at {quote(start)}, outside its circle")
                cells = circle + shaft
                if not shaft:
                    yield None
                else:
                    yield rules.PillArrow(cells, len(circle)) if circle[1:] else rules.Arrow(cells)

    def write(self, rule: Any, size: int) -> list[Json]:
        cells, length = rule.cells, getattr(rule, "length", 1)
        circle, shaft = list(cells[:length]), cells[length:]
        if circle != sorted(circle):
            return []  # a player would read it the other way
        start = next((cell for cell in circle if direction((cell, shaft[0]))), circle[-1])
        return [{"lines": [_names([start, *shaft])], "cells": _names(circle)}]


class Clones(Form):
    members = ("cells", "cloneCells")

    def read(self, entries: list[Json], size: int) -> Iterator[Rule]:
        for entry in entries:
            require(len(entry["cells"]) == len(entry["cloneCells"]), "its two shapes differ")
            yield self.rule(entry["cells"] + entry["cloneCells"])

    def write(self, rule: Any, size: int) -> list[Json]:
        names, half = _names(rule.cells), len(rule.cells) // 2
        return [{"cells": names[:half], "cloneCells": names[half:]}]

    def drawings(self, entry: Json, rule: Any, layout: Layout) -> Iterator[Drawing]:
        number = [each for each in layout.rules if isinstance(each, rules.Clone)].index(rule)
        letter = chr(ord("A") + number % 26) * (number // 26 + 1)
        for name in _names(rule.cells):
            yield "text", {"cells": [name], "value": letter, "size": 0.35, **self.ink}


class Quadruples(Form):
    members = ("cells", "values")

    def read(self, entries: list[Json], size: int) -> Iterator[Rule | None]:
        for cells, digits in ((entry["cells"], entry.get("values")) for entry in entries):
            yield rules.Quadruple(cells, digits) if digits else None

    def write(self, rule: Any, size: int) -> list[Json]:
        return [{"cells": _names(sorted(rule.cells)), "values": rule.digits}]


class Numerals(Form):
    """The value is the name of the rule."""

    def read(self, entries: list[Json], size: int) -> Iterator[Rule | None]:
        for entry in entries:
            if (name := _value(entry).lower()) not in ("", *self.names):
                raise InputError(f"{quote(_value(entry))} is neither X nor V")
            yield (rules.X if name == "x" else rules.V)(entry["cells"]) if name else None

    def write(self, rule: Any, size: int) -> list[Json]:
        return [{"cells": _names(rule.cells), "value": rule.name.upper()}]


class Outside(Form):
    """A `cell` beside the grid. It looks straight across, or in a diagonal `direction`."""

    members = ("cell", "cells", "direction", "value")

    def __init__(self, name: str, called: str = "", frame: str = "", blank: str = "") -> None:
        super().__init__(name, called=called, blank=blank)
        self.frame, self.is_diagonal = frame, name == "little-killer"

    def read(self, entries: list[Json], size: int) -> Iterator[Rule | None]:
        inwards = {0: 1, size + 1: -1}
        for entry in entries:
            if not (found := re.fullmatch(r"(?i)R(\d\d?)C(\d\d?)", clue := entry["cell"])):
                raise InputError(f"{quote(clue)} is no cell")
            row, column = int(found[1]), int(found[2])
            require(row in inwards or column in inwards, f"{quote(clue)} is not beside the grid")
            across = inwards.get(row, 0), inwards.get(column, 0)
            down, right = _DIRECTIONS[entry["direction"]] if self.is_diagonal else across
            cells = ray((row + down, column + right), (down, right), size)
            require(cells, f"the clue at {clue} points away from the grid")
            value = _value(entry)
            yield self.rule(cells, value) if value.isdecimal() and value != self.blank else None

    def write(self, rule: Any, size: int) -> list[Json]:
        (row, column), (down, right) = rule.cells[0], rule.step(size)
        entry: Json = {"cell": f"R{row - down}C{column - right}"}
        if self.is_diagonal:
            way = next(name for name, step in _DIRECTIONS.items() if step == (down, right))
            entry |= {"cells": _names(rule.cells), "direction": way}
        return [entry | _valued(rule)]

    def drawings(self, entry: Json, rule: Any, layout: Layout) -> Iterator[Drawing]:
        for value, size in (self.frame, 1.2), (entry["value"], 0.7):
            yield "text", {"cells": [entry["cell"]], "value": value, "size": size, **self.ink}


_CIRCLE = "circle", {"width": 0.8, "height": 0.8}
_DIAMOND = "rectangle", {"width": 0.55, "height": 0.55, "angle": 45}

FLAGS = {
    "diagonal+": "positive-diagonal",
    "diagonal-": "negative-diagonal",
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "disjointgroups": "disjoint-groups",
}
MEMBERS = {
    "arrow": Arrows("arrow", "pill-arrow"),
    "betweenline": Lines("between"),
    "clone": Clones("clone", called="Clone"),
    "columnindexer": Form("column-indexing", called="Column Indexer", colour="#C77C7C"),
    "difference": Form("white-dot", blank="1"),
    "doublearrow": Lines("double-arrow", "Double Arrow", "#888888", _CIRCLE, _CIRCLE),
    "entropicline": Lines("entropic", "Entropic Line", "#FFCCAA"),
    "even": EachCell("even"),
    "extraregion": Form("extra-region"),
    "killercage": Cages("cage", blank="0"),
    "littlekillersum": Outside("little-killer", blank="0"),
    "lockout": Lines("lockout", "Lockout", "#006CBA", _DIAMOND, _DIAMOND, usual=lambda n: n // 2),
    "maximum": EachCell("maximum"),
    "minimum": EachCell("minimum"),
    "modularline": Lines("modular", "Modular Line", "#33BBAA", usual=lambda _: 3),
    "odd": EachCell("odd"),
    "palindrome": Lines("palindrome"),
    "quadruple": Quadruples("quadruple"),
    "ratio": Form("black-dot", blank="2"),
    "regionsumline": Lines("region-sum", "Region Sum Line", "#2ECBFF"),
    "renban": Lines("renban", "Renban", "#C060C0"),
    "rowindexer": Form("row-indexing", called="Row Indexer", colour="#7CC77C"),
    "sandwichsum": Outside("sandwich"),
    "skyscraper": Outside("skyscraper", "Skyscraper", "▯"),
    "slowthermometer": Lines("slow-thermo", "Slow Thermometer", "#AAAAAA", _CIRCLE),
    "thermometer": Lines("thermo"),
    "whispers": Lines("whisper", "German Whispers", "#60C060", usual=lambda n: (n + 1) // 2),
    "xsum": Outside("x-sum", "X Sum", "◯"),
    "xv": Numerals("x", "v"),
    "zipperline": Lines("zipper", "Zipper Line", "#CDB1EC"),
}
_MEMBER_OF = {name: member for member, form in MEMBERS.items() for name in form.names}
_MEMBER_OF |= {name: member for member, name in FLAGS.items()}


def _value(entry: Json) -> str:
    return "" if entry.get("value") is None else str(entry["value"]).strip()


def _valued(rule: Any) -> Json:
    return {"value": str(rule.values[0])} if rule.values else {}


def _names(places: Iterable[Place]) -> list[str]:
    return [f"R{row}C{column}" for row, column in places]


# Reading


def board_of(puzzle: Json) -> Board:
    size = checked_size(puzzle.get("size", len(puzzle["grid"])))
    is_square = [len(row) for row in puzzle["grid"]] == [size] * size
    require(is_square, f"the grid must have {size} rows of {size} cells")
    rows = enumerate(puzzle["grid"], 1)
    cells = {(r, c): cell for r, row in rows for c, cell in enumerate(row, 1)}
    areas = _areas(cells, size)
    regions = list(_region_rules(areas, size))
    found, unread = [*regions, *_cell_rules(cells)], [*_unread_in_cells(cells.values())]
    for member, value in puzzle.items():
        try:
            if member == "disjointgroups" and value and regions:
                found += map(rules.ExtraRegion, zip(*areas, strict=True))
            elif member not in _ABOUT and value:
                found += _member_rules(member, value, size, unread)
        except InputError as error:
            raise InputError(f"f-puzzles' {quote(member)}: {error}") from None
    layout = checked_layout(size, (*found, *_negative_rules(puzzle)))
    digits = (cell.get("given") and cell.get("value") for cell in cells.values())
    board = Board.on(layout, bytes(whole_number("a given", d or 0, 0, size) for d in digits))
    about = _metadata(puzzle)
    unread += (f"{name}: {value}" for name, value in about.items() if name not in _METADATA)
    unread = [*_prose(about.get("rules", ""), layout), *_unread_drawings(puzzle), *unread]
    title, author = about.get("title", ""), about.get("author", "")
    try:
        check_title("" if any(unread) else title, layout)
    except InputError:
        unread.append(f"the rule that the title {quote(title)} names")
    solution = setters_solution(puzzle)
    fits = not solution or (len(solution) == size * size and max(solution) <= size)
    require(fits, f"its solution is not {size}×{size} with the digits 1 to {size}")
    return board.described(title=title, author=author, solution=solution, unread=unread)


def setters_solution(puzzle: Json) -> bytes:
    """A list, or text; or else the grid, if a digit has been entered in every cell."""
    stated = _metadata(puzzle).get("solution", "").rpartition("\n")[2]  # it may stand twice
    digits = puzzle.get("solution") or stated
    cells = [cell for row in puzzle["grid"] for cell in row]
    if not digits and _is_filled_in(cells):
        digits = [cell["value"] for cell in cells]
    words = map(str, digits.split(",") if "," in digits else digits)
    values = (int(word) if word.isdecimal() else from_text(word or ".")[0] for word in words)
    solution = bytes(0 if value == NOT_A_CELL else value for value in values)
    return solution if any(solution) else b""


def _is_filled_in(cells: Collection[Json]) -> bool:
    return all(cell.get("value") for cell in cells) and not all(c.get("given") for c in cells)


def _metadata(puzzle: Json) -> dict[str, str]:
    """SudokuPad also takes it from the member `metadata`, and from cages such as `title: Mine`."""
    items = [(name, puzzle.get(name)) for name in ("title", "author")]
    items += [("rules", puzzle.get("ruleset")), *(puzzle.get("metadata") or {}).items()]
    items += ((found[1], found[2]) for cage in puzzle.get("cage") or () if (found := _tag(cage)))
    texts = defaultdict[str, list[str]](list)
    for name, value in items:
        texts[name] += map(str, filter(None, value if isinstance(value, list) else [value]))
    joined = {name: "\n".join(each).strip() for name, each in texts.items() if each}
    return {name: text.encode(errors="replace").decode() for name, text in joined.items()}


def _tag(cage: Json) -> re.Match[str] | None:
    return re.fullmatch(r"(?s)([a-z]+): (.*)", _value(cage))


def _areas(cells: dict[Place, Json], size: int) -> list[tuple[Place, ...]]:
    """A cell without a region of its own has its box; at a prime size, its row."""
    layout, areas = Layout(size), dict[int, list[Place]]()
    usual = boxes(size) if size in BOX_SHAPES else layout.units[:size]
    default = {place: unit.number - 1 for unit in usual for place in layout.places_of(unit.cells)}
    for place, cell in cells.items():
        if (region := cell.get("region", default[place])) not in (None, -1):
            areas.setdefault(whole_number("a region", region, 0), []).append(place)
    for region, area in areas.items():
        require(len(area) == size, f"region {region + 1} covers {len(area)} cells, expected {size}")
    return [tuple(areas[region]) for region in sorted(areas)]


def _region_rules(areas: list[tuple[Place, ...]], size: int) -> Iterator[Rule]:
    layout = Layout(size)
    kinds = {layout.places_of(unit.cells): unit.kind for unit in layout.units}
    found = {kinds.get(area) for area in areas}
    if len(areas) == size and not found <= {"row", "column"}:
        numbers = {place: number for number, area in enumerate(areas) for place in area}
        if found != {"box"}:
            yield rules.Jigsaw.of([numbers[place] for place in sorted(numbers)], size)
        return
    if layout.has_boxes:
        yield rules.NoBoxes()
    yield from (rules.ExtraRegion(a) for a in areas if kinds.get(a) not in ("row", "column"))


def _cell_rules(cells: dict[Place, Json]) -> Iterator[Rule]:
    for place, cell in cells.items():
        for member in cell.keys() - _OF_A_CELL:
            require(not cell[member], f"unknown rule {quote(member)} in a cell of f-puzzles' grid")
        if digits := cell.get("givenPencilMarks"):
            yield rules.Candidates((place,), digits)
        if parity := cell.get("parity"):
            yield {"odd": rules.Odd, "even": rules.Even}[parity.lower()]((place,))


def _member_rules(member: str, value: Any, size: int, unread: list[str]) -> Iterable[Rule]:
    if member in FLAGS:
        require(value is True, "expected true or false")
        return [rules.REGISTRY[FLAGS[member]]()]
    require(member in MEMBERS, "unknown rule")
    form = MEMBERS[member]
    for name, detail in (item for entry in value for item in entry.items()):
        if name not in (*form.members, "fromConstraint"):
            require(name in _LOOKS, f"unknown member {quote(name)}")
            if detail not in (None, "", "#000000"):
                unread.append(f"the {quote(name)} of a {member}")
    found = list(form.read(value, size))
    if isinstance(form, Cages):
        unread += form.odd_labels(value)
    elif None in found:
        unread.append(f"a mark or label of {member} that states no rule")
    return filter(None, found)


def _negative_rules(puzzle: Json) -> Iterator[Rule]:
    negative = set(puzzle.get("negative") or ())
    for name in negative - {"ratio", "xv", "difference", "foglight"}:
        raise InputError(f"unknown negative rule {quote(name)} of f-puzzles")
    for member, usual in ("ratio", "2"), ("difference", "1"):
        values = {str(entry.get("value") or usual) for entry in puzzle.get(member) or ()}
        fault = f"the negative rule for a {member} other than {usual} is not a rule here"
        require(member not in negative or values <= {usual}, fault)
    if "xv" in negative:
        yield rules.NegativeXV()
    no_consecutive = puzzle.get("nonconsecutive") or "difference" in negative
    if "ratio" in negative:
        yield rules.NegativeKropki() if no_consecutive else rules.NegativeBlackDot()
    elif no_consecutive:
        has_dots = puzzle.get("ratio") or puzzle.get("difference")
        yield rules.NegativeWhiteDot() if has_dots else rules.NonConsecutive()


# What a player would see, and the board does not hold


def _prose(ruleset: str, layout: Layout) -> list[str]:
    """The setter's words, without those that `write` has for these rules."""
    prose, _, original = ruleset.partition(_ORIGINAL)
    ours = {"", *(rule.words for rule in layout.rules)}
    ours |= {type(rule).words for rule in layout.rules}  # stored links say so of any cage
    ours |= {words.replace("A green cell", "A blue cell") for words in ours}  # in stored links
    lines = [line.strip() for line in prose.splitlines() if line.strip() not in ours]
    is_normal = all(re.fullmatch(_NORMAL_RULES, line) for line in lines)
    return ["" if is_normal else "\n".join(lines), *original.split("\n\n")]


def _unread_in_cells(cells: Collection[Json]) -> Iterator[str]:
    is_solved = _is_filled_in(cells)
    for cell in filter(None, cells):
        if any(map(cell.get, _COLOURS)):
            yield "the colours of cells"
        notes, value = cell.get("centerPencilMarks"), cell.get("value")
        if cell.get("cornerPencilMarks") or (notes and notes != cell.get("givenPencilMarks")):
            yield "pencil marks"
        if value is not None and bool(value) != bool(cell.get("given")) and not is_solved:
            yield "digits that are not givens" if value else "a given 0"


def _unread_drawings(puzzle: Json) -> Iterator[str]:
    """Add-ons draw their rules for other programs, and mark such drawings, mostly by name.

    Stored links of ours have whispers that stand for the rule `non-consecutive`, under that name.
    """
    lines, cells = defaultdict[str, set[frozenset[str]]](set), defaultdict[str, set[str]](set)
    for member, form in MEMBERS.items():
        for entry in puzzle.get(member) or () if form.called else ():
            for name in "", member:
                lines[name].update(map(frozenset, entry.get("lines", ())))
                cells[name].update(_cells_of(entry))

    def shows_a_rule(drawing: Any) -> bool:
        if not (isinstance(drawing, dict) and _MARKS_OF_ADD_ONS & drawing.keys()):
            return False
        name = drawing.get("fromConstraint", "").replace("non-consecutive", "whisper")
        name = _MEMBER_OF.get(name) or re.sub("german|dutch| ", "", name.lower())
        if "lines" in drawing:
            return all(frozenset(line) in lines[name] for line in drawing["lines"])
        return _cells_of(drawing) <= cells[name]

    for member, phrase in _DRAWINGS.items():
        drawn = (each for each in puzzle.get(member) or () if member != "cage" or not _tag(each))
        if not all(map(shows_a_rule, drawn)):
            yield phrase


def _cells_of(entry: Json) -> set[str]:
    parts = [*entry.get("lines", ()), entry.get("cells", ()), entry.get("cloneCells", ())]
    return {entry.get("cell", "")}.union(*parts) - {""}


# Writing


def _grid(board: Board) -> list[list[Json]]:
    layout, size, regions = board.layout, board.size, board.regions
    cells: list[Json] = [{"value": d, "given": True} if d else {} for d in board.cells]
    for cell, members in enumerate(cells) if not layout.has_boxes else ():
        members["region"] = regions and regions[cell] - 1
    return [cells[start : start + size] for start in range(0, size * size, size)]


def _pencil_in(rule: Any, grid: list[list[Json]]) -> bool:
    """Whether each cell keeps a candidate. SudokuPad shows only the marks in the centre."""
    cells = [grid[row - 1][column - 1] for row, column in rule.cells]
    for cell in cells:
        digits = sorted({*rule.digits} & {*cell.get("givenPencilMarks", rule.digits)})
        cell["givenPencilMarks"] = cell["centerPencilMarks"] = digits
    return all(cell["givenPencilMarks"] for cell in cells)


def _equivalents(rule: Rule, layout: Layout) -> Sequence[Rule]:
    """Rules that together mean the same, where f-puzzles has those and lacks this one."""
    match rule:
        case rules.Jigsaw() | rules.NoBoxes():
            return []  # the grid has them
        case rules.Diagonal():
            return [rules.PositiveDiagonal(), rules.NegativeDiagonal()]
        case rules.Windoku() | rules.DisjointGroups() if rule == "windoku" or not layout.has_boxes:
            return [rules.ExtraRegion(layout.places_of(g.cells)) for g in rule.conditions(layout)]
        case rules.ExtraRegion() if len(rule.cells) < layout.size:
            return [rules.Cage(rule.cells)]  # SudokuPad would give the region a sum
        case rules.NonConsecutive():  # there, a dot would lift it
            dots = (r for r in layout.rules if isinstance(r, rules.WhiteDot | rules.BlackDot))
            # No other dot allows consecutive digits.
            plain = (dot for dot in dots if dot.allows(1, 2, *dot.values))
            rest = {"black-dot": tuple(range(2, layout.size + 1)), "white-dot": ()}
            marks = (rules.Candidates(dot.cells, rest[dot.name]) for dot in plain)
            return [rules.NegativeWhiteDot(), *marks]
        case rules.GreaterThan():
            return [rules.Thermo(rule.cells[::-1])]
        case rules.Difference() if _may_be_a_dot(rule.cells, layout):
            return [rules.WhiteDot(rule.cells, rule.difference)]
        case rules.Quotient() if _may_be_a_dot(rule.cells, layout):
            return [rules.BlackDot(rule.cells, rule.quotient)]
        case rules.Sum() if _must_differ(rule.cells, layout):
            return [rules.Cage(rule.cells, rule.sum)]
        case rules.Sum() if not rule.revisits:
            diagonal = rules.LittleKiller(tuple(sorted(rule.cells)), rule.sum)
            return [diagonal if diagonal.is_whole(layout.size) else rule]
    return [rule]


def _members(rule: Rule, layout: Layout) -> Iterator[tuple[str, Any]]:
    """The members that state a rule, each with its entry, or True for a flag. There may be none."""
    member = _MEMBER_OF.get(rule.name, "")
    if member in FLAGS:
        yield member, True
    elif isinstance(rule, rules.Cage | rules.LittleKiller) and rule.sum == 0:
        return  # it would be read as no sum
    elif form := MEMBERS.get(member):
        for entry in form.write(rule, layout.size):
            yield member, entry
            yield from form.drawings(entry, rule, layout) if form.called else ()
    elif isinstance(rule, rules.Negative):
        ratios = {dot.ratio for dot in layout.rules if isinstance(dot, rules.BlackDot)}
        if rules.BlackDot not in rule.denied or ratios <= {None, 2}:
            for name in dict.fromkeys(_MEMBER_OF[mark.name] for mark in rule.denied):
                yield ("nonconsecutive", True) if name == "difference" else ("negative", name)


def _may_be_a_dot(cells: Sequence[Place], layout: Layout) -> bool:
    """A dot would lift a negative rule from its two cells."""
    negatives = (rule for rule in layout.rules if isinstance(rule, rules.Negative))
    is_edge = len(cells) == 2 and share_an_edge(*cells)
    return is_edge and all(rule == "negative-xv" for rule in negatives)


def _must_differ(places: Iterable[Place], layout: Layout) -> bool:
    groups = [set(each.cells) for each in layout.constraints if isinstance(each, Distinct)]
    both = combinations(layout.cells_at(places), 2)
    return all(a != b and any({a, b} <= group for group in groups) for a, b in both)
