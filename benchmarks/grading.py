"""Time `grade_many` beside `check_many` of the same answers, and `generate_many`.

A tenth of the answers have one cell changed. Times are CPU time on one thread.

example:
  ./run python benchmarks/grading.py
"""

import argparse
from collections.abc import Iterator
from functools import partial

import numpy as np
from timing import best_times, print_table

from gridproof import sudoku

PUZZLES = 10_000  # different ones; the rows repeat them


def grading_rows(count: int) -> Iterator[list[object]]:
    made, random = sudoku.generate_many(PUZZLES, seed=1, rated=False), np.random.default_rng(1)
    boards, answers = (np.resize(array, (count, 81)) for array in made[:2])
    slips = len(answers[::10])
    answers[np.arange(0, count, 10), random.integers(81, size=slips)] = random.integers(
        10, size=slips
    )
    for dtype, rows in ((np.uint8, count), (np.int64, count // 4)):
        given = boards[:rows].astype(dtype), answers[:rows].astype(dtype)
        grading, checking = best_times(
            partial(sudoku.grade_many, *given, threads=1),
            partial(sudoku.check_many, given[1], threads=1),
            rounds=15,
        )
        yield [dtype.__name__, f"{rows:,}", 1000 * grading, 1000 * checking, grading / checking]


def making_rows(count: int) -> Iterator[list[object]]:
    for rated in (False, True):
        make = partial(sudoku.generate_many, count, seed=1, rated=rated, threads=1)
        yield [f"`generate_many(rated={rated})`", 10**6 * best_times(make)[0] / count]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rows", type=int, default=10**6, metavar="N")
    rows = parser.parse_args().rows
    header = ["Cells", "Rows", "`grade_many` (ms)", "`check_many` (ms)", "Ratio"]
    print_table(header, grading_rows(rows))
    print_table(["Call", "Microseconds for each puzzle"], making_rows(rows // 200))


if __name__ == "__main__":
    main()
