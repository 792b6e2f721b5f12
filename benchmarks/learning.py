"""Clause learning: the Sudoku that stall a plain search, and proofs that variants are unique.

usage: python benchmarks/learning.py DATA [--hard] [--every N] [--cake-lpr PATH]

DATA is the folder with iss.tsv, fpuzzles.tsv and the jigsaws. Times are CPU seconds on one thread.
Making a proof includes the search for the solution, and checking it includes reading the JSON.
The first half of a list is its first, third and so on; gridproof was tuned on that half.
"""

import csv
import json
import statistics
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from itertools import tee
from pathlib import Path
from typing import NamedTuple

from timing import print_table

from gridproof import sudoku, verify
from gridproof.sudoku.formats import fpuzzles, iss

HALVES = "first", "second"


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))


def timed(function, *arguments, **options):
    start = time.process_time()
    return function(*arguments, **options), time.process_time() - start


def stalling(data):
    """Each kind of board, with the statuses that its boards must get."""
    text, regions = ((data / f"jigsaw12.{end}").read_text() for end in ("txt", "regions"))
    yield "12×12 jigsaw", [(sudoku.Board(text, regions=regions), "unique")]
    layouts = rows_of(data / "jigsaw_layouts.tsv")
    empty = [(sudoku.Board("." * 81, regions=row["regions"]), row["answer"]) for row in layouts]
    yield "empty jigsaws", empty
    lines = (data / "half_filled_25.txt").read_text().split()
    yield "half-filled 25×25", [(sudoku.Board(line), "multiple") for line in lines]


def solving(name, boards):
    times = []
    for board, status in boards:
        answer, seconds = timed(sudoku.solve, board)
        if answer.status != status:
            sys.exit(f"{name}: {answer.status}, but {status} is right")
        times.append(seconds)
    return name, len(times), statistics.median(times), max(times)


class Cost(NamedTuple):
    name: str
    half: str
    making: float
    checking: float
    both: float
    megabytes: float


def proved(notation, text):
    return json.dumps(sudoku.solve(notation.read(text), proof=True).record())


def accepted_by(cake_lpr, record):
    if not isinstance(record.get("proof"), dict):
        return True  # it has no learned proof
    with tempfile.TemporaryDirectory() as folder:
        verify.export(record, prefix := f"{folder}/proof")
        command = [cake_lpr, f"{prefix}.cnf", f"{prefix}.lrat"]
        return "s VERIFIED UNSAT" in subprocess.run(command, capture_output=True, text=True).stdout


def costs_of(rows, notation, options):
    """The cost of each puzzle's proof. It exits unless the record is verified."""
    for place, row in enumerate(rows):
        name, half = row.get("name") or row["title"], HALVES[place % 2]
        if place // 2 % options.every:
            continue
        text, making = timed(proved, notation, row["puzzle"])
        verdict, checking = timed(verify.check, text)
        if not verdict:
            sys.exit(f"{name}: {verdict}")
        if options.cake_lpr and not accepted_by(options.cake_lpr, json.loads(text)):
            sys.exit(f"{name}: cake_lpr does not accept the proof")
        yield Cost(name, half, making, checking, making + checking, len(text) / 1e6)


def summary(group, costs):
    names, _, making, checking, both, megabytes = zip(*costs, strict=True)
    medians = map(statistics.median, (making, checking, both))
    slowest = max(both), names[both.index(max(both))]
    return group, len(costs), *medians, *slowest, sum(both), max(megabytes)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--hard", action="store_true", help="prove the hard ones, and no others")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="sample each half")
    parser.add_argument("--cake-lpr", metavar="PATH", help="have cake_lpr check each proof too")
    options = parser.parse_args()
    wanted = "hard" if options.hard else "everyday"
    rows = [row for row in rows_of(options.data / "iss.tsv") if row["group"] == wanted]
    if options.hard:
        shown, costs = tee(costs_of(rows, iss, options))
        print_table(["Puzzle", "Half", "Making", "Checking", "Both", "MB"], shown)
        groups = {wanted: (costs := list(costs))}
        groups |= {f"its {half} half": [c for c in costs if c.half == half] for half in HALVES}
    else:
        print_table(
            ["Solved", "Boards", "Median", "Slowest"],
            (solving(name, boards[:: options.every]) for name, boards in stalling(options.data)),
        )
        links = costs_of(rows_of(options.data / "fpuzzles.tsv"), fpuzzles, options)
        groups = {wanted: costs_of(rows, iss, options), "f-puzzles": links}
    medians = ["Making", "Checking", "Both"]
    print_table(
        ["Puzzles", "Verified", *medians, "Slowest", "Which", "Total", "Largest, MB"],
        (summary(group, list(costs)) for group, costs in groups.items()),
    )


if __name__ == "__main__":
    main()
