"""Variant Sudoku beside Interactive Sudoku Solver (ISS), from the text to the answer.

    ./run python benchmarks/variants.py DATA --iss PATH [--only LIST] [--half H] [--every N]
    ./run python benchmarks/variants.py DATA --open SECONDS

DATA is the folder with iss.tsv. PATH is a checkout of ISS, which runs on Node, warmed up on the
everyday puzzles. Both look for two solutions, on one thread, and take turns. The first half of a
list is its first, third and so on; gridproof was tuned on that half.

Each round goes through the whole list, and gridproof forgets every board in between. Both keep the
tables that depend only on a rule's numbers, such as the sets of digits that make a sum.
"""

import csv
import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple

from timing import print_table

from gridproof import sudoku
from gridproof.sudoku.formats import settings
from gridproof.sudoku.model import layout
from gridproof.sudoku.solving.reduction import model_of

LISTS = "everyday", "hard"
HALVES = "first", "second"
ROUNDS = {"everyday": 5, "hard": 3}  # for a puzzle that takes under BRIEF seconds; the best counts
BRIEF = 0.3
WORST_SHOWN = 5


class Race(NamedTuple):
    name: str
    half: str
    ours: float
    theirs: float

    @property
    def speed(self):
        return self.theirs / self.ours


def our_time(row, time_limit=None):
    for cached in settings._shared_layout, layout.Layout.units.fget, layout._model, model_of:
        cached.cache_clear()
    start = time.process_time()
    answer = sudoku.solve(row["puzzle"], time_limit=time_limit)
    seconds = time.process_time() - start
    if row["answer"] not in (answer.status, str(answer), "unknown"):
        sys.exit(f"{row['name']}: {answer}, but {row['answer']} is right")
    return seconds, answer.status


def iss_time(row, node):
    print(row["puzzle"], file=node.stdin, flush=True)
    solutions, _, seconds = json.loads(node.stdout.readline())
    if solutions != {"none": 0, "multiple": 2}.get(row["answer"], 1):
        sys.exit(f"{row['name']}: ISS found {solutions} solutions")
    return seconds


def races_of(rows, rounds, node):
    times = [[] for _ in rows]
    for _ in range(rounds):
        for row, pairs in zip(rows, times, strict=True):
            if not pairs or pairs[0][1] < BRIEF:
                pairs.append((our_time(row)[0], iss_time(row, node)))
    return [
        Race(row["name"], row["half"], *map(min, zip(*pairs, strict=True)))
        for row, pairs in zip(rows, times, strict=True)
    ]


def summary(name, races):
    _, _, ours, theirs = zip(*races, strict=True)
    milliseconds = (1000 * each for each in (median(ours), median(theirs), max(ours)))
    speeds = [race.speed for race in races]
    overall = geometric_mean(speeds), sum(theirs) / sum(ours), min(speeds)
    return name, len(races), *milliseconds, *overall, sum(speed < 1 for speed in speeds)


def report(name, races, lists_each):
    """The races that we lose, or come nearest to losing; then the whole list, and each half."""
    races = sorted(races, key=lambda race: race.speed)
    shown = [r for n, r in enumerate(races) if lists_each or n < WORST_SHOWN or r.speed < 1]
    rows = ((r.name, r.half, 1000 * r.ours, 1000 * r.theirs, r.speed) for r in shown)
    print_table([f"Puzzle, {name}", "Half", "ms", "ISS's", "Speed"], rows)
    halves = {f"its {half} half": [r for r in races if r.half == half] for half in HALVES}
    header = ["Puzzles", "Number", "Median, ms", "ISS's median", "Slowest, ms"]
    print_table(
        [*header, "Speed: geometric mean", "In total", "Least", "Lost"],
        (summary(*part) for part in {name: races, **halves}.items() if part[1]),
    )


def outcome(row, time_limit):
    try:
        return row["name"], *our_time(row, time_limit)
    except TimeoutError:
        return row["name"], "-", "unknown"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    work = parser.add_mutually_exclusive_group(required=True)
    work.add_argument("--iss", metavar="PATH")
    work.add_argument("--open", type=float, metavar="SECONDS", help="try the open puzzles")
    parser.add_argument("--only", choices=LISTS, help="race on one list")
    parser.add_argument("--half", choices=HALVES, help="race on one half of each list")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="sample each half")
    parser.add_argument("--each", action="store_true", help="list every puzzle")
    options = parser.parse_args()
    groups = {"everyday": [], "hard": [], "open": []}
    for row in csv.DictReader((options.data / "iss.tsv").read_text().splitlines(), delimiter="\t"):
        group = groups[row["group"]]
        group.append(row | {"half": HALVES[len(group) % 2]})
    if options.open:
        outcomes = (outcome(row, options.open) for row in groups["open"])
        print_table(["Puzzle", "Seconds", "Answer"], outcomes)
        return

    command = ["node", Path(__file__).with_name("iss.mjs"), options.iss]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        for row in groups["everyday"] * 2:
            iss_time(row, node)
        for name in [options.only] if options.only else LISTS:
            rows = [row for n, row in enumerate(groups[name]) if n // 2 % options.every == 0]
            rows = [row for row in rows if options.half in (None, row["half"])]
            report(name, races_of(rows, ROUNDS[name], node), options.each)


if __name__ == "__main__":
    main()
