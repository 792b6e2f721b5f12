"""A real Dask scheduler, with worker processes, on loopback."""

import logging
import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from gridproof import InputError, star, tiling
from gridproof.core.deadline import Deadline
from gridproof.jobs import cluster as on_dask
from gridproof.jobs.runner import run
from tests.jobs.toys import PARTS, TOTAL, Toy, wait_for

LOOPBACK = "127.0.0.1"
ANY_PORT = f"{LOOPBACK}:0"


@contextmanager
def scheduler():
    from distributed import LocalCluster

    with LocalCluster(n_workers=0, host=LOOPBACK, dashboard_address=ANY_PORT) as cluster:
        yield cluster


@contextmanager
def worker(cluster, folder, root):
    options = f"--no-nanny --nthreads 1 --host {LOOPBACK} --dashboard-address {ANY_PORT}"
    command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
    command += [*options.split(), "--no-dashboard", "--local-directory", folder]
    with subprocess.Popen(command, env={**os.environ, "PYTHONPATH": str(root)}) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(autouse=True)
def _restore_logging():
    """The commands turn it off."""
    yield
    logging.disable(logging.NOTSET)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, pytestconfig):
    """A scheduler with one lasting worker."""
    folder = tmp_path_factory.mktemp("worker")
    with scheduler() as cluster, worker(cluster, folder, pytestconfig.rootpath):
        wait_for(lambda: cluster.scheduler.workers)
        yield cluster


def test_the_parts_of_a_killed_worker_go_to_another(cluster, tmp_path, pytestconfig):
    job = Toy(tmp_path, held=range(PARTS))
    with worker(cluster, tmp_path, pytestconfig.rootpath) as doomed, ThreadPoolExecutor() as pool:
        wait_for(lambda: len(cluster.scheduler.workers) == 2)
        total = pool.submit(run, job, None, Deadline(150), scheduler=cluster.scheduler_address)
        wait_for(lambda: any(pid == doomed.pid for _, pid in job.notes("began")))
        doomed.kill()
        doomed.wait()
        job.release()
        assert total.result() == TOTAL
    # If the worker also held the job itself, Dask begins other running parts anew too.
    elsewhere = {part for part, pid in job.notes("began") if pid != doomed.pid}
    assert elsewhere == set(range(PARTS))


def test_a_count_killed_halfway_finishes(cluster, cli, launch, queens_file, saved, tmp_path):
    path = tmp_path / "count.state"
    command = ["cover", "count", queens_file(15), "--state", path]
    command += ["--scheduler", cluster.scheduler_address]
    process = launch(*command)
    wait_for(lambda: saved(path))
    process.kill()
    process.wait()
    halfway = saved(path)
    assert cli(*command)[:2] == (0, "2279184\n")
    assert len(saved(path)) > len(halfway)
    assert saved(path)[: len(halfway)] == halfway


def test_stars_and_tilings_count_there_too(cluster):
    address = cluster.scheduler_address
    assert star.count(star.Star.empty(6), distinct=True, scheduler=address) == 80
    dominoes = tiling.Puzzle("6x6", "dominoes:any")
    assert tiling.count(dominoes, scheduler=address) == 6728


def test_a_count_that_is_given_up_frees_the_workers(cluster, tmp_path):
    job, deadline = Toy(tmp_path, held=range(PARTS)), Deadline(150)

    def give_up(_):
        if job.notes("began"):
            deadline.cancel()

    with pytest.raises(TimeoutError, match="cancelled"):
        run(job, None, deadline, scheduler=cluster.scheduler_address, progress=give_up)
    wait_for(lambda: not cluster.scheduler.tasks and job.notes("ended") == job.notes("began"))


def test_a_lost_scheduler_leaves_the_count_unknown(tmp_path):
    with scheduler() as cluster, pytest.raises(TimeoutError, match="lost the Dask scheduler"):
        run(
            Toy(tmp_path),
            None,
            Deadline(150),
            scheduler=cluster.scheduler_address,
            progress=lambda _: cluster.close(),
        )


def test_an_address_where_no_scheduler_listens(tmp_path, monkeypatch):
    monkeypatch.setattr(on_dask, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        with pytest.raises(InputError, match="cannot reach a Dask scheduler at"):
            run(Toy(tmp_path), None, Deadline(), scheduler=f"{LOOPBACK}:{deaf.getsockname()[1]}")


@contextmanager
def pausable(cluster):
    """A function that holds the scheduler's event loop still until the context is left."""
    resumed = threading.Event()
    try:
        yield lambda *_: cluster.loop.add_callback(resumed.wait, 120)
    finally:
        resumed.set()


def test_a_port_that_never_answers_the_handshake(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(on_dask, "CONNECT_SECONDS", 0.2)
    dashboard = f"{LOOPBACK}:{cluster.scheduler.http_server.port}"
    with pytest.raises(InputError, match="cannot reach a Dask scheduler at"):
        run(Toy(tmp_path), None, Deadline(), scheduler=dashboard)


def test_the_time_limit_holds_at_a_paused_scheduler(tmp_path):
    with scheduler() as cluster, pausable(cluster) as pause:
        pause()
        with pytest.raises(TimeoutError, match="time limit"):
            run(Toy(tmp_path), None, Deadline(0.2), scheduler=cluster.scheduler_address)


def test_a_count_can_be_stopped_after_its_scheduler_pauses(tmp_path):
    deadline = Deadline(150)
    with scheduler() as cluster, pausable(cluster) as pause:
        steps = iter([pause, deadline.cancel])
        options = {"scheduler": cluster.scheduler_address, "progress": lambda _: next(steps)()}
        with pytest.raises(TimeoutError, match="cancelled"):
            run(Toy(tmp_path), None, deadline, **options)


def test_tls_without_certificates(cluster, tmp_path):
    address = cluster.scheduler_address.replace("tcp:", "tls:")
    with pytest.raises(InputError, match="TLS needs certificates"):
        run(Toy(tmp_path), None, Deadline(), scheduler=address)


def test_a_missing_dask_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = cli("cover", "count", "--scheduler", ANY_PORT, stdin="a\na")
    assert status == 2
    assert "pip install '.[cluster]'" in err
