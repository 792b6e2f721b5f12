"""Classic 9x9 Sudoku. A board is 81 bytes from 0 to 9, with 0 for a blank; buffers hold many."""

from typing import Any, TypeAlias

from gridproof.core.deadline import Deadline

_Buffer: TypeAlias = Any  # contiguous; of int64 for counts, otherwise of bytes

LANES: int

def solve(
    boards: _Buffer,
    limit: int,
    solutions: _Buffer,
    counts: _Buffer,
    deadline: Deadline,
    others: _Buffer | None = None,
    guess_budget: int = ...,
) -> None:
    """Count each board's solutions up to `limit`, and keep the first and second, or zeros.

    Tests lower `guess_budget` to send ordinary boards to the search that is meant for traps.
    """

def solve_one(board: bytes, limit: int, deadline: Deadline, /) -> tuple[int, list[bytes]]:
    """One board's number of solutions up to `limit`, and at most the first two of them."""

def add_counts(boards: _Buffer, limit: int, total: _Buffer, deadline: Deadline) -> None:
    """Add the boards' solutions to `total[0]`, which threads may share, until it passes `limit`."""

def check(boards: _Buffer, valid: _Buffer) -> int:
    """Mark the boards that repeat no digit, and return the largest byte seen."""

def grade(puzzles: _Buffer, answers: _Buffer, verdicts: _Buffer) -> int:
    """Give each answer the number of its `Verdict`, and return the puzzles' largest byte."""

def generate(
    seed: int,
    first: int,
    images: _Buffer,
    fewest_clues: int,
    puzzles: _Buffer,
    solutions: _Buffer,
    deadline: Deadline,
) -> None:
    """Make the seed's puzzles from index `first`. `images` is a permutation of the 81 cells."""
