"""CaDiCaL under our control: deadlines, Ctrl-C, threads, and its trace."""

import ctypes
import os
import platform
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from gridproof.core import learned_proof, learning
from gridproof.core.deadline import Deadline
from gridproof.verify import lrat


def pigeons(holes):
    """One pigeon too many. For a dozen holes, clause learning takes hours."""
    places = [range(n * holes + 1, (n + 1) * holes + 1) for n in range(holes + 1)]
    clashes = (pair for hole in zip(*places, strict=True) for pair in combinations(hole, 2))
    return [*map(list, places), *((-a, -b) for a, b in clashes)]


def check(lines, clauses):
    proof = {"encoding": 1, "lrat": lines}
    lrat.check_no_model({"proof": proof}, lambda _, formula: formula.add(clauses))


def after_first_slice(monkeypatch, action):
    solve = learning.pysolvers.cadical300_solve_lim
    calls = []

    def watched(*arguments):
        calls.append(solve(*arguments))
        action()
        return calls[-1]

    monkeypatch.setattr(learning.pysolvers, "cadical300_solve_lim", watched)
    return calls


def test_the_deadline_ends_it_after_one_slice(monkeypatch):
    deadline = Deadline()
    slices = after_first_slice(monkeypatch, deadline.cancel)
    with pytest.raises(TimeoutError):
        learned_proof.refute(pigeons(14), deadline)
    assert len(slices) == 1


def test_the_budget_of_conflicts_ends_it(monkeypatch):
    slices = after_first_slice(monkeypatch, object)
    with pytest.raises(learned_proof.StalledError):
        learned_proof.refute(pigeons(14), Deadline(), conflicts=2 * learning.SLICE)
    assert len(slices) == 2


def test_ctrl_c_is_python_s_own():
    """The signal comes while CaDiCaL runs, which is nearly all of the time."""
    search, deadline = learning.Search(pigeons(14), 0, 1), Deadline(60)
    assert search.run(1, deadline) is None
    script = f"import os; os.kill({os.getpid()}, {int(signal.SIGINT)})"
    with pytest.raises(KeyboardInterrupt), subprocess.Popen([sys.executable, "-S", "-c", script]):
        search.run(10**9, deadline)


def test_threads_give_the_same_proofs():
    clauses = pigeons(6)
    alone = learned_proof.refute(clauses, Deadline())
    check(alone, clauses)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(learned_proof.refute, [clauses] * 4, [Deadline()] * 4)) == [alone] * 4


@pytest.mark.parametrize(
    "clauses",
    [
        [[1], []],
        [[1], [-1], [2]],
        [[1, 1], [2, -2], [-1, 2, 3], [-1, -2, 3], [1, 4], [-3, -1, 4, 4], [-4, -3]],
    ],
)
def test_clauses_that_are_simplified_as_they_come_keep_their_numbers(clauses):
    check(learned_proof.refute(clauses, Deadline()), clauses)


@pytest.mark.parametrize("limit", ["MAX_TRACE", "MAX_CHARACTERS"])
def test_a_proof_past_a_limit_is_left_out(limit, monkeypatch):
    monkeypatch.setattr(learned_proof, limit, 1000)
    assert learned_proof.refute(pigeons(7), Deadline()) is None


def test_a_search_with_too_many_clauses_leaves_its_turns_to_the_other(monkeypatch):
    assert learning.Search(pigeons(2), 0, 1).run(10**6, Deadline()) == []
    monkeypatch.setattr(learning, "MAX_CLAUSES", 8)
    search = learning.Search(pigeons(2), 0, 1)
    assert [search.run(10**6, Deadline()) for _ in range(2)] == [None, None]


def test_a_trace_that_was_cut_short_is_no_proof():
    with pytest.raises(OSError, match="cut short"):
        learned_proof._trimmed([b"3 1 0 1 2 0\n", b"4 0 3 "], [[1, 2], [1, -2]], Deadline())


def test_easy_questions_do_not_load_it():
    script = """
import sys
from gridproof import cover, sudoku, tiling
sudoku.solve("12345678.........9" + "." * 63, proof=True)
sudoku.solve(sudoku.Board("123.3...........", rules=["diagonal"]), proof=True)
sudoku.solve(sudoku.Board("." * 81, rules=["anti-knight", "cage 10 r1c1 r1c2"]))
cover.solve(cover.Problem([["a"]]), proof=True)
tiling.solve(tiling.Puzzle("6x10", "pentominoes"))
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "gridproof.cover" in loaded
    assert "pysolvers" not in loaded


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc lists its streams")
def test_a_proof_leaves_no_stream_open():
    newest = ctypes.c_void_p.in_dll(ctypes.CDLL(None), "_IO_list_all")
    before = newest.value, os.listdir("/proc/self/fd")
    assert learned_proof.refute([[1, 2], [1, -2], [-1, 2], [-1, -2]], Deadline())
    assert (newest.value, os.listdir("/proc/self/fd")) == before
