"""A reader of explanations, who believes nothing: each line of a chain must follow from the grid.

It sees what a player sees: the digits, the earlier removals that a step names, and the words.
Cells are named as in `r5c9`.
"""

import re

CELLS = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]
UNITS = {f"row {n}": {c for c in CELLS if c[1] == str(n)} for n in range(1, 10)}
UNITS |= {f"column {n}": {c for c in CELLS if c[3] == str(n)} for n in range(1, 10)}
UNITS |= {
    f"box {n + 1}": {c for i, c in enumerate(CELLS) if i // 27 * 3 + i % 9 // 3 == n}
    for n in range(9)
}
UNIT = r"((?:row|column|box) \d)"
CELL = r"r\dc\d"
PINNED = re.compile(r"(\d) must be in ([^.]*)\. No cell that sees")
LINE = re.compile(
    r" *\(([\d.]+)\) (?:Suppose|Then) (r\dc\d) is (not )?(\d)(?:: (.*?))?(?:, by (.*))?\."
)


def sees(one, other):
    return one != other and any({one, other} <= unit for unit in UNITS.values())


PEERS = {cell: {other for other in CELLS if sees(cell, other)} for cell in CELLS}


def candidates(step):
    return {(c, d) for c, digits in zip(CELLS, step.candidates, strict=True) for d in digits}


def shown(step):
    """The candidates of a player who has only the digits, and the removals that the step names."""
    digits = dict(zip(CELLS, step.members()["board"], strict=True))
    return {
        (cell, digit)
        for cell in CELLS
        if digits[cell] == "."
        for digit in set("123456789") - {digits[peer] for peer in PEERS[cell]}
    } - named(step.premises)


def named(triples):
    return {(f"r{row}c{column}", str(digit)) for row, column, digit in triples}


def read_chains(step):
    """Check every numbered line. Returns each outer branch, as a list of (cell, digit, holds)."""
    marks, present = shown(step), candidates(step)
    outer, inner = [], []  # branches, each with its claims by the numbers of their lines
    for match in filter(None, map(LINE.fullmatch, step.details)):
        number, cell, denied, digit, because, by = match.groups()
        claim = cell, digit, not denied
        assert (cell, digit) in present, match[0]
        branches = inner if "." in number else outer
        if because is None:
            branches.append({number: claim})
            continue
        cited = re.findall(r"\(([\d.]+)\)", by) if by else [list(branches[-1])[-1]]
        if inner and branches is outer:
            left = marks - {outer[-1][n][:2] for n in cited if "." not in n and not outer[-1][n][2]}
            assert _add_up([[*each.values()] for each in inner], [claim], left), match[0]
            inner = []
        else:
            grounds = [(outer[-1] | branches[-1])[n] for n in cited]
            assert _follows(claim, because, grounds, marks), match[0]
        branches[-1][number] = claim
    return [list(branch.values()) for branch in outer]


def _follows(claim, because, grounds, marks):
    cell, digit, holds = claim
    left = marks - {(c, d) for c, d, true in grounds if not true}

    def places(unit, wanted):
        return {c for c, d in left if d in wanted and c in UNITS[unit]}

    def digits(where):
        return {d for c, d in left if c == where}

    if because == "it has no other candidate":
        return holds and digits(cell) <= {digit}
    if found := re.fullmatch(rf"{UNIT} has no other place for {digit}", because):
        return holds and cell in UNITS[found[1]] and places(found[1], digit) <= {cell}
    if holds:
        return False
    if found := re.fullmatch(r"it is already (\d)", because):
        return found[1] != digit and (cell, found[1], True) in grounds
    if found := re.fullmatch(rf"{UNIT} has its {digit} in (r\dc\d)", because):
        pair = {cell, found[2]}
        return len(pair & UNITS[found[1]]) == 2 and (found[2], digit, True) in grounds
    if found := re.fullmatch(rf"{UNIT} has its {digit} in {UNIT}", because):
        base, cover = found.groups()
        return places(base, digit) <= UNITS[cover] and cell in UNITS[cover] - UNITS[base]
    if found := re.fullmatch(rf"(\d) and (\d) are a (hidden|naked) pair in {UNIT}", because):
        pair, unit = {found[1], found[2]}, found[4]
        if found[3] == "hidden":
            return len(places(unit, pair)) == 2 and cell in places(unit, pair) and digit not in pair
        twins = [c for c in UNITS[unit] - {cell} if digits(c) == pair]
        return len(twins) >= 2 and cell in UNITS[unit] and digit in pair
    found = re.fullmatch(rf"{digit} forms an X-Wing in (row|column)s (\d) and (\d)", because)
    corners = places(f"{found[1]} {found[2]}", digit) | places(f"{found[1]} {found[3]}", digit)
    across = 3 if found[1] == "row" else 1
    covers = {corner[across] for corner in corners}
    return len(covers) == 2 and cell[across] in covers and cell not in corners


def proves(step):
    """Whether the branches, all checked, add up to what the step places and removes."""
    wanted = [(*c, True) for c in named(step.placements)] + [
        (*c, False) for c in named(step.removals)
    ]
    return _add_up(read_chains(step), wanted, shown(step))


def _add_up(branches, wanted, marks):
    starts = {branch[0] for branch in branches}
    if len(branches) > 1:
        return _exhaustive(starts, marks) and all([branch[-1]] == wanted for branch in branches)
    (branch,) = branches
    if branch[0] == branch[-1]:
        return all(
            not holds and {h for c, d, h in branch if d == digit and sees(c, cell)} == {True, False}
            for cell, digit, holds in wanted
        )
    return _opposite(branch[-1]) in branch and wanted == [_opposite(branch[0])]


def _opposite(claim):
    return *claim[:2], not claim[2]


def _exhaustive(starts, marks):
    cell, digit, _ = start = max(starts)
    return starts in [
        {start, _opposite(start)},
        {(c, d, True) for c, d in marks if c == cell},
        *({(c, d, True) for c, d in marks if d == digit and c in unit} for unit in UNITS.values()),
    ]


def check(step):
    """Assert that a step's words and data agree with each other, and with its grid."""
    marks, removed = candidates(step), named(step.removals)
    assert bool(step.placements) != bool(step.removals)
    assert step.pattern
    assert named(step.pattern) | named(step.placements) | removed <= marks
    assert _concluded(step.text) == named(step.placements) | removed
    for start, end, _ in step.links:
        (one, digit), (other, same) = named([start]).pop(), named([end]).pop()
        assert {(one, digit), (other, same)} <= named(step.pattern)
        assert digit != same if one == other else digit == same and sees(one, other)
    assert not named(step.premises) & marks
    _check_sentence(step.text, shown(step))
    if step.details and LINE.fullmatch(step.details[0]):
        assert proves(step)
    if pinned := PINNED.findall(" ".join([step.text, *step.details])):
        for cell, digit in removed:
            holders = [re.findall(CELL, where) for same, where in pinned if same == digit]
            assert any(all(sees(cell, holder) for holder in each) for each in holders), cell


def _check_sentence(text, marks):
    """What a sentence says of a unit's places or a cell's digits must be all that there are."""

    def places(unit, digits):
        return {c for c, d in marks if d in digits and c in UNITS[unit]}

    def digits(cells):
        return {d for c, d in marks if c in re.findall(CELL, cells)}

    text = text[0].lower() + text[1:]
    if found := re.match(rf"{UNIT} has one place left for (\d)", text):
        assert len(places(*found.groups())) == 1
    if found := re.match(rf"({CELL}) has one candidate left", text):
        assert len(digits(found[1])) == 1
    if found := re.match(rf"{UNIT} must have its (\d) in ([^.]*)", text):
        assert places(found[1], found[2]) == set(re.findall(CELL, found[3]))
    if found := re.match(rf"in {UNIT}, the digits (.*) fit only in (.*), and leave", text):
        assert places(found[1], found[2]) == set(re.findall(CELL, found[3]))
    if found := re.search(
        r"(r[^.]*) (?:can hold only|must take all but one of the digits) (.*?)(?:, which|\.)", text
    ):
        assert digits(found[1]) == set(re.findall(r"\d", found[2]))
    for cell, either in re.findall(rf"(?:^|\. )({CELL}) is (\d(?:, \d)? or \d)\.", text):
        assert digits(cell) == set(re.findall(r"\d", either))


def _concluded(text):
    ending = text.rpartition(", so ")[2]
    if ending.startswith("remove "):
        parts = (part.split(" from ") for part in ending.split(", and "))
        return {
            (c, d) for ds, cs in parts for c in re.findall(CELL, cs) for d in re.findall(r"\d", ds)
        }
    return set(re.findall(rf"({CELL}) is (\d)", ending))
