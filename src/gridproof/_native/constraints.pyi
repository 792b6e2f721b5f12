from collections.abc import Sequence

from gridproof.core.deadline import Deadline

class Language:
    """The words of one length that an automaton accepts. Its cells are all 0."""

    def __init__(self, digit_count: int, automaton: object) -> None: ...

class Model:
    """It takes a list of each kind in `constraints/kinds.py`; a line is cells and a `Language`."""

    # Innies and outies: the cells of each, and the sums that add up to it. Those are numbered from
    # 1, the houses first. A negative number's is taken away.
    leftovers: list[tuple[list[int], list[int]]]

    def __init__(
        self, cell_count: int, digit_count: int, *distincts_sums_tables_lines: Sequence[object]
    ) -> None: ...

class Search:
    """`budget` is the value of `guesses` at which a call returns; a later call goes on."""

    finished: bool
    guesses: int  # since the search was made, over all its starts
    candidates: list[int]  # each cell's mask, where the search stands

    def __init__(self, model: Model) -> None: ...
    def _start(self, candidates: Sequence[int], preferred: Sequence[int]) -> None: ...
    def _next(self, budget: int, deadline: Deadline) -> bytes | None: ...
    def _count(self, limit: int, budget: int, deadline: Deadline) -> int: ...
    def split(self, candidates: Sequence[int], wanted: int, deadline: Deadline) -> list[bytes]: ...
    def yields_to_singles(self, candidates: Sequence[int]) -> bool:
        """Whether naked and hidden singles alone find the solution, which must exist."""
