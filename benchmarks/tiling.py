"""Count tilings beside polycube and miniexact, on one thread, and time solving and refuting.

Each time is that of a library call, with the building of the model. polycube 1.2.1 is in the
repository bpasanek/puzzlecode; miniexact is on PyPI, and is left out unless it is installed.

polycube breaks symmetry by confining one piece, and only under rotations. Where that is slower,
it is handed gridproof's starts as puzzles with fixed pieces, and is not charged for finding them.

example:
  ./run python benchmarks/tiling.py --polycube PATH --bedlam bedlam.pieces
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
from typing import NamedTuple

from methods import FOREVER, TETRACUBES, model
from timing import best_times, print_table

from gridproof import tiling
from gridproof.tiling.count_starts import Splitter
from gridproof.tiling.placements import Placements
from gridproof.tiling.symmetry import symmetries

ROWS, COLUMNS = 6, 10
PENTOMINOES = [piece.shape for piece in tiling.Puzzle((ROWS, COLUMNS), "pentominoes").pieces]
CROSS = tiling.Shape(".#./###/.#.")


class Race(NamedTuple):
    name: str
    board: str
    pieces: str | Path | None  # None for the Bedlam cube's, which are read from a file
    distinct: int
    settings: str  # the fastest of polycube's that were tried
    found: int  # by polycube: the tilings distinct under rotation, or all of them if it has starts
    starts: int | None = None  # which of `Splitter.choices` it is handed
    rounds: int = 5


RACES = [
    Race("pentominoes, 6×10", "6x10", "pentominoes", 2339, "-r -R -V -b11", 2339, rounds=11),
    Race("25 Y pentacubes", "5x5x5", "Y5:25", 1264, "-F", 60672, starts=1, rounds=2),
    Race("Bedlam cube", "4x4x4", None, 19186, "-r -R -V10 -m9 -e6 -b4", 19186, rounds=2),
    Race("pentominoes, 3×4×5", "3x4x5", "pentominoes", 3940, "-V -m10 -e6 -b4", 31520, starts=1),
    Race("pentominoes, 2×5×6", "2x5x6", "pentominoes", 264, "-V -b11", 2112, starts=0),
    Race("pentominoes, 2×3×10", "2x3x10", "pentominoes", 12, "-r -R -V -b11", 24),
    Race("25 N pentacubes", "5x5x5", "N5:25", 4, "-F", 192, starts=1),
    Race("tetracubes, 2×4×4", "2x4x4", TETRACUBES, 695, "-b7", 11120, starts=0),
    Race("Soma cube", "3x3x3", "soma", 240, "-r -R -b6", 480),
]

ANY = {"copies": "any"}
COUNTS = {
    "pentominoes, 8×8 less the centre, distinct": (
        ("8x8", "pentominoes", {"holes": list(product((3, 4), repeat=2))}),
        True,
    ),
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


def definition(puzzle: tiling.Puzzle, placements: Placements, laid: tuple[int, ...]) -> str:
    """polycube's input, with some options laid. Its x is the long side, along which it fills."""

    def piece(mobility: str, cells: tuple) -> str:
        points = (" ".join(map(str, (*cell[::-1], 0)[:3])) for cell in cells)
        return f"type={mobility}:layout={', '.join(points)}"

    pieces = [piece("S", placements.cells_of(option)) for option in laid]
    for kind, options in enumerate(placements.of_kind):
        left = puzzle.pieces[kind].most - sum(option in options for option in laid)
        pieces += [piece("M", placements.fitting[kind][0])] * left
    lines = [f"C:name={number}:{text}" for number, text in enumerate(pieces)]
    return "\n".join(["D:xDim={}:yDim={}:zDim={}".format(*puzzle.size[::-1], 1), *lines, "~D\n"])


def polycube(program: str, race: Race) -> Callable[[], None]:
    """A run of polycube that checks its count, with the input made beforehand."""
    puzzle = tiling.Puzzle(race.board, race.pieces)
    placements, weights = model(puzzle), {(): 1}
    if race.starts is not None:
        group = [*symmetries(puzzle, placements, FOREVER).values()]
        starts = [*Splitter(placements.instance, group).choices()][race.starts]
        weights = {start.laid: start.weight for start in starts}
    text = "".join(definition(puzzle, placements, laid) for laid in weights)

    def total() -> int:
        command = [program, "-q", "-i", *race.settings.split()]
        report = subprocess.check_output(command, input=text, text=True)
        counts = map(int, re.findall(r"^SOLUTIONS=(\d+)", report, re.MULTILINE))
        return sum(weight * n for weight, n in zip(weights.values(), counts, strict=True))

    return partial(checked, total, race.found)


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


def checked(counter: Callable[[], int], expected: int) -> None:
    if (total := counter()) != expected:
        raise SystemExit(f"counted {total}, not {expected}")


def race_row(race: Race, peer_name: str, peer: Callable[[], None]) -> list[object]:
    ours = partial(checked, partial(count, race.board, race.pieces, {}, True), race.distinct)
    own, other = best_times(ours, peer, rounds=race.rounds)
    return [race.name, f"{race.distinct:,}", peer_name, other, own, other / own]


def peer_rows(program: str | None, bedlam: Path | None) -> Iterator[list[object]]:
    for race in (race._replace(pieces=race.pieces or bedlam) for race in RACES):
        if program and race.pieces:
            yield race_row(race, f"polycube {race.settings}", polycube(program, race))
    if find_spec("miniexact"):
        flat = RACES[0]
        yield race_row(flat, "miniexact", partial(checked, by_miniexact, flat.distinct))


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
    parser.add_argument("--bedlam", type=Path, metavar="FILE", help="the Bedlam cube's pieces")
    arguments = parser.parse_args()
    print_table(
        ["Puzzle", "Distinct", "Peer", "Peer (s)", "gridproof (s)", "Ratio"],
        peer_rows(arguments.polycube, arguments.bedlam),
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
