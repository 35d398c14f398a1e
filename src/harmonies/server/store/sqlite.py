"""SQLite: one file, for one machine."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine
from sqlalchemy.dialects.sqlite import insert

from harmonies.server.store import schema
from harmonies.server.store.database import THREADS, Database, Work

_BUSY_SECONDS = 5.0


class Sqlite(Database):
    _begin = "BEGIN IMMEDIATE"

    def __init__(self, path: Path) -> None:
        self._path = path
        self._inode: int | None = None
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._writer: asyncio.Task[None] | None = None
        url = URL.create("sqlite", database=str(path))
        super().__init__(
            create_engine(
                url, creator=self._open, isolation_level="AUTOCOMMIT", pool_size=THREADS, hide_parameters=True
            )
        )

    def _open(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, timeout=_BUSY_SECONDS, check_same_thread=False)
        connection.execute("PRAGMA synchronous=FULL")
        return connection

    def prepare(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._engine.connect() as connection:
            is_ready = schema.check(connection)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        self._inode = self._path.stat().st_ino
        if not is_ready:
            self._commit([schema.prepare])

    def insert(self, table: Table) -> Any:
        return insert(table)

    def announce(self, connection: Connection, game_id: str) -> None:
        """SQLite has no notifications; polling finds the change."""

    async def listen(self, on_change: Callable[[str], None]) -> None:
        """There is nothing to hear."""

    def _is_full(self, error: BaseException | None) -> bool:
        return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL

    def _connect(self) -> AbstractContextManager[Connection]:
        """An open connection would go on writing to a deleted file, and so acknowledge moves that are lost."""
        inode = self._path.stat().st_ino
        if inode != self._inode:
            self._engine.dispose()
            self._inode = inode
        return super()._connect()

    async def _submit(self, work: Work[Any]) -> Any:
        """Writes that arrive during a commit share the next one, so the disk's pace doesn't cap their number."""
        result = asyncio.get_running_loop().create_future()
        self._waiting.append((work, result))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return await result

    async def _write_waiting(self) -> None:
        while batch := [(work, result) for work, result in self._waiting if not result.done()]:
            self._waiting = []
            try:
                values = await self._in_thread(self._commit, [work for work, _ in batch])
            except Exception as error:
                for _, result in batch:
                    if not result.done():
                        result.set_exception(error)
            else:
                for (_, result), value in zip(batch, values, strict=True):
                    if not result.done():
                        result.set_result(value)
