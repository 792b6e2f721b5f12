"""The evidence for a review: witnesses for what is possible, and proofs for what is not.

verify/README.md says what each must show. A proof that is past the limits on size is None.
"""

from collections.abc import Iterator, Sequence

from gridproof.core.deadline import Deadline
from gridproof.core.records import Record
from gridproof.sudoku.making.review.advice import erasable
from gridproof.sudoku.making.review.draft import Clue, Draft, Given, erased, with_givens, without
from gridproof.sudoku.model.board import Solution, empty_board
from gridproof.sudoku.model.cells import from_text, to_text
from gridproof.sudoku.model.layout import Layout
from gridproof.sudoku.solving.proofs import learned, prove


def evidence_for(review: Record, draft: Draft, deadline: Deadline) -> Record | None:
    """More members for a review's record; None if its advice is unfinished or a proof too long."""
    is_whole = {"clash", "spare"} & review.keys() or {"remaining", "add"} <= review.keys()
    if "unsettled" in review or not is_whole:
        return None
    members = {"none": _of_clash, "multiple": _of_additions, "unique": _of_spares}
    evidence = members[review["status"]](review, draft, deadline)
    evidence["witnesses"] = list(map(to_text, evidence["witnesses"]))
    return evidence if evidence["proof"] and all(evidence.get("proofs", ())) else None


def _of_clash(review: Record, draft: Draft, deadline: Deadline) -> Record:
    clash, (size, rules) = _clues(review["clash"]), draft.board.layout
    kept = (rule for n, rule in enumerate(rules, 1) if n in clash or rule.replaces_boxes)
    layout, givens = Layout(size, tuple(kept)), [clue for clue in clash if isinstance(clue, Given)]
    if layout.has_only_units:
        proof = prove(with_givens(empty_board(layout), givens), None, deadline)
    else:
        proof = learned(layout, review, deadline)
    witnesses = [draft.solutions(without(clash, clue), 1, deadline)[0] for clue in clash]
    return {"witnesses": witnesses, "proof": proof}


def _of_additions(review: Record, draft: Draft, deadline: Deadline) -> Record:
    add, layout = _clues(review["add"]), draft.board.layout
    (solution,) = draft.solutions([*draft.clues, *add], 1, deadline)
    rivals = [_rival(draft, [*draft.clues, *without(add, g)], solution, deadline) for g in add]
    counted = draft.solutions(draft.clues, int(review["count"]), deadline)
    shown = dict.fromkeys([solution, *counted])
    shown |= dict.fromkeys(_showing(review["remaining"], [*shown], draft, deadline))
    listed = {"solutions": list(map(to_text, shown))}
    completed = with_givens(draft.board, (clue for clue in add if isinstance(clue, Given)))
    return listed | {
        "witnesses": rivals,
        "proof": learned(layout, review | listed, deadline),
        "proofs": [prove(completed, Solution.on(layout, solution), deadline)],
    }


def _of_spares(review: Record, draft: Draft, deadline: Deadline) -> Record:
    spare, board = _clues(review["spare"]), draft.board
    solution = Solution.on(board.layout, from_text(review["solutions"][0]))
    witnesses = [
        _rival(*draft.erasing(clue), solution.cells, deadline)
        if solution.solves(erased(board, clue))
        else solution.cells
        for clue in erasable(draft)
        if clue not in spare
    ]
    return {
        "witnesses": witnesses,
        "proof": prove(board, solution, deadline),
        "proofs": [prove(erased(board, clue), solution, deadline) for clue in spare],
    }


def _clues(member: Record) -> list[Clue]:
    return [*(Given(*given) for given in member["givens"]), *member["rules"]]


def _rival(draft: Draft, clues: Sequence[Clue], solution: bytes, deadline: Deadline) -> bytes:
    return next(each for each in draft.solutions(clues, 2, deadline) if each != solution)


def _showing(
    remaining: list[str], known: list[bytes], draft: Draft, deadline: Deadline
) -> Iterator[bytes]:
    """Solutions that have the candidates which the known ones lack."""
    seen = {candidate for solution in known for candidate in enumerate(solution)}
    for cell, symbols in enumerate(remaining):
        for digit in from_text(symbols):
            if (cell, digit) not in seen:
                given = Given.at(cell, digit, draft.grid.size)
                (solution,) = draft.solutions([*draft.clues, given], 1, deadline)
                seen.update(enumerate(solution))
                yield solution
