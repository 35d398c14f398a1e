"""Games: their events, their digests, and the leases on bots' turns."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, select, update

from harmonies.match.absence import Attendance
from harmonies.match.encoding import Encoded
from harmonies.server.store.database import Database
from harmonies.server.store.presence import read_attendance
from harmonies.server.store.schema import events, games

# Statements on the path of every action are built once.
_ADD_GAME = games.insert()
_ADD_EVENTS = events.insert()
_ADVANCE = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("before"))
_EVENTS_FROM = (
    select(events.c.version, events.c.at, events.c.event)
    .where(events.c.game_id == bindparam("game"), events.c.version >= bindparam("first"))
    .order_by(events.c.version)
)
_VERSIONS = select(games.c.id, games.c.version).where(games.c.id.in_(bindparam("ids", expanding=True)))


class Stored(NamedTuple):
    version: int
    at: float
    event: Encoded


class Change(NamedTuple):
    """Consecutive events of one game, and its state after them. Version 0 makes the game."""

    game_id: str
    events: Sequence[Stored]
    digest: dict[str, Any]
    bot_lease: float | None


def _json(value: object) -> str:
    return orjson.dumps(value).decode()


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, change: Change, new_game: Change | None = None) -> bool:
        """Store a change, with a game that it makes. If another change came first, store nothing and say so."""
        return await self._database.write(
            lambda connection: self._save(connection, change) and (not new_game or self._save(connection, new_game))
        )

    def _save(self, connection: Connection, change: Change) -> bool:
        game_id, first = change.game_id, change.events[0].version
        row = {"version": change.events[-1].version, "digest": _json(change.digest), "bot_lease": change.bot_lease}
        if first == 0:
            connection.execute(_ADD_GAME, {"id": game_id, **row})
        elif connection.execute(_ADVANCE, {"game": game_id, "before": first - 1, **row}).rowcount != 1:
            return False
        rows = [{"game_id": game_id, "version": v, "at": at, "event": _json(event)} for v, at, event in change.events]
        connection.execute(_ADD_EVENTS, rows)
        self._database.announce(connection, game_id)
        return True

    async def load(self, game_id: str, first: int = 0) -> tuple[list[Stored], Attendance]:
        """A game's events from version `first` on, and who is at it."""

        def work(connection: Connection) -> tuple[list[Stored], Attendance]:
            rows = connection.execute(_EVENTS_FROM, {"game": game_id, "first": first}).all()
            stored = [Stored(version, at, orjson.loads(event)) for version, at, event in rows]
            return stored, read_attendance(connection, [game_id])[game_id]

        return await self._database.read(work)

    async def latest(self, ids: Sequence[str]) -> dict[str, tuple[int, Attendance]]:
        """Each game's version, and who is at it."""

        def work(connection: Connection) -> dict[str, tuple[int, Attendance]]:
            attendance = read_attendance(connection, ids)
            rows = connection.execute(_VERSIONS, {"ids": ids}).all()
            return {game_id: (version, attendance[game_id]) for game_id, version in rows}

        return await self._database.read(work)

    async def digests(self, ids: Sequence[str]) -> dict[str, tuple[dict[str, Any], Attendance]]:
        def work(connection: Connection) -> dict[str, tuple[dict[str, Any], Attendance]]:
            attendance = read_attendance(connection, ids)
            rows = connection.execute(select(games.c.id, games.c.digest).where(games.c.id.in_(ids))).all()
            return {game_id: (orjson.loads(digest), attendance[game_id]) for game_id, digest in rows}

        return await self._database.read(work)

    async def claim_bot_turns(self, most: int, until: float) -> list[str]:
        """Lease games in which a bot is to move and no live process is seeing to it."""
        lapsed = games.c.bot_lease <= time.time()
        oldest = select(games.c.id).where(lapsed).order_by(games.c.bot_lease).limit(most)
        ids = await self._database.read(lambda connection: sorted(connection.scalars(oldest)))
        if not ids:
            return []
        claim = update(games).where(games.c.id == bindparam("game"), lapsed).values(bot_lease=until)
        return await self._database.write(lambda c: [game for game in ids if c.execute(claim, {"game": game}).rowcount])

    async def renew_bot_turns(self, ids: Sequence[str], until: float) -> None:
        renew = update(games).where(games.c.id == bindparam("game"), games.c.bot_lease.is_not(None))
        rows = [{"game": game_id, "bot_lease": until} for game_id in sorted(ids)]
        await self._database.write(lambda connection: connection.execute(renew, rows).close())
