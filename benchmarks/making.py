"""Making variants, and printing books. All times are CPU seconds on one thread.

python benchmarks/making.py [--seeds 30]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from timing import best_times, print_table

from gridproof import sudoku

RECIPES: dict[str, dict[str, Any]] = {
    "--killer": {"killer": True},
    "--jigsaw": {"jigsaw": True},
    "--rule anti-knight": {"rules": ["anti-knight"]},
    "--rule non-consecutive": {"rules": ["non-consecutive"]},
    "--killer --size 16": {"killer": True, "size": 16},
    "--jigsaw --size 16": {"jigsaw": True, "size": 16},
}
BOOK = "sudoku book --seed 1 --level easy --level medium --level hard --paper 6x9in --bound"


def variants(seeds: int) -> Iterator[tuple[object, ...]]:
    def make(seed: int, recipe: dict[str, Any]) -> None:
        next(sudoku.generate(seed=seed, threads=1, **recipe))

    for flags, recipe in RECIPES.items():
        count = min(seeds, 3) if "size" in recipe else seeds
        times = best_times(*(partial(make, seed, recipe) for seed in range(count)), rounds=1)
        yield f"`{flags}`", count, statistics.median(times), max(times)


def books(folder: Path) -> Iterator[tuple[object, ...]]:
    for n in 30, 300, 1000:
        flags = [*BOOK.split(), "--threads=1", f"-n{n}", f"-o{folder / 'book.pdf'}"]
        command = [sys.executable, "-m", "gridproof", *flags]
        _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
        if status:
            raise subprocess.CalledProcessError(status, command)
        yield n, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seeds", type=int, default=30, help="for each 9×9 recipe")
    seeds = parser.parse_args().seeds
    with tempfile.TemporaryDirectory() as folder:  # first: a child's peak counts its parent's
        print_table(["Puzzles in a book", "Seconds", "Peak memory, MB"], books(Path(folder)))
    print_table(["`sudoku generate`", "Seeds", "Median, s", "Slowest, s"], variants(seeds))


if __name__ == "__main__":
    main()
