"""Compare our ratings with those in files, and the speed of rating with skfr's.

Each line of a file holds a puzzle and its rating. The speed is measured on the first file, as whole
processes on one thread; the ladder was tuned on its first, third and so on. `--steps` takes a list
for `steps --json` to explain, and `--hardest` one of puzzles that need nested chains.
`--people` takes a table with the columns `puzzle` and `seconds`, to compare our minutes with.

example:
  ./run python benchmarks/rating.py rated_random.txt --skfr skfr --steps minimal.txt
"""

import argparse
import csv
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from itertools import starmap
from pathlib import Path

from timing import best_times, cpu_time, print_table

from gridproof import sudoku

EASY, NEAR = 50, 2  # in tenths
SUDOKU = [sys.executable, "-m", "gridproof", "sudoku"]
RATE = [*SUDOKU, "rate"]
EXPLAINED = 5000  # puzzles
HEADER = ["Ratings from", "Puzzles", "Exact, up to 5.0", "Exact, all", "Within 0.2, all"]

Rater = Callable[[Sequence[str]], list[float]]


def read(path: Path, limit: int | None) -> tuple[list[str], list[float]]:
    rows = [line.split() for line in path.read_text().splitlines()[:limit]]
    return [row[0] for row in rows], [float(row[1]) for row in rows]


def unrated(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if not line.startswith("#")]


def halves(puzzles: Sequence[str]) -> dict[str, Sequence[str]]:
    return {"all": puzzles, "tuned on": puzzles[::2], "not tuned on": puzzles[1::2]}


def run(command: Sequence[str], puzzles: Sequence[str]) -> None:
    text = "\n".join(puzzles) + "\n"
    subprocess.run(command, input=text, text=True, stdout=subprocess.DEVNULL, check=True)


def ratings_by(command: Sequence[str], puzzles: Sequence[str]) -> list[float]:
    """Run a whole process, which prints a line for each puzzle, with its rating second."""
    output = subprocess.check_output(command, input="\n".join(puzzles) + "\n", text=True)
    return [float(line.split()[1]) for line in output.splitlines()]


def agreement(name: str, theirs: Sequence[float], ours: Sequence[float]) -> list[object]:
    pairs = [(round(10 * a), round(10 * b)) for a, b in zip(theirs, ours, strict=True)]
    return [
        name,
        f"{len(pairs):,}",
        share([a == b for a, b in pairs if a <= EASY]),
        share([a == b for a, b in pairs]),
        share([abs(a - b) <= NEAR for a, b in pairs]),
    ]


def share(hits: Sequence[bool]) -> str:
    return f"{sum(hits) / len(hits):.1%} of {len(hits):,}" if hits else "none"


def file_row(path: Path, limit: int | None) -> list[object]:
    puzzles, theirs = read(path, limit)
    return agreement(path.name, theirs, ratings_by(RATE, puzzles))


def skfr(program: Path, puzzles: Sequence[str]) -> list[float]:
    """skfr reads puz.txt and writes puz_rat.txt, where the rating follows `ED=`."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "puz.txt").write_text("\n".join(puzzles) + "\n")
        subprocess.run([program.resolve()], cwd=folder, capture_output=True, check=False)
        found = re.findall(r"ED=([\d.]+)", Path(folder, "puz_rat.txt").read_text())
    return list(map(float, found))


def explainer(jar: Path, puzzles: Sequence[str]) -> list[float]:
    command = ["java", "-XX:+UseSerialGC", "-cp", str(jar), "diuf.sudoku.test.serate"]
    return ratings_by([*command, "--threads=1", "--format=%g %r", "--input=-"], puzzles)


def race(puzzles: Sequence[str], name: str, peer: Rater, rounds: int) -> None:
    found: dict[str, list[float]] = {}

    def row(part: str, some: Sequence[str]) -> list[object]:
        ours, theirs = best_times(
            lambda: found.update(ours=ratings_by([*RATE, "--threads", "1"], some)),
            lambda: found.update(theirs=peer(some)),
            rounds=rounds,
        )
        agreed = agreement(name, found["theirs"], found["ours"])
        return [part, len(some), ours, theirs, theirs / ours, *agreed[2:]]

    header = ["CPU seconds", "Puzzles", "gridproof", name, "Ratio", *HEADER[2:]]
    print_table(header, starmap(row, halves(puzzles).items()))


def explaining(puzzles: Sequence[str]) -> None:
    rate, steps = [*RATE, "--threads", "1"], [*SUDOKU, "steps", "--json", "--threads", "1"]
    sample = puzzles[:100]
    printed = subprocess.check_output(steps, input="\n".join(sample) + "\n", text=True)
    if [json.loads(line)["rating"] for line in printed.splitlines()] != ratings_by(rate, sample):
        sys.exit("`steps` and `rate` give different ratings")

    def row(part: str, some: Sequence[str]) -> list[object]:
        times = best_times(partial(run, steps, some), partial(run, rate, some), rounds=2)
        return [part, len(some), *times, times[0] / times[1]]

    header = ["CPU seconds", "Puzzles", "`steps --json`", "`rate`", "Ratio"]
    print_table(header, starmap(row, halves(puzzles).items()))


def race_hardest(path: Path, every: int, program: Path | None) -> None:
    """Each puzzle by itself: a library call for us, and a process for skfr."""
    puzzles = unrated(path)[::every]
    ours, theirs, ratings, peers = [], [], [], []
    for puzzle in puzzles:
        start = cpu_time()
        ratings.append(sudoku.rate(puzzle))
        ours.append(cpu_time() - start)
        if program:
            peers += skfr(program, [puzzle])
            theirs.append(cpu_time() - start - ours[-1])
    beyond = sum(found.status != "rated" for found in ratings)
    print(f"{len(puzzles)} puzzles of {path.name}, of which {beyond} are not rated.\n")
    rows = [("gridproof", ours)] + [("skfr", theirs)] * bool(program)
    print_table(
        ["CPU seconds", "Median", "Slowest", "Total"],
        [[name, statistics.median(times), max(times), sum(times)] for name, times in rows],
    )
    if program:
        print_table(HEADER, [agreement("skfr", peers, [found.rating or 0 for found in ratings])])


def ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def people_row(name: str, rows: Sequence[dict[str, str]]) -> list[object]:
    found = sudoku.rate_many(row["puzzle"] for row in rows)
    theirs = [int(row["seconds"]) / 60 for row in rows]
    minutes, ratings = [each.minutes for each in found], [each.rating for each in found]
    factors = [ours / their for ours, their in zip(minutes, theirs, strict=True)]
    return [
        name,
        len(rows),
        *(statistics.correlation(ranks(ours), ranks(theirs)) for ours in (minutes, ratings)),
        statistics.median(factors),
        share([2 / 3 <= factor <= 3 / 2 for factor in factors]),
    ]


def people(path: Path) -> None:
    rows = list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))
    header = ["People's times", "Puzzles", "Spearman: minutes", "Rating", "Ours ÷ theirs, median"]
    print_table(
        [*header, "Within a factor of 1.5"],
        [people_row("tuned on", rows[::2]), people_row("not tuned on", rows[1::2])],
    )


def making() -> None:
    command = [*SUDOKU, "generate", "-n", "10", "--level", "extreme", "--seed"]
    runs = [partial(subprocess.check_output, [*command, str(seed)]) for seed in range(1, 6)]
    times = best_times(*runs, rounds=1, clock=time.perf_counter)
    print_table(
        ["By the clock, over five seeds", "Median, s", "Slowest, s"],
        [["`generate -n 10 --level extreme`", statistics.median(times), max(times)]],
    )


def scaling(puzzles: Sequence[str]) -> None:
    def library(some: Sequence[str], threads: int) -> None:
        sudoku.rate_many(some, threads=threads)

    def command(some: Sequence[str], threads: int) -> None:
        run([*RATE, "--threads", str(threads)], some)

    def row(name: str, work: Callable[..., None], some: Sequence[str]) -> list[object]:
        turns = partial(work, some, 1), partial(work, some, 2)
        one, two = best_times(*turns, rounds=3, clock=time.perf_counter)
        return [name, len(some), one, two, one / two]

    races = [(f"`rate_many`, {part}", library, some) for part, some in halves(puzzles).items()]
    races += [("`rate`, whole process", command, [*puzzles] * times) for times in (1, 10)]
    header = ["Seconds by the clock", "Puzzles", "One thread", "Two threads", "Gain"]
    print_table(header, starmap(row, races))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--skfr", type=Path, metavar="PROGRAM", help="a built skfr")
    parser.add_argument("--steps", type=Path, metavar="FILE", help="puzzles to explain")
    parser.add_argument("--hardest", type=Path, metavar="FILE", help="puzzles without ratings")
    parser.add_argument(
        "--every", type=int, default=15, metavar="N", help="take every Nth of those"
    )
    parser.add_argument("--explainer", type=Path, metavar="JAR", help="a built SukakuExplainer")
    parser.add_argument("--people", type=Path, metavar="FILE", help="puzzles with solving times")
    parser.add_argument("--limit", type=int, metavar="N", help="take N puzzles from each file")
    arguments = parser.parse_args()
    print_table(HEADER, (file_row(path, arguments.limit) for path in arguments.files))
    if arguments.people:
        people(arguments.people)
    puzzles, _ = read(arguments.files[0], arguments.limit)
    if arguments.explainer:
        race(puzzles, "SukakuExplainer", partial(explainer, arguments.explainer), rounds=1)
    if arguments.skfr:
        race(puzzles, "skfr", partial(skfr, arguments.skfr), rounds=3)
    scaling(puzzles)
    if arguments.steps:
        explaining(unrated(arguments.steps)[: arguments.limit or EXPLAINED])
    making()
    if arguments.hardest:
        race_hardest(arguments.hardest, arguments.every, arguments.skfr)


if __name__ == "__main__":
    main()
