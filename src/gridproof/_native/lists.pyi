from array import array

def scan(
    text: bytes, start: int, delimiter: str, column: int, has_solutions: bool, /
) -> tuple[bytes, int, str, bool]:
    """The run of classic puzzles at `start`.

    Gives their cells, where the run ends, the words beside them, and `has_solutions` after it.
    """

def answers(solutions: bytearray, counts: array[int], /) -> str:
    """A line for each board: its solution, that and ` multiple`, or `none`."""
