"""Playing the bots' turns.

A lease keeps processes from thinking about the same turn, and lets one take over from another that died. That a turn
is played only once doesn't rest on it: the whole turn is one write, which names the version that it was planned at.
"""

import asyncio
import time
import zlib
from functools import partial

from harmonies.server import thinking
from harmonies.server.absence import Snapshot
from harmonies.server.chores import Chores
from harmonies.server.hall import Hall
from harmonies.server.settings import Settings
from harmonies.server.store.games import GameStore
from harmonies.server.table import Event, Table, action_event
from harmonies.server.workers import Workers

_TURNS_PER_WORKER = 8
"""A process with more turns than this waiting leaves those of dead processes to others."""


def _if_unchanged(version: int, plan: list[str], now: Snapshot) -> list[Event]:
    return [action_event(action) for action in plan] if now.table.version == version else []


class BotTurns:
    def __init__(self, hall: Hall, store: GameStore, workers: Workers, chores: Chores, settings: Settings) -> None:
        self._hall = hall
        self._store = store
        self._workers = workers
        self._chores = chores
        self._settings = settings
        self._playing: set[str] = set()
        # Tables of bots alone think one at a time, so that however many there are, people hardly wait for them.
        self._unattended: set[str] = set()
        self._unattended_turn = asyncio.Lock()

    def start(self, game_id: str) -> None:
        """Play a game that this process has leased, until a person is to move."""
        if game_id not in self._playing:
            self._playing.add(game_id)
            self._chores.once(partial(self._play, game_id))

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
            table = (await self._hall.read(game_id)).table
            while level := table.bot_to_move:
                decide = partial(_if_unchanged, table.version, await self._plan(table, level))
                table = (await self._hall.change(game_id, decide, version=table.version)).table
        finally:
            self._playing.discard(game_id)
            self._unattended.discard(game_id)

    async def _plan(self, table: Table, level: str) -> list[str]:
        seed = zlib.crc32(table.id.encode())
        think = partial(self._workers.run, thinking.plan_turn, level, seed, table.game.view(table.to_move))
        if not all(seat.level for seat in table.seats):
            return await think()
        self._unattended.add(table.id)
        async with self._unattended_turn:
            return await think()
