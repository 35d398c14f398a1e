"""The tables that this process has at hand. Every change goes through here: decided, stored, and only then shown."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from weakref import WeakValueDictionary

from harmonies.server.absence import IDLE_SECONDS, Attendance, Snapshot
from harmonies.server.errors import Refused
from harmonies.server.keys import could_be_id
from harmonies.server.present.summaries import digest_of
from harmonies.server.settings import Settings
from harmonies.server.store.games import Change, GameStore, Stored
from harmonies.server.table import Event, Table, opened

POLL_SECONDS = 0.25
_GAMES_PER_POLL = 50

Decide = Callable[[Snapshot], Sequence[Event]]
Watcher = Callable[[Snapshot], None]
"""Gets every version in order, and must not wait."""


class Room:
    """One game in this process. Its lock keeps versions in order; the database settles races between processes."""

    def __init__(self, game_id: str) -> None:
        self.id = game_id
        self.lock = asyncio.Lock()
        self.latest: Snapshot | None = None
        self.watchers: list[Watcher] = []
        self.shown_at = 0.0

    def show(self, table: Table, attendance: Attendance) -> Snapshot:
        self.latest, self.shown_at = Snapshot(table, attendance), time.time()
        for watcher in self.watchers:
            watcher(self.latest)
        return self.latest

    @property
    def has_gone_idle(self) -> bool:
        """Whether the seat to move has come to count as away since the table was last shown."""
        return self.latest is not None and self.shown_at < self.latest.table.updated + IDLE_SECONDS <= time.time()


class Hall:
    def __init__(self, store: GameStore, settings: Settings, on_bot_turn: Callable[[str], None]) -> None:
        self._store = store
        self._settings = settings
        self._on_bot_turn = on_bot_turn
        # A room lives while it is recent, watched or in use, and no longer.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()
        self._watched: OrderedDict[str, Room] = OrderedDict()

    async def create(self, game_id: str, opening: Event) -> None:
        table, change = self._opening(game_id, opening)
        await self._store.save(change)
        self._hand_to_bot(table)

    async def read(self, game_id: str) -> Snapshot:
        room = self._room(game_id)
        async with room.lock:
            return await self._catch_up(room)

    async def change(
        self, game_id: str, decide: Decide, *, version: int | None = None, new_game: tuple[str, Event] | None = None
    ) -> Snapshot:
        """Store the events that `decide` gives for the latest state, together with `new_game` if there are any.

        If another process gets in first, `decide` is asked again. A watched table that is already at the `version`
        that the caller expects needs no read, since saving checks the version anyway.
        """
        room = self._room(game_id)
        async with room.lock:
            now = room.latest
            if now is None or not room.watchers or now.table.version != version:
                now = await self._catch_up(room)
            while events := decide(now):
                tables, change = self._following(now.table, events)
                new_table, opening = self._opening(*new_game) if new_game else (None, None)
                if await self._store.save(change, opening):
                    for table in tables:
                        now = room.show(table, now.attendance)
                    self._hand_to_bot(new_table or now.table)
                    break
                now = await self._catch_up(room)
            return now

    @contextmanager
    def watch(self, snapshot: Snapshot, watcher: Watcher) -> Iterator[None]:
        """Show a table that was just read, and then each change."""
        room = self._room(snapshot.table.id)
        room.latest = room.latest or snapshot
        watcher(room.latest)
        room.watchers.append(watcher)
        self._watched[room.id] = room
        try:
            yield
        finally:
            room.watchers.remove(watcher)
            if not room.watchers:
                del self._watched[room.id]

    async def refresh(self, game_id: str) -> None:
        """Show what has changed in the database, if anyone here is watching."""
        if game_id in self._watched:
            await self.read(game_id)

    async def poll(self) -> None:
        """Find what other processes have changed at the watched tables, which take turns so that this stays cheap."""
        if not (ids := list(islice(self._watched, _GAMES_PER_POLL))):
            return
        for game_id in ids:
            self._watched.move_to_end(game_id)
        behind = []
        for game_id, stored in (await self._store.latest(ids)).items():
            room = self._watched.get(game_id)
            if room is None or room.latest is None:
                continue
            if stored != (room.latest.table.version, room.latest.attendance):
                behind.append(game_id)
            elif room.has_gone_idle:
                room.show(*room.latest)
        for game_id in behind:
            await self.refresh(game_id)

    def _room(self, game_id: str) -> Room:
        if not could_be_id(game_id):
            raise Refused("no_such_game")
        return self._rooms.get(game_id) or self._rooms.setdefault(game_id, Room(game_id))

    def _keep(self, room: Room) -> None:
        self._recent[room.id] = room
        self._recent.move_to_end(room.id)
        if len(self._recent) > self._settings.cached_games:
            self._recent.popitem(last=False)

    async def _catch_up(self, room: Room) -> Snapshot:
        now = room.latest
        stored, attendance = await self._store.load(room.id, now.table.version if now else 0)
        # The last known event is read again: if it is gone or differs, the database was restored from a backup.
        if now is None or not stored or stored[0].at != now.table.updated:
            now = await self._load(room, *(await self._store.load(room.id) if now else (stored, attendance)))
        else:
            for _, at, event in stored[1:]:
                now = room.show(now.table.after(event, at), attendance)
            if now.attendance != attendance:
                now = room.show(now.table, attendance)
        self._keep(room)
        return now

    async def _load(self, room: Room, stored: list[Stored], attendance: Attendance) -> Snapshot:
        if not stored:
            raise Refused("no_such_game")
        table = opened(room.id, stored[0].event, stored[0].at)
        for version, at, event in stored[1:]:
            table = table.after(event, at)
            if version % 100 == 0:  # A game full of undone steps must not hold up the others.
                await asyncio.sleep(0)
        return room.show(table, attendance)

    def _opening(self, game_id: str, event: Event) -> tuple[Table, Change]:
        table = opened(game_id, event, time.time())
        return table, self._change(table, [Stored(0, table.updated, event)])

    def _following(self, table: Table, events: Sequence[Event]) -> tuple[list[Table], Change]:
        at, tables, stored = time.time(), [], []
        for event in events:
            table = table.after(event, at)
            tables.append(table)
            stored.append(Stored(table.version, at, event))
        return tables, self._change(table, stored)

    def _change(self, table: Table, stored: list[Stored]) -> Change:
        """The process that gives a bot the move leases its turn in the same write."""
        lease = table.updated + self._settings.lease_seconds if table.bot_to_move else None
        return Change(table.id, stored, digest_of(table), lease)

    def _hand_to_bot(self, table: Table) -> None:
        if table.bot_to_move:
            self._on_bot_turn(table.id)
