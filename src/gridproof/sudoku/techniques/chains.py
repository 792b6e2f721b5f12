"""Cycles, chains and forcing chains: suppose something, and follow what it forces."""

from collections.abc import Iterator, Sequence

from gridproof._native.techniques import Argument, Cause, Claim, Fact, Form
from gridproof.sudoku.techniques import words
from gridproof.sudoku.techniques.geometry import (
    ALL_DIGITS,
    AREA,
    PEERS,
    Candidate,
    Cells,
    Digits,
    members,
)
from gridproof.sudoku.techniques.reason import Link, Reason

_CYCLES = (Form.X_CYCLE, Form.Y_CYCLE, Form.CYCLE)
_ABSURD = "That is a contradiction"


def _candidate(claim: Claim) -> Candidate:
    return claim.cell, claim.digit


def _said(claim: Claim) -> str:
    return f"{words.cell(claim.cell)} is {'' if claim.holds else 'not '}{claim.digit}"


def chain(argument: Argument) -> Reason:
    branches = argument.branches
    links = [
        Link(_candidate(branch[parent].claim), _candidate(fact.claim), strong=fact.claim.holds)
        for branch in branches
        for fact in branch
        if fact.cause in (Cause.CELL, Cause.UNIT)
        for parent in fact.parents
    ]
    return Reason(
        _summary(argument),
        sorted({_candidate(fact.claim) for branch in branches for fact in branch}),
        list(_scope(argument)),
        [argument.unit] if argument.form == Form.UNIT else [],
        list(dict.fromkeys(links)),
        [*_details(branches), *(_cycle_victims(argument) if argument.form in _CYCLES else ())],
    )


def _scope(argument: Argument) -> Iterator[tuple[Cells, Digits]]:
    """Where the cases are complete, or a fact follows, only as there are no other candidates."""
    start = argument.branches[0][0].claim
    if argument.form == Form.CELL:
        yield 1 << start.cell, ALL_DIGITS
    elif argument.form == Form.UNIT:
        yield AREA[argument.unit], 1 << start.digit
    for fact in (fact for branch in argument.branches for fact in branch):
        claim, area = fact.claim, AREA[fact.unit]
        inside = sum(1 << cell for i, cell in enumerate(members(area)) if fact.positions >> i & 1)
        match fact.cause:
            case Cause.CELL if claim.holds:
                yield 1 << claim.cell, ALL_DIGITS
            case Cause.UNIT if claim.holds:
                yield area, 1 << claim.digit
            case Cause.INTERSECTION:
                yield area & ~inside, 1 << claim.digit
            case Cause.HIDDEN_PAIR:
                yield area & ~inside, fact.detail
            case Cause.NAKED_PAIR:
                yield inside, ALL_DIGITS
            case Cause.X_WING:
                yield area | AREA[fact.detail], 1 << claim.digit


def _summary(argument: Argument) -> str:
    starts = [branch[0].claim for branch in argument.branches]
    start, end = starts[0], argument.branches[0][-1].claim
    if argument.form in _CYCLES:
        return (
            f"Starting from '{_said(start)}', {len(argument.branches[0]) - 1} statements each "
            "force the next, round in a circle. They are all true or all false, and both cases "
            "rule out the same candidates"
        )
    if argument.form in (Form.X_CHAIN, Form.CHAIN):
        links = len(argument.branches[0]) - 1
        return f"If {_said(start)}, a chain of {links} links shows that {_said(end)}. {_ABSURD}"
    if argument.form == Form.CONTRADICTION:
        return (
            f"If {_said(start)}, it follows that {words.cell(end.cell)} both is and is not "
            f"{end.digit}. {_ABSURD}"
        )
    if argument.form == Form.DOUBLE:
        cases = f"Whether or not {words.cell(start.cell)} is {start.digit}"
    elif argument.form == Form.CELL:
        digits = words.listed((claim.digit for claim in starts), "or")
        cases = f"Whether {words.cell(start.cell)} is {digits}"
    else:
        cells = words.listed((words.cell(claim.cell) for claim in starts), "or")
        cases = f"Whether {words.unit(argument.unit)} has its {start.digit} in {cells}"
    return f"{cases}, it follows that {_said(end)}"


def _details(branches: Sequence[Sequence[Fact]]) -> Iterator[str]:
    """A numbered line a fact. It names the lines that it rests on, if not just the one before."""
    first = 1
    for branch in branches:
        for index, fact in enumerate(branch):
            if fact.cause == Cause.SUPPOSED:
                line = f"Suppose {_said(fact.claim)}"
            else:
                line = f"Then {_said(fact.claim)}: {_because(fact, branch[fact.parents[0]].claim)}"
                if fact.parents != [index - 1]:
                    line += f", by {words.listed(f'({first + i})' for i in sorted(fact.parents))}"
            yield f"({first + index}) {line}."
        first += len(branch)


def _cycle_victims(argument: Argument) -> Iterator[str]:
    """For each removal, the cell that rules it out if the cycle's claims hold, and if they fail."""
    for victim in argument.conclusions:
        seen = {
            fact.claim.holds: words.cell(fact.claim.cell)
            for fact in argument.branches[0]
            if fact.claim.digit == victim.digit and PEERS[victim.cell] >> fact.claim.cell & 1
        }
        yield (
            f"If all are true, {seen[True]} is {victim.digit}; if all are false, {seen[False]} is. "
            f"{words.cell(victim.cell)} sees both."
        )


def _because(fact: Fact, parent: Claim) -> str:
    digit, unit = fact.claim.digit, words.unit(fact.unit)
    match fact.cause, fact.claim.holds:
        case Cause.CELL, True:
            return "it has no other candidate"
        case Cause.CELL, False:
            return f"it is already {parent.digit}"
        case Cause.UNIT, True:
            return f"{unit} has no other place for {digit}"
        case Cause.UNIT, False:
            return f"{unit} has its {digit} in {words.cell(parent.cell)}"
        case Cause.INTERSECTION, _:
            return f"{unit} has its {digit} in {words.unit(fact.detail)}"
        case Cause.HIDDEN_PAIR, _:
            return f"{words.digits(fact.detail)} are a hidden pair in {unit}"
        case Cause.NAKED_PAIR, _:
            return f"{words.digits(fact.detail)} are a naked pair in {unit}"
        case _:
            return f"{digit} forms an X-Wing in {words.lines([fact.unit, fact.detail])}"
