"""Count tilings beside polycube and miniexact, on one thread, and time solving and refuting.

Each time is that of a library call, with the building of the model. polycube 1.2.1 is in the
repository bpasanek/puzzlecode; miniexact is on PyPI, and is left out unless it is installed.

example:
  ./run python benchmarks/tiling.py --polycube PATH
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from itertools import product
from pathlib import Path

from timing import best_times, print_table

from gridproof import tiling

ROWS, COLUMNS, DISTINCT = 6, 10, 2339
PENTOMINOES = [piece.shape for piece in tiling.Puzzle((ROWS, COLUMNS), "pentominoes").pieces]
CROSS = tiling.Shape(".#./###/.#.")

# The fastest of a dozen settings that were tried: one piece is confined to break the symmetry,
# placements that cut off a bad area are dropped, and de Bruijn's method lays the other eleven.
POLYCUBE_OPTIONS = ["-q", "-i", "-r", "-R", "-V", "-b11"]

ANY = {"copies": "any"}
COUNTS = {
    "pentominoes, 8×8 less the centre, distinct": (
        ("8x8", "pentominoes", {"holes": list(product((3, 4), repeat=2))}),
        True,
    ),
    "Soma cube, distinct": (("3x3x3", "soma", {}), True),
    "pentominoes, 3×4×5, distinct": (("3x4x5", "pentominoes", {}), True),
    "dominoes, 16×16": (("16x16", "dominoes", ANY), False),
    "tetrominoes, 8×8": (("8x8", "tetrominoes", ANY), False),
}
FIRST_SOLUTIONS = {
    "pentominoes, 6×10": ("6x10", "pentominoes", {}),
    "ten sets of pentominoes, 20×30": ("20x30", "pentominoes", {"copies": 10}),
    "any pentominoes, 100×100": ("100x100", "pentominoes", ANY),
    "the Y pentomino, 15×15": ("15x15", "Y5", ANY),
    "the Y pentomino, 100×100": ("100x100", "Y5", ANY),
    "the 35 hexominoes, 15×15 less 3×5": (
        "15x15",
        "hexominoes",
        {"holes": list(product(range(6, 9), range(5, 10)))},
    ),
    "the 108 heptominoes, 28×28, 28 cells uncovered": ("28x28", "heptominoes", {"uncovered": 28}),
    "dominoes, 500×500": ("500x500", "dominoes", ANY),
}


IMPOSSIBLE = [
    "--board 14x14 --pieces I4:any",
    "--board 30x30 --pieces I4:any",
    "--board 17x17 --hole 1,1 --pieces I3:any",
    "--board 14x14 --pieces L4:any",
    "--board 12x12 --pieces L4:35,O4:1",
    "--board 6x6x6 --pieces ####/####:27",
]


def refute(question: str) -> None:
    """Two whole processes: one finds the colouring argument, and one checks it."""
    command = Path(sys.executable).with_name("gridproof")
    solve = [command, "tile", "solve", "--proof", *question.split()]
    record = subprocess.run(solve, capture_output=True).stdout
    if b'"colouring"' not in record:
        raise SystemExit(f"found no colouring for {question}")
    subprocess.run([command, "verify"], input=record, capture_output=True, check=True)


def count(board: str, pieces: str, options: dict, distinct: bool) -> int:
    return tiling.count(tiling.Puzzle(board, pieces, **options), distinct=distinct, threads=1)


def solve(board: str, pieces: str, options: dict) -> None:
    if not tiling.solve(tiling.Puzzle(board, pieces, **options)):
        raise SystemExit(f"found no tiling of {board} with {pieces}")


def by_polycube(program: str) -> int:
    lines = [f"D:xDim={COLUMNS}:yDim={ROWS}:zDim=1"]
    for number, shape in enumerate(PENTOMINOES):
        layout = ", ".join(f"{column} {row} 0" for row, column in shape.cells)
        lines.append(f"C:name={number}:type=M:layout={layout}")
    puzzle = "\n".join([*lines, "~D\n"])
    report = subprocess.check_output([program, *POLYCUBE_OPTIONS], input=puzzle, text=True)
    return int(re.findall(r"FITS\[ *1\]= *(\d+)", report)[0])


def by_miniexact() -> int:
    """The cross keeps to one quarter of the board, which breaks the symmetry."""
    from miniexact import miniexacts_x

    solver, solutions, found = miniexacts_x(), 0, 10
    items = {cell: solver.primary(str(cell)) for cell in product(range(ROWS), range(COLUMNS))}
    pieces = {shape: solver.primary(str(shape)) for shape in PENTOMINOES}
    for shape, piece in pieces.items():
        for way, (top, left) in product(shape.orientations(), items):
            cells = [(top + row, left + column) for row, column in way.cells]
            mirrored = shape == CROSS and (top + 1 >= ROWS / 2 or left + 1 >= COLUMNS / 2)
            if not mirrored and all(cell in items for cell in cells):
                solver.add([piece, *map(items.get, cells)])
    while solver.solve() == found:
        solutions += 1
    return solutions


def checked(counter: Callable[[], int]) -> None:
    if (total := counter()) != DISTINCT:
        raise SystemExit(f"counted {total}, not {DISTINCT}")


def peer_rows(polycube: str | None) -> Iterator[list[object]]:
    peers = {"polycube": partial(by_polycube, polycube)} if polycube else {}
    if find_spec("miniexact"):
        peers["miniexact, symmetry broken"] = by_miniexact
    ours = partial(count, f"{ROWS}x{COLUMNS}", "pentominoes", {}, True)
    for name, peer in peers.items():
        own, other = best_times(partial(checked, ours), partial(checked, peer), rounds=11)
        yield [name, other, own, other / own]


def count_rows() -> Iterator[list[object]]:
    for name, (puzzle, distinct) in COUNTS.items():
        totals = set()
        seconds = best_times(lambda: totals.add(count(*puzzle, distinct)), rounds=2)  # noqa: B023
        yield [name, f"{totals.pop():,}", *seconds]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--polycube", metavar="PATH", help="the polycube program")
    print_table(
        ["Pentominoes, 6×10, distinct", "Peer (s)", "gridproof (s)", "Ratio"],
        peer_rows(parser.parse_args().polycube),
    )
    print_table(
        ["No tiling", "Solve and verify (s)"],
        ([question, *best_times(partial(refute, question))] for question in IMPOSSIBLE),
    )
    print_table(["Count", "Tilings", "Time (s)"], count_rows())
    print_table(
        ["First solution", "Time (s)"],
        (
            [name, *best_times(partial(solve, *puzzle), rounds=1)]
            for name, puzzle in FIRST_SOLUTIONS.items()
        ),
    )


if __name__ == "__main__":
    main()
