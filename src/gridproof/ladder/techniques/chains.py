"""Cycles, chains and forcing chains: suppose something, and follow what it forces."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate

from gridproof._native.ladder import Argument, Cause, Fact, Form
from gridproof.core.errors import listed
from gridproof.ladder.terms import (
    ALL_DIGITS,
    Candidate,
    Cells,
    Digits,
    Lemma,
    Reason,
)
from gridproof.ladder.vocabulary import Vocabulary

_CYCLES = (Form.X_CYCLE, Form.Y_CYCLE, Form.CYCLE)
_CHAINS = (Form.X_CHAIN, Form.CHAIN)
_LINKS = _CELL, _UNIT, _CLUE = Cause.CELL, Cause.UNIT, Cause.CLUE  # members are slow to look up
_ABSURD = "That is a contradiction"


def _said(words: Vocabulary, fact: Fact) -> str:
    cell, digit = fact.candidate
    return f"{words.names[cell]} is {'' if fact.holds else 'not '}{words.symbols[digit]}"


def chain(words: Vocabulary, argument: Argument) -> Reason:
    text, pattern, scope, units, links, *_ = _outline(words, argument)
    details = list(_details(words, argument))
    if argument.form in _CYCLES:
        details += _cycle_victims(words, argument)
    lemmas = [
        Lemma(line, _outline(words, nested), fact.candidate, list(_denials(branch, fact, first)))
        for first, branch in _numbered(argument)
        for line, fact in enumerate(branch, first)
        if (nested := fact.nested)
    ]
    scope = [*scope, *(part for lemma in lemmas for part in lemma.reason.scope)]
    return Reason(text, pattern, scope, units, links, details, lemmas)


def _outline(words: Vocabulary, argument: Argument) -> Reason:
    """An argument without its lines, and without the chains nested in it."""
    branches = argument.branches
    facts = [fact for branch in branches for fact in branch]
    links = [
        (branch[parent].candidate, fact.candidate, fact.holds)
        for branch in branches
        for fact in branch
        if fact.cause in _LINKS
        for parent in fact.parents
    ]
    return Reason(
        _summary(words, argument),
        [fact.candidate for fact in facts],
        [_scope_of_cases(words, argument), *[fact.scope for fact in facts]],
        [argument.unit] if argument.form == Form.UNIT else [],
        list(dict.fromkeys(links)),
    )


def _scope_of_cases(words: Vocabulary, argument: Argument) -> tuple[Cells, Digits]:
    """Where the cases are complete only as there are no other candidates."""
    cell, digit = argument.branches[0][0].candidate
    if argument.form == Form.CELL:
        return 1 << cell, ALL_DIGITS
    return (words.area[argument.unit], 1 << digit) if argument.form == Form.UNIT else (0, 0)


def _summary(words: Vocabulary, argument: Argument) -> str:
    facts = argument.branches[0]
    start, end, links = _said(words, facts[0]), _said(words, facts[-1]), len(facts) - 1
    if argument.form in _CYCLES:
        return (
            f"Starting from '{start}', {links} statements each "
            "force the next, round in a circle. They are all true or all false, and both cases "
            "rule out the same candidates"
        )
    if argument.form in _CHAINS:
        return f"If {start}, a chain of {links} links shows that {end}. {_ABSURD}"
    if argument.form == Form.CONTRADICTION:
        cell, digit = facts[-1].candidate
        return (
            f"If {start}, it follows that {words.cell(cell)} both is and is not "
            f"{words.digit(digit)}. {_ABSURD}"
        )
    return f"Whether {_cases(words, argument)}, it follows that {end}"


def _cases(words: Vocabulary, argument: Argument) -> str:
    cells, digits = zip(*(branch[0].candidate for branch in argument.branches), strict=True)
    cell, digit = words.cell(cells[0]), words.digit(digits[0])
    if argument.form == Form.DOUBLE:
        return f"or not {cell} is {digit}"
    if argument.form == Form.CELL:
        return f"{cell} is {listed(map(words.digit, digits), 'or')}"
    return f"{words.unit(argument.unit)} has its {digit} in {listed(map(words.cell, cells), 'or')}"


def _numbered(argument: Argument) -> Iterator[tuple[int, list[Fact]]]:
    """Each branch, after the number of its first line."""
    branches = argument.branches
    return zip(accumulate(map(len, branches), initial=1), branches, strict=False)


def _denials(branch: Sequence[Fact], fact: Fact, first: int) -> dict[Candidate, int]:
    """The candidates whose denial a nested chain rests on, with the numbers of those lines."""
    return {branch[parent].candidate: first + parent for parent in sorted(fact.parents)}


def _details(
    words: Vocabulary,
    argument: Argument,
    prefix: str = "",
    outer: Mapping[Candidate, int] | None = None,
) -> Iterator[str]:
    """A numbered line a fact. It names the lines that it rests on, if not just the one before.

    A nested chain stands indented before the line that it proves, as in a Fitch-style proof. Its
    numbers begin with that line's, and it may rest on the `outer` denials.
    """
    for first, branch in _numbered(argument):
        yield f"({prefix}{first}) Suppose {_said(words, branch[0])}."
        for index, fact in enumerate(branch[1:], 1):
            number, parents = f"{prefix}{first + index}", fact.parents
            if nested := fact.nested:
                denials = _denials(branch, fact, first)
                yield from (
                    f"    {each}" for each in _details(words, nested, f"{number}.", denials)
                )
                why = _by_nested(words, nested, f"{number}.", denials)
            else:
                why = _because(words, fact, branch[parents[0]].candidate)
                cited = _cited(outer, fact.scope) if outer else []
                if cited or parents != [index - 1]:
                    why += _by([*cited, *(f"{prefix}{first + i}" for i in sorted(parents))])
            yield f"({number}) Then {_said(words, fact)}: {why}."


def _by_nested(
    words: Vocabulary, argument: Argument, prefix: str, outer: Mapping[Candidate, int]
) -> str:
    ends = [f"{prefix}{first + len(branch) - 1}" for first, branch in _numbered(argument)]
    if argument.form != Form.CONTRADICTION:
        cited = _cited(outer, _scope_of_cases(words, argument))
        return f"this follows whether {_cases(words, argument)}{_by([*cited, *ends])}"
    claims = [fact.candidate for fact in argument.branches[0]]
    return "otherwise there is a contradiction" + _by(
        [f"{prefix}{claims.index(claims[-1]) + 1}", *ends]
    )


def _cited(denials: Mapping[Candidate, int], scope: tuple[Cells, Digits]) -> list[int]:
    cells, digits = scope
    return [line for (cell, d), line in denials.items() if cells >> cell & 1 and digits >> d & 1]


def _by(numbers: Iterable[object]) -> str:
    return f", by {listed(f'({number})' for number in numbers)}"


def _cycle_victims(words: Vocabulary, argument: Argument) -> Iterator[str]:
    """For each removal, the cell that rules it out if the cycle's claims hold, and if they fail."""
    facts = [(fact.holds, fact.candidate) for fact in argument.branches[0]]
    for cell, digit in argument.conclusions:
        seen = {holds: c for holds, (c, d) in facts if d == digit and words.peers[cell] >> c & 1}
        rivals = {holds: each for holds, each in facts if words.tie((cell, digit), each)}
        rivals |= {holds: (other, digit) for holds, other in seen.items()}
        for holds, each in facts:
            if each[0] == cell and each[1] != digit:
                rivals.setdefault(holds, each)
        (one, first), (other, second) = rivals[True], rivals[False]
        line = (
            f"If all are true, {words.cell(one)} is {words.digit(first)}; "
            f"if all are false, {words.cell(other)} is"
        )
        if len(seen) == 2:
            yield f"{line}. {words.sentences(f'{words.cell(cell)} sees both')}"
        else:
            victim = words.candidates([(cell, digit)])
            yield f"{line} {words.digit(second)}. Either rules out {victim}."
        ties = (words.tie((cell, digit), each) for each in rivals.values())
        yield from dict.fromkeys(words.sentences(tie.text) for tie in ties if tie)


def _because(words: Vocabulary, fact: Fact, parent: Candidate) -> str:
    cause, (cell, digit), (source, its) = fact.cause, fact.candidate, parent
    if cause is _CELL:
        return "it has no other candidate" if fact.holds else f"it is already {words.symbols[its]}"
    if cause is _CLUE:
        clue, is_peer = words.clues[fact.detail], digit == its and words.peers[source] >> cell & 1
        return f"it {clue.sight(words.cell(source))}" if is_peer else clue.says
    symbol, unit = words.symbols[digit], words.unit(fact.unit)
    if cause is _UNIT and fact.holds:
        return f"{unit} has no other place for {symbol}"
    if cause is _UNIT:
        return f"{unit} has its {symbol} in {words.names[source]}"
    match cause:
        case Cause.INTERSECTION:
            return f"{unit} has its {symbol} in {words.unit(fact.detail)}"
        case Cause.HIDDEN_PAIR:
            return f"{words.digits(fact.detail)} are a hidden pair in {unit}"
        case Cause.NAKED_PAIR:
            return f"{words.digits(fact.detail)} are a naked pair in {unit}"
        case _:
            return f"{symbol} forms an X-Wing in {words.several([fact.unit, fact.detail])}"
