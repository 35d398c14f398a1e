"""One thread that commits writes in groups. A commit costs much the same whether it holds one write or ten."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from harmonies.server.store.database import Work

_LONGEST_WAIT = 0.025
"""A write waits for company if recent ones had some, for this long at most. A lone writer does not wait."""

_Write = tuple[Work[Any], asyncio.Future[Any]]


def _settle(group: Sequence[_Write], values: Sequence[Any] | Exception) -> None:
    for number, (_, result) in enumerate(group):
        if result.done():
            continue
        if isinstance(values, Exception):
            result.set_exception(values)
        else:
            result.set_result(values[number])


class GroupCommit:
    def __init__(self, commit: Callable[[Sequence[Work[Any]]], list[Any]], after_commit: Callable[[], None]) -> None:
        """Both are called on the thread. `after_commit` runs once the writers have been answered."""
        self._commit = commit
        self._after_commit = after_commit
        self._queue: SimpleQueue[_Write | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work[Any]) -> asyncio.Future[Any]:
        result = asyncio.get_running_loop().create_future()
        self._queue.put((work, result))
        return result

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        company = 0.0  # How many writes joined the first of a group, on average of late.
        while first := self._queue.get():
            if company > 0.05:
                time.sleep(_LONGEST_WAIT * min(1.0, company))
            taken = [first, *(self._queue.get() for _ in range(self._queue.qsize()))]
            if group := [write for write in taken if write and not write[1].done()]:
                self._write(group)
            if None in taken:
                return
            company += (len(taken) - 1 - company) / 8

    def _write(self, group: Sequence[_Write]) -> None:
        values: list[Any] | Exception
        try:
            values = self._commit([work for work, _ in group])
        except Exception as error:
            values = error
        with suppress(RuntimeError):  # The event loop has closed.
            group[0][1].get_loop().call_soon_threadsafe(_settle, group, values)
        if not isinstance(values, Exception):
            self._after_commit()
