"""Hints, worked out beside the bots without ever taking their last worker."""

import asyncio
from concurrent.futures.process import BrokenProcessPool

from harmonies.bots.coach import Advice, hint
from harmonies.engine.view import View
from harmonies.server.errors import ServerRefused
from harmonies.server.runtime.workers import Workers

_MOST_WAITING = 20


class Hints:
    def __init__(self, workers: Workers, worker_count: int) -> None:
        self._workers = workers
        self._turnstile = asyncio.Semaphore(max(1, worker_count - 1))
        self._waiting = 0

    async def advise(self, view: View) -> list[Advice]:
        if self._waiting >= _MOST_WAITING:
            raise ServerRefused("queue_full")
        self._waiting += 1
        try:
            async with self._turnstile:
                return await self._workers.run(hint, view)
        except BrokenProcessPool as error:
            raise ServerRefused("coach_unavailable") from error
        finally:
            self._waiting -= 1
