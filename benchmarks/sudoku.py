"""The classic Sudoku kernels beside tdoku and NumPy.

    ./run python benchmarks/sudoku.py DATA --tdoku PATH

DATA is a folder with the lists named below. PATH is a shared library of tdoku's, built with the
same compiler, that exports TdokuSolverDpllTriadSimd.
"""

import ctypes
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from timing import best_times, print_table

from gridproof import sudoku
from gridproof._native import LEVEL
from gridproof.core.threads import thread_count

Boards = NDArray[np.uint8]
Row = tuple[object, ...]

LISTS = "17_clue", "top1465", "hardest_11plus", "hardest_1106", "multiple"
PARTS = {"all": slice(None), "odd rows": slice(0, None, 2), "even rows": slice(1, None, 2)}
ROUNDS = 7
MICRO = 1e6


def load(folder: Path, name: str) -> Boards:
    cells = b"".join(board.cells for board in sudoku.read(folder / f"{name}.txt"))
    return np.frombuffer(cells, np.uint8).reshape(-1, 81)


def as_lines(boards: Boards) -> list[bytes]:
    return [bytes(row) for row in np.where(boards, boards + 48, 46).astype(np.uint8)]


class Tdoku:
    """Calls the peer once for each board. `idle` measures what ctypes itself costs."""

    def __init__(self, path: str, boards: Boards) -> None:
        self._solve = ctypes.PyDLL(path).TdokuSolverDpllTriadSimd
        self._nothing = ctypes.PyDLL(None).labs
        self._texts = as_lines(boards)
        self._rest = ctypes.c_size_t(2), 0, ctypes.create_string_buffer(82), (ctypes.c_size_t * 1)()

    def run(self) -> list[int]:
        return self._call(self._solve)

    def solutions(self) -> list[bytes]:
        """It gives a solution only if it is asked for no more than one."""
        _, configuration, solution, guesses = self._rest
        found = []
        for text in self._texts:
            self._solve(text, ctypes.c_size_t(1), configuration, solution, guesses)
            found.append(solution.value)
        return found

    def idle(self) -> list[int]:
        return self._call(self._nothing)

    def _call(self, function: Callable[..., int]) -> list[int]:
        limit, configuration, solution, guesses = self._rest
        return [function(text, limit, configuration, solution, guesses) for text in self._texts]


def solving(folder: Path, peer: str) -> Iterator[Row]:
    for name, (part, rows) in product(LISTS, PARTS.items()):
        boards = load(folder, name)[rows].copy()
        tdoku = Tdoku(peer, boards)
        solve = partial(sudoku.solve_many, boards, limit=2, threads=1)
        solutions, counts = solve()
        assert counts.tolist() == tdoku.run()
        assert name == "multiple" or as_lines(solutions) == tdoku.solutions()
        times = best_times(solve, tdoku.run, tdoku.idle, rounds=ROUNDS)
        ours, gross, idle = (MICRO * seconds / len(boards) for seconds in times)
        yield name, part, ours, gross - idle, (gross - idle) / ours


def solve_each(texts: list[str]) -> None:
    for text in texts:
        sudoku.solve(text)


def solve_and_spell_each(texts: list[str]) -> None:
    for text in texts:
        str(sudoku.solve(text).solution)


def calling(folder: Path, peer: str) -> Iterator[Row]:
    """One call for each puzzle, in a Python loop. Here tdoku's time includes that of ctypes."""
    for name, (part, rows) in product(("17_clue", "hardest_1106"), PARTS.items()):
        boards = load(folder, name)[rows]
        tdoku = Tdoku(peer, boards)
        texts = [line.decode() for line in as_lines(boards)]
        assert [str(sudoku.solve(text).solution).encode() for text in texts] == tdoku.solutions()
        loops = partial(solve_each, texts), partial(solve_and_spell_each, texts), tdoku.run
        ours, spelled, theirs = (MICRO * t / len(texts) for t in best_times(*loops, rounds=ROUNDS))
        yield name, part, ours, theirs, theirs / ours, spelled, theirs / spelled


def making(folder: Path, peer: str, n: int = 10_000) -> Iterator[Row]:
    yardstick = load(folder, "17_clue")
    tdoku = Tdoku(peer, yardstick)
    puzzles = list(sudoku.generate(n, seed=1))
    work = {
        "generate, minimal": lambda: deque(sudoku.generate(n, seed=1, threads=1), 0),
        "canonical, minimal puzzles": lambda: [sudoku.canonical(p.board) for p in puzzles],
        "canonical, full grids": lambda: [sudoku.canonical(p.solution) for p in puzzles],
    }
    for name, call in work.items():
        ours, gross, idle = best_times(call, tdoku.run, tdoku.idle)
        yield name, MICRO * ours / n, ours / n / ((gross - idle) / len(yardstick))


def choosing(seeds: int = 5) -> Iterator[Row]:
    requests = [f"-n 10 --level {level}" for level in sudoku.LEVELS]
    for flags in [*requests, "--size 16", "--size 16 --diagonal", "--size 25"]:
        command = [sys.executable, "-m", "gridproof", "sudoku", "generate", *flags.split()]
        runs = [
            partial(subprocess.run, [*command, f"--seed={seed}"], capture_output=True, check=True)
            for seed in range(seeds)
        ]
        times = best_times(*runs, rounds=1, clock=time.perf_counter)
        yield f"`{flags}`", float(np.median(times)), max(times)


def check_with_numpy(boards: Boards, chunk: int = 4096) -> NDArray[np.bool_]:
    """A unit has no repeat if its digits' bits add up to what they OR to. Chunks stay in cache."""
    valid = np.empty(len(boards), np.bool_)
    for start in range(0, len(boards), chunk):
        cells = np.ascontiguousarray(boards[start : start + chunk].T)
        bits = (np.left_shift(np.uint16(1), cells, dtype=np.uint16) >> 1).reshape(3, 3, 3, 3, -1)
        sound = True
        for axes in (2, 3), (0, 1), (1, 3):
            same = np.add.reduce(bits, axes, np.uint16) == np.bitwise_or.reduce(bits, axes)
            sound = sound & same.all((0, 1))
        valid[start : start + chunk] = sound
    return valid


def checking(folder: Path, n: int = 1_000_000) -> Iterator[Row]:
    boards = np.resize(load(folder, "17_clue"), (n, 81))
    boards[::2, 40] = 5
    check = partial(sudoku.check_many, boards, threads=1)
    assert np.array_equal(check(), check_with_numpy(boards))
    ours, numpy = best_times(check, partial(check_with_numpy, boards), rounds=ROUNDS)
    yield "a million boards", 1000 * ours, 1000 * numpy, numpy / ours


_SOLVE_ON_CUE = """
import sys, numpy
from gridproof.sudoku import solve_many
boards = numpy.frombuffer(sys.stdin.buffer.read(int(sys.argv[1])), "u1").reshape(-1, 81)
while sys.stdin.buffer.read(1):
    solve_many(boards, threads=1)
    print(flush=True)
"""


def scaling(folder: Path, name: str, n: int) -> Row:
    """The gain from every core: in threads, and in processes that already hold their shares."""
    boards = np.resize(load(folder, name), (n, 81))
    pipes = []
    for share in np.array_split(boards, thread_count(None)):
        command = [sys.executable, "-c", _SOLVE_ON_CUE, str(share.size)]
        worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert worker.stdin
        assert worker.stdout
        worker.stdin.write(share.tobytes())
        pipes.append((worker.stdin, worker.stdout))

    def in_processes() -> None:
        for cue, _ in pipes:
            cue.write(b"\n")
            cue.flush()
        for _, done in pipes:
            done.readline()

    alone, in_threads = (partial(sudoku.solve_many, boards, threads=t) for t in (1, None))
    times = best_times(alone, in_threads, in_processes, rounds=ROUNDS, clock=time.perf_counter)
    for cue, _ in pipes:
        cue.close()
    return name, times[0] / times[1], times[0] / times[2]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tdoku", required=True)
    parser.add_argument("--solving-only", action="store_true")
    arguments = parser.parse_args()
    data, peer = arguments.data, arguments.tdoku
    print(f"{LEVEL} kernels, {thread_count(None)} cores\n")
    race = ["Part", "gridproof, µs", "tdoku, µs", "Ratio"]
    print_table(["`solve_many`", *race], solving(data, peer))
    print_table(["`solve`", *race, "With `str(solution)`, µs", "Ratio"], calling(data, peer))
    if arguments.solving_only:
        return
    print_table(["Checking", "gridproof, ms", "NumPy, ms", "Ratio"], checking(data))
    gains = [scaling(data, "17_clue", 500_000), scaling(data, "hardest_11plus", 10_000)]
    print_table(["List", "Gain from threads", "Gain from processes"], gains)
    print_table(["Work", "µs each", "In tdoku's 17-clue puzzles"], making(data, peer))
    print_table(["`sudoku generate`", "Median, s", "Slowest, s"], choosing())


if __name__ == "__main__":
    main()
