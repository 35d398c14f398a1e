"""The parts of one server process, wired together, and its background work."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from harmonies.bots import warm_up
from harmonies.server.runtime.background import Background
from harmonies.server.runtime.bot_turns import BotTurns
from harmonies.server.runtime.cache import MatchCache
from harmonies.server.runtime.commits import Commits
from harmonies.server.runtime.hints import Hints
from harmonies.server.runtime.jobs import JobRunner
from harmonies.server.runtime.polling import POLL_SECONDS, poll
from harmonies.server.runtime.presence import Presence
from harmonies.server.runtime.workers import Workers
from harmonies.server.settings import Settings
from harmonies.server.store.database import Database
from harmonies.server.store.games import GameStore
from harmonies.server.store.jobs import JobStore
from harmonies.server.store.presence import PresenceStore

_RENEWALS_PER_LEASE = 4
_WARM_UP_DELAY = 0.5


class Services:
    def __init__(self, settings: Settings, database: Database, share_url: str | None) -> None:
        self.settings = settings
        self.limits = settings.limits
        self.database = database
        self.share_url = share_url
        self.games = GameStore(database)
        self.cache = MatchCache(self.games, settings.cached_games)
        self.commits = Commits(self.games, self.cache, settings.lease_seconds, self._start_bot)
        self.presence = Presence(PresenceStore(database), settings.lease_seconds)
        self._background = Background()
        self._workers = Workers(settings.bot_workers, niceness=2)
        self._bots = BotTurns(self.cache, self.commits, self.games, self._workers, self._background, settings)
        self.hints = Hints(self._workers, settings.bot_workers)
        self.jobs = JobStore(database)
        self._job_worker = Workers(1, niceness=10)
        self._job_runner = JobRunner(self.jobs, self.cache, self._job_worker, settings.lease_seconds)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        background, renew_seconds = self._background, self.settings.lease_seconds / _RENEWALS_PER_LEASE
        background.once(partial(self.database.listen, self._refresh))
        background.every(POLL_SECONDS, partial(poll, self.cache, self.games))
        background.every(self.presence.renew_seconds, self.presence.renew)
        background.every(renew_seconds, self._bots.tend_leases)
        background.every(renew_seconds, self._job_runner.run_waiting)
        if self.settings.warm_up:
            background.once(self._warm_up)
        try:
            yield
        finally:
            await background.stop()
            self._workers.close()
            self._job_worker.close()
            self.database.close()

    def run_jobs(self) -> None:
        self._background.once(self._job_runner.run_waiting)

    def _start_bot(self, game_id: str) -> None:
        self._bots.start(game_id)

    def _refresh(self, game_id: str) -> None:
        self._background.once(partial(self.cache.refresh, game_id))

    async def _warm_up(self) -> None:
        """Compile or load the bots while the first page loads, not at their first turn."""
        await asyncio.sleep(_WARM_UP_DELAY)
        await self._workers.run(warm_up)
