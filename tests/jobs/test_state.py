import random
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from gridproof import InputError, cover, star, sudoku, tiling
from gridproof.core.deadline import Deadline
from gridproof.jobs.runner import run
from tests.cover.problems import queens
from tests.jobs.toys import PARTS, TOTAL, Toy, wait_for

HELD = range(8, PARTS)


class StoppedError(Exception):
    pass


@pytest.fixture
def state(tmp_path):
    """A state file in which all but the held parts of a toy are done."""

    def stop(progress):
        if progress.done == PARTS - len(HELD):
            raise StoppedError

    path = tmp_path / "count.state"
    with pytest.raises(StoppedError):
        run(Toy(tmp_path, HELD), None, Deadline(), threads=PARTS, state=path, progress=stop)
    (tmp_path / "began").unlink()
    return path


def resume(state, limit=None, **toy):
    return run(Toy(state.parent, **toy), limit, Deadline(), state=state)


def assert_refused(state, message, **toy):
    before = state.read_bytes(), sorted(state.parent.iterdir())
    with pytest.raises(InputError, match=message) as caught:
        resume(state, **toy)
    assert caught.value.source == str(state)
    assert (state.read_bytes(), sorted(state.parent.iterdir())) == before


def test_resuming_counts_no_part_twice(state):
    assert resume(state) == resume(state) == TOTAL
    assert sorted(part for part, _ in Toy(state.parent).notes("began")) == list(HELD)


def test_a_part_cut_short_by_a_limit_is_not_kept(state):
    assert resume(state, limit=260) == 260
    assert resume(state) == TOTAL


def test_two_runs_may_share_a_file(tmp_path, saved):
    path = tmp_path / "count.state"
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(resume, [path] * 4)) == [TOTAL] * 4
    assert len(saved(path)) == PARTS


def test_opening_a_file_keeps_the_locks_of_this_process(state):
    write = (
        "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    )
    resume(state)
    with closing(sqlite3.connect(state)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert resume(state) == TOTAL
        rival = subprocess.run([sys.executable, "-c", write, state], capture_output=True)
    assert b"database is locked" in rival.stderr


def test_a_commit_that_was_cut_off_is_rolled_back(state, tmp_path):
    """The header, written first, already counts pages that the file does not have."""
    crashed = tmp_path / "odd name?#%20.state"
    with closing(sqlite3.connect(state)) as database:
        database.execute("PRAGMA synchronous = OFF")  # so the journal is valid at once
        database.execute("UPDATE counts SET count = zeroblob(9000)")
        shutil.copy(f"{state}-journal", f"{crashed}-journal")
        size = state.stat().st_size
        database.commit()
    crashed.write_bytes(state.read_bytes()[:size])
    assert resume(crashed) == TOTAL


def test_an_empty_file_is_begun(tmp_path):
    (tmp_path / "count.state").touch()
    assert resume(tmp_path / "count.state") == TOTAL


def test_the_file_of_another_job_is_refused(state):
    assert_refused(state, "belongs to another count", name="another toy")


@pytest.mark.parametrize("other", ["2|a | x\na x:r\na x:r", "a | x\na x:r\na x:s", "a | x\na x:r"])
def test_any_change_to_a_cover_makes_it_another_job(tmp_path, other):
    path = tmp_path / "count.state"
    assert cover.count(cover.parse("a | x\na x:r\na x:r"), state=path) == 2
    assert cover.count(cover.parse("| renamed\nb | y\nb y:s\nb y:s"), state=path) == 2
    with pytest.raises(InputError, match="another count"):
        cover.count(cover.parse(other), state=path)


def test_a_file_that_is_not_ours_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("a b\na b\n")
    assert_refused(tmp_path / "notes.txt", "not a gridproof state file")
    with closing(sqlite3.connect(tmp_path / "other.db")) as database:
        database.execute("CREATE TABLE job (name)")
    assert_refused(tmp_path / "other.db", "not a gridproof state file")


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 2", "has format 2; this release reads format 1"),
        ("UPDATE counts SET count = '0x5' WHERE part = 2", "damaged"),
        ("UPDATE counts SET part = 11 WHERE part = 2", "damaged"),
        ("UPDATE counts SET count = NULL", "damaged"),
        ("UPDATE job SET parts = '[[0]]'", "damaged"),
        ("DELETE FROM job", "damaged"),
        ("DROP TABLE counts", "damaged"),
    ],
)
def test_an_edited_file_is_refused(state, statement, message):
    with closing(sqlite3.connect(state)) as database, database:
        database.execute(statement)
    assert_refused(state, message)


@pytest.mark.parametrize("size", [10, 100, 4096, -4096, -100])
def test_a_truncated_file_is_refused(state, size):
    state.write_bytes(state.read_bytes()[:size])
    assert_refused(state, "damaged")


def test_no_flipped_bit_changes_the_total(state):
    resume(state)
    whole, rng, refused = state.read_bytes(), random.Random(1), 0
    for place in rng.sample([place for place, byte in enumerate(whole) if byte], 300):
        damaged = bytearray(whole)
        damaged[place] ^= 1 << rng.randrange(8)
        state.write_bytes(damaged)
        with suppress(InputError):
            assert resume(state) == TOTAL
            continue
        assert state.read_bytes() == damaged
        refused += 1
    assert refused > 200


def test_a_place_that_cannot_hold_a_file(tmp_path):
    with pytest.raises(InputError, match="cannot keep state here"):
        resume(tmp_path / "missing" / "count.state")
    with pytest.raises(InputError, match="must be an ordinary file"):
        resume(tmp_path)


def test_the_same_command_resumes_after_kill_9(launch, queens_file, saved, tmp_path):
    path = tmp_path / "count.state"
    command = ["cover", "count", queens_file(15), "--threads", 1, "--state", path]
    process = launch(*command)
    wait_for(lambda: saved(path))
    process.kill()
    process.wait()
    halfway = saved(path)
    assert launch(*command).communicate() == ("2279184\n", "")
    assert len(saved(path)) > len(halfway)
    assert saved(path)[: len(halfway)] == halfway


CLASSIC = "48.9..657967.458...5.87649.548...9767.9564..8..6798.45.7.6895.48.4.5.7696954.7.8."
FROZEN = {
    "sudoku": (lambda **options: sudoku.count(CLASSIC, **options), 30),
    "variant": (lambda **options: sudoku.count("." * 16 + "; cage 3 r1c1 r1c2", **options), 48),
    "cover": (lambda **options: cover.count(queens(9), **options), 352),
    "star": (lambda **options: star.count(star.Star.empty(9), distinct=True, **options), 3014),
    "tiling": (
        lambda **options: tiling.count(tiling.Puzzle("3x3x3", "soma"), distinct=True, **options),
        240,
    ),
}


@pytest.mark.parametrize("kind", FROZEN)
def test_a_half_finished_file_of_format_1_resumes_in_every_release(tmp_path, kind):
    """These files are stored data: never make them anew."""
    (count, published), reports = FROZEN[kind], []
    path = shutil.copy(Path(__file__).parent / "format-1" / f"{kind}.state", tmp_path)
    assert count(state=path, progress=reports.append) == published
    assert reports[0].done == reports[0].parts // 2
    assert 0 < reports[0].solutions < reports[-1].solutions


def test_a_count_goes_on_while_another_program_reads_and_saves_later(state):
    def finish_reading(progress):
        if progress.done == PARTS:
            reader.close()

    reader = sqlite3.connect(state)
    reader.executescript("BEGIN; SELECT * FROM counts")
    toy = Toy(state.parent)
    assert run(toy, None, Deadline(), state=state, progress=finish_reading) == TOTAL
    with closing(sqlite3.connect(state)) as database:
        assert database.execute("SELECT count(*) FROM counts").fetchall() == [(PARTS,)]


def test_a_lock_that_outlasts_the_count_does_not_cost_the_answer(state, monkeypatch):
    monkeypatch.setattr("gridproof.jobs.state.PATIENCE", 0)
    with closing(sqlite3.connect(state)) as reader:
        reader.executescript("BEGIN; SELECT * FROM counts")
        with pytest.warns(UserWarning, match="the latest parts cannot be saved"):
            assert resume(state) == TOTAL
