"""Keyrings: the seat keys that a browser can get back with its cookie.

Rows are named and sealed by the ring's secret, which is never stored. So the database alone opens no seat.
"""

import base64
import hmac
from collections.abc import Mapping
from contextlib import suppress

import orjson
from cryptography.fernet import Fernet, InvalidToken
from sqlalchemy import Connection, delete, select

from harmonies.server.store.database import Database
from harmonies.server.store.schema import keyrings

Held = dict[str, list[str]]
"""Keys by game."""


def _name(secret: str) -> str:
    return hmac.digest(secret.encode(), b"name", "sha256").hex()


def _seal(secret: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hmac.digest(secret.encode(), b"seal", "sha256")))


class KeyringStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.insert(keyrings)
        self._put = insert.on_conflict_do_update(
            index_elements=list(keyrings.primary_key), set_={"keys": insert.excluded["keys"]}
        )

    async def read(self, secret: str) -> Held:
        """A damaged row is left out, and is written again if the browser still has its keys."""
        rows = select(keyrings.c.game_id, keyrings.c["keys"]).where(keyrings.c.ring == _name(secret))

        def work(connection: Connection) -> Held:
            seal, held = _seal(secret), {}
            for game_id, sealed in connection.execute(rows).all():
                with suppress(InvalidToken):
                    held[game_id] = orjson.loads(seal.decrypt(sealed))
            return held

        return await self._database.read(work)

    async def put(self, secret: str, held: Mapping[str, list[str]]) -> None:
        def work(connection: Connection) -> None:
            name, seal = _name(secret), _seal(secret)
            rows = [
                {"ring": name, "game_id": game_id, "keys": seal.encrypt(orjson.dumps(keys)).decode()}
                for game_id, keys in sorted(held.items())
            ]
            connection.execute(self._put, rows)

        await self._database.write(work)

    async def forget(self, secret: str, game_id: str) -> None:
        row = delete(keyrings).where(keyrings.c.ring == _name(secret), keyrings.c.game_id == game_id)
        await self._database.write(lambda connection: connection.execute(row).close())
