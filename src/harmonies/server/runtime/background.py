"""Background tasks that outlive their own failures."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from harmonies.match.errors import Refused

_log = logging.getLogger(__name__)


async def _attempt(work: Callable[[], Awaitable[object]]) -> None:
    try:
        await work()
    except Refused as refusal:  # The database is away, which it has logged; leases and polling make up for it.
        _log.debug("Background work was refused: %s", refusal.code)
    except Exception:
        _log.exception("Background work failed.")


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def once(self, work: Callable[[], Awaitable[object]]) -> None:
        self._start(_attempt(work))

    def every(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                await _attempt(work)
                await asyncio.sleep(seconds)

        self._start(repeat())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, coroutine: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
