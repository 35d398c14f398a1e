"""Long computations: reviews, and master's daily result.

Each process works on one at a time, in a worker of its own at low priority, so that live games never wait for them.
"""

import asyncio
import time
from contextlib import suppress
from datetime import date

from harmonies.match.bot_play import masters_result
from harmonies.match.daily import daily_game
from harmonies.match.errors import Refused
from harmonies.server.runtime import worker_tasks
from harmonies.server.runtime.cache import MatchCache
from harmonies.server.runtime.workers import Workers
from harmonies.server.store.jobs import Job, JobStore

REVIEW = "review"
DAILY = "daily"

_REPORTS_PER_LEASE = 10


class JobRunner:
    def __init__(self, store: JobStore, cache: MatchCache, worker: Workers, lease_seconds: float) -> None:
        self._store = store
        self._cache = cache
        self._worker = worker
        self._lease_seconds = lease_seconds
        self._is_busy = False

    async def run_waiting(self) -> None:
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while job := await self._store.claim(time.time() + self._lease_seconds):
                await self._run(job)
        finally:
            self._is_busy = False

    async def _run(self, job: Job) -> None:
        computing = asyncio.create_task(self._compute(job))
        try:
            while not (await asyncio.wait([computing], timeout=self._lease_seconds / _REPORTS_PER_LEASE))[0]:
                with suppress(Refused):
                    await self._store.renew(job, time.time() + self._lease_seconds, self._worker.progress)
        finally:
            computing.cancel()
        if computing.exception():  # Or it would fail again at the head of the queue, for ever. It can be asked anew.
            await self._store.drop(job)
        await self._store.finish(job, computing.result())

    async def _compute(self, job: Job) -> object:
        if job.kind == DAILY:
            return await self._worker.run(masters_result, daily_game(date.fromisoformat(job.subject), time.time()))
        match = (await self._cache.read(job.subject)).match
        return await self._worker.run(worker_tasks.review, match.game)
