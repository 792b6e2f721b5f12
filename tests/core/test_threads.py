import threading
import time
from itertools import count, islice

import pytest

from gridproof.core.deadline import Deadline
from gridproof.core.threads import map_in_order


@pytest.mark.parametrize("threads", [1, 4])
def test_results_keep_their_order_and_endless_input_is_read_only_a_little_ahead(threads):
    def slow_if_even(number):
        time.sleep(0.002 * (number % 2 == 0))
        return number

    items = count()
    results = map_in_order(slow_if_even, items, threads, Deadline())
    assert list(islice(results, 30)) == list(range(30))
    assert next(items) <= 30 + 2 * threads


def test_an_error_stops_the_other_searches():
    deadline = Deadline()

    def fail_or_search_for_ever(number):
        while number:
            deadline.check()
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        list(map_in_order(fail_or_search_for_ever, range(9), 3, deadline))


@pytest.mark.parametrize("started", [0, 1])
@pytest.mark.parametrize("command", ["star count --points 14", "sudoku generate -n 99999 --seed 1"])
def test_a_thread_that_cannot_start_leaves_the_answer_unknown(cli, monkeypatch, command, started):
    start, tries = threading.Thread.start, count()

    def start_or_refuse(thread):
        if next(tries) >= started:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_or_refuse)
    status, out, err = cli(*command.split(), "--threads", 16)
    assert status == 3
    assert "cannot start another thread" in out + err
