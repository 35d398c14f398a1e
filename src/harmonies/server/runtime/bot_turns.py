"""Playing the bots' turns.

A lease keeps processes from thinking about the same turn, and lets one take over from another that died. That a turn
is played only once doesn't rest on it: the whole turn is one write, which names the version that it was planned at.
"""

import asyncio
import time
from functools import partial

from harmonies.match import bot_play, commands
from harmonies.match.state import Match
from harmonies.server.runtime.background import Background
from harmonies.server.runtime.cache import MatchCache
from harmonies.server.runtime.commits import Commits
from harmonies.server.runtime.workers import Workers
from harmonies.server.settings import Settings
from harmonies.server.store.games import GameStore

_TURNS_PER_WORKER = 8
"""A process with more turns than this waiting leaves those of dead processes to others."""


class BotTurns:
    def __init__(
        self,
        cache: MatchCache,
        commits: Commits,
        store: GameStore,
        workers: Workers,
        background: Background,
        settings: Settings,
    ) -> None:
        self._cache = cache
        self._commits = commits
        self._store = store
        self._workers = workers
        self._background = background
        self._settings = settings
        self._playing: set[str] = set()
        # Matches of bots alone think one at a time, so that however many there are, people hardly wait for them.
        self._unattended: set[str] = set()
        self._unattended_turn = asyncio.Lock()

    def start(self, game_id: str) -> None:
        """Play a game that this process has leased, until a person is to move."""
        if game_id not in self._playing:
            self._playing.add(game_id)
            self._background.once(partial(self._play, game_id))

    async def tend_leases(self) -> None:
        until = time.time() + self._settings.lease_seconds
        if self._playing:
            await self._store.renew_bot_turns(list(self._playing), until)
        room = _TURNS_PER_WORKER * self._settings.bot_workers - len(self._playing - self._unattended)
        if room > 0:
            for game_id in await self._store.claim_bot_turns(room, until):
                self.start(game_id)

    async def _play(self, game_id: str) -> None:
        try:
            match = (await self._cache.read(game_id)).match
            while level := match.bot_to_move:
                match = await self._commit(match, await self._plan(match, level))
        finally:
            self._playing.discard(game_id)
            self._unattended.discard(game_id)

    async def _commit(self, planned: Match, plan: list[str]) -> Match:
        snapshot = await self._commits.change(
            planned.id, lambda now: commands.bot_turn(now.match, planned.version, plan), version=planned.version
        )
        return snapshot.match

    async def _plan(self, match: Match, level: str) -> list[str]:
        think = partial(self._workers.run, bot_play.plan_turn, level, match.id, match.game.view(match.to_move))
        if not all(seat.level for seat in match.seats):
            return await think()
        self._unattended.add(match.id)
        async with self._unattended_turn:
            return await think()
