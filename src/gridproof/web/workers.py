"""Searches run in processes: they cannot hold the server's GIL, and can be ended at any moment."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from gridproof.core.deadline import Deadline
from gridproof.core.errors import InputError
from gridproof.core.processes import Helper
from gridproof.web.question import Question, answer

MOST_SEARCHES = 8  # at a time; the others wait, and their waiting counts against their limit


class Workers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(MOST_SEARCHES)
        self._idle: list[Helper] = []

    async def answer(self, question: Question) -> str:
        """Cancelling this ends the search."""
        deadline = Deadline(question.time_limit)
        try:
            return await asyncio.wrap_future(self._threads.submit(self._run, question, deadline))
        finally:
            deadline.cancel()

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        while self._idle:
            self._idle.pop().close()

    def _run(self, question: Question, deadline: Deadline) -> str:
        deadline.check()
        helper = self._take_helper()
        try:
            record = helper.run(answer, question, deadline)
        except InputError:
            self._idle.append(helper)
            raise
        except BaseException:
            helper.close()
            raise
        self._idle.append(helper)
        return record

    def _take_helper(self) -> Helper:
        try:
            return self._idle.pop()
        except IndexError:
            return Helper()
