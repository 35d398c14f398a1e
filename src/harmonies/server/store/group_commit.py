"""One thread that commits writes in groups. A commit costs much the same whether it holds one write or ten."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from harmonies.server.store.database import Work

_GATHER_SECONDS = 0.01
"""While writes keep overlapping, commits begin this far apart. A lone writer never waits."""
_CROWDED_SECONDS = 0.25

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
        began = crowded_until = 0.0
        while first := self._queue.get():
            if began < crowded_until:
                time.sleep(max(0.0, began + _GATHER_SECONDS - time.monotonic()))
            taken = [first, *(self._queue.get() for _ in range(self._queue.qsize()))]
            began = time.monotonic()
            if group := [write for write in taken if write and not write[1].done()]:
                self._write(group)
            if None in taken:
                return
            if len(taken) > 1:
                crowded_until = began + _CROWDED_SECONDS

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
