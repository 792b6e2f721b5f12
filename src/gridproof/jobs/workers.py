"""Where parts are counted: on our own threads, or on the caller's executor.

Leaving the context of some workers abandons the parts that they still have.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import NamedTuple

from gridproof.core.deadline import Deadline, SubDeadline
from gridproof.core.threads import thread_pool
from gridproof.jobs.job import Job, Part

DEFAULT_IN_FLIGHT = 256  # an Executor does not tell how many workers it has


class Workers(NamedTuple):
    submit: Callable[[Part, int | None], Future[int]]
    max_in_flight: int  # how many parts to hand out at a time


@contextmanager
def on_threads(job: Job, deadline: Deadline, threads: int) -> Iterator[Workers]:
    with (
        thread_pool(threads) as pool,
        on_executor(job, deadline, pool, 4 * threads) as workers,
    ):
        yield workers


@contextmanager
def on_executor(
    job: Job, deadline: Deadline, executor: Executor, max_in_flight: int = DEFAULT_IN_FLIGHT
) -> Iterator[Workers]:
    shared = SubDeadline(deadline)
    futures: list[Future[int]] = []

    def submit(part: Part, limit: int | None) -> Future[int]:
        futures.append(executor.submit(job.count, part, limit, shared))
        return futures[-1]

    try:
        yield Workers(submit, max_in_flight)
    finally:
        shared.cancel()
        for future in futures:
            future.cancel()
