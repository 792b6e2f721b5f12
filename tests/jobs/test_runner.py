import multiprocessing
import os
import pty
import re
import select
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from gridproof import InputError, cover, star, tiling
from gridproof.core.deadline import Deadline
from gridproof.jobs.runner import run
from tests.cover.problems import queens
from tests.jobs.toys import PARTS, TOTAL, Toy


def next_output(screen):
    assert select.select([screen], [], [], 60)[0], "the command hangs"
    return screen.read(4096)


def test_a_quick_count_is_not_split(tmp_path):
    class Quick(Toy):
        def count(self, part, limit, deadline):
            return 7

    assert run(Quick(tmp_path), None, Deadline(), threads=4) == 7


@pytest.mark.parametrize("threads", [1, 3, None])
def test_a_slow_count_is_split_and_reports_its_progress(tmp_path, threads):
    job, reports = Toy(tmp_path, held=[0]), []

    def report(progress):
        reports.append(progress)
        job.release()

    assert run(job, None, Deadline(), threads=threads, progress=report) == TOTAL
    assert reports[0] == (0, PARTS, 0, None)
    assert reports[-1] == (PARTS, PARTS, TOTAL, 0)


def test_a_limit_ends_the_parts_that_still_run(tmp_path):
    job = Toy(tmp_path, held=[0])
    assert run(job, 3000, Deadline(), threads=2) == 3000
    assert sorted(job.notes("ended")) == sorted(job.notes("began"))


def test_the_time_limit_frees_the_callers_executor(tmp_path):
    with ThreadPoolExecutor(1) as pool:
        with pytest.raises(TimeoutError, match=r"time limit of 0\.05 s"):
            run(Toy(tmp_path, held=range(PARTS)), None, Deadline(0.05), executor=pool)
        assert run(Toy(tmp_path), None, Deadline(60), executor=pool) == TOTAL


def test_ctrl_c_never_strikes_inside_an_executor(tmp_path):
    class Interrupted(ThreadPoolExecutor):
        def submit(self, *arguments):
            signal.raise_signal(signal.SIGINT)
            submitted.append(arguments)
            return super().submit(*arguments)

    submitted = []
    with Interrupted(1) as pool, pytest.raises(KeyboardInterrupt):
        run(Toy(tmp_path, held=range(PARTS)), None, Deadline(), executor=pool)
    assert len(submitted) == PARTS


def test_a_parts_error_reaches_the_caller(tmp_path):
    with ThreadPoolExecutor(2) as pool, pytest.raises(FileNotFoundError):
        run(Toy(tmp_path / "missing"), None, Deadline(), executor=pool)


def test_every_kind_of_count_runs_on_processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert cover.count(queens(8), executor=pool, time_limit=600) == 92
        assert star.count(star.Star.empty(7), distinct=True, executor=pool) == 72
        assert tiling.count(tiling.Puzzle("3x20", "pentominoes"), executor=pool) == 8


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"limit": 0}, "the limit must be a whole number of at least 1"),
        ({"threads": 0}, "threads must be a whole number"),
        ({"threads": 2, "scheduler": "tcp://127.0.0.1:1"}, "either threads or scheduler"),
        ({"executor": 4}, "executor must be a concurrent.futures.Executor"),
        ({"scheduler": " "}, "expected a scheduler such as"),
        ({"progress": True}, "progress must be a function"),
        ({"state": 3}, "state must be the path of a file"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(InputError, match=message):
        cover.count(queens(4), **options)


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(TypeError, match="'thread'"):
        cover.count(queens(4), thread=1)


def test_a_terminal_shows_progress_until_ctrl_c(launch, queens_file):
    screen, terminal = pty.openpty()
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "100"}
    process = launch("cover", "count", queens_file(17), "--threads", 1, stderr=terminal, env=env)
    os.close(terminal)
    with open(screen, "rb", buffering=0) as output:
        shown = b""
        while not re.search(rb"counting.* [1-9]\d*/\d+ parts, \d+:\d\d:\d\d left", shown):
            shown += next_output(output)
        process.send_signal(signal.SIGINT)
        while b"gridproof: interrupted" not in shown:
            shown += next_output(output)
        assert (process.wait(), process.stdout.read()) == (130, "")
    assert shown.rindex(b"\x1b[?25h") > shown.rindex(b"\x1b[?25l"), "the cursor stays hidden"
