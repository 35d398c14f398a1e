"""The parts of one server process, wired together, and its background work."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from harmonies.bots import warm_up
from harmonies.server.bot_turns import BotTurns
from harmonies.server.chores import Chores
from harmonies.server.hall import POLL_SECONDS, Hall
from harmonies.server.hints import Hints
from harmonies.server.jobs import JobRunner
from harmonies.server.rates import Rates
from harmonies.server.roster import Roster
from harmonies.server.settings import Settings
from harmonies.server.store.database import Database
from harmonies.server.store.games import GameStore
from harmonies.server.store.jobs import JobStore
from harmonies.server.store.presence import PresenceStore
from harmonies.server.workers import Workers

_RENEWALS_PER_LEASE = 4
_WARM_UP_DELAY = 0.5


class Services:
    def __init__(self, settings: Settings, database: Database, share_url: str | None) -> None:
        self.settings = settings
        self.limits = settings.limits
        self.database = database
        self.share_url = share_url
        self.rates = Rates(settings.limits)
        self.games = GameStore(database)
        self.hall = Hall(self.games, settings, self._start_bot)
        self.roster = Roster(PresenceStore(database), settings.lease_seconds)
        self._chores = Chores()
        self._workers = Workers(settings.bot_workers, niceness=2)
        self._bots = BotTurns(self.hall, self.games, self._workers, self._chores, settings)
        self.hints = Hints(self._workers, settings.bot_workers)
        self.jobs = JobStore(database)
        self._job_worker = Workers(1, niceness=10)
        self._job_runner = JobRunner(self.jobs, self.hall, self._job_worker, settings.lease_seconds)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores, renew_seconds = self._chores, self.settings.lease_seconds / _RENEWALS_PER_LEASE
        chores.once(partial(self.database.listen, self._refresh))
        chores.every(POLL_SECONDS, self.hall.poll)
        chores.every(self.roster.renew_seconds, self.roster.renew)
        chores.every(renew_seconds, self._bots.tend_leases)
        chores.every(renew_seconds, self._job_runner.run_waiting)
        if self.settings.warm_up:
            chores.once(self._warm_up)
        try:
            yield
        finally:
            await chores.stop()
            self._workers.close()
            self._job_worker.close()
            self.database.close()

    def run_jobs(self) -> None:
        self._chores.once(self._job_runner.run_waiting)

    def _start_bot(self, game_id: str) -> None:
        self._bots.start(game_id)

    def _refresh(self, game_id: str) -> None:
        self._chores.once(partial(self.hall.refresh, game_id))

    async def _warm_up(self) -> None:
        """Compile or load the bots while the first page loads, not at their first turn."""
        await asyncio.sleep(_WARM_UP_DELAY)
        await self._workers.run(warm_up)
