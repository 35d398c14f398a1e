"""Running queries off the event loop. Any failure of the database becomes a refusal, and the next query tries anew."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import ClauseElement, Connection, Engine, Table, update
from sqlalchemy.exc import SQLAlchemyError

from harmonies.server.errors import ServerRefused
from harmonies.server.store import schema

T = TypeVar("T")
Work = Callable[[Connection], T]
Errors = tuple[type[Exception], ...]

THREADS = 6
_PATIENCE = 10.0
_HEALTH_PATIENCE = 3.0
_log = logging.getLogger(__name__)


def cause_of(error: BaseException) -> str:
    """The driver's own first line, without the statement and its parameters."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0] or "no answer"


def _read_version(connection: Connection) -> None:
    connection.execute(schema.schema_version.select()).all()


def _touch(connection: Connection) -> None:
    """There and back, since SQLite skips a write that changes nothing."""
    for version in (0, schema.VERSION):
        connection.execute(update(schema.schema_version).values(version=version))


def driver_of(connection: Connection) -> Any:
    """The driver's own connection. Those of SQLite and psycopg both have an `execute` that returns a cursor."""
    return connection.connection.driver_connection


class Precompiled:
    """A statement that goes straight to the driver, for the path of an action: SQLAlchemy would triple its cost."""

    def __init__(self, statement: ClauseElement, engine: Engine, columns: Sequence[str] | None) -> None:
        compiled = statement.compile(engine, column_keys=columns)
        self._sql = str(compiled)
        self._constants = dict(compiled.params or {})

    def run(self, connection: Connection, values: Mapping[str, object]) -> Any:
        return driver_of(connection).execute(self._sql, {**self._constants, **values})


class Database(ABC):
    _begin = "BEGIN"
    errors: Errors = (SQLAlchemyError, OSError)
    """What a failure of this database raises."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(THREADS, "database")
        self._failing = False
        self.failed_at = 0.0

    @abstractmethod
    def prepare(self) -> None:
        """Bring the schema up to date, or raise `StartError`. Processes that start together take turns."""

    @abstractmethod
    def insert(self, table: Table) -> Any:
        """An INSERT that has the `on_conflict` methods."""

    @abstractmethod
    def announce(self, connection: Connection, game_id: str) -> None:
        """Tell other processes that this game changes with the transaction."""

    @abstractmethod
    async def listen(self, on_change: Callable[[str], None]) -> None:
        """Pass on other processes' announcements, until cancelled."""

    @abstractmethod
    def _is_full(self, error: BaseException) -> bool: ...

    def precompile(self, statement: ClauseElement, columns: Sequence[str] | None = None) -> Precompiled:
        """`columns` are those that an UPDATE sets."""
        return Precompiled(statement, self._engine, columns)

    async def read(self, work: Work[T]) -> T:
        return await self._guarded(self._in_thread(self._query, work))

    async def write(self, work: Work[T]) -> T:
        """Run `work` in a transaction, and return once that is on disk."""
        result: T = await self._guarded(self._submit(work))
        if self._failing:
            self._failing = False
            _log.warning("The database works again.")
        return result

    async def check(self) -> None:
        """Refuse unless games can be served. After a failure only a write can show that."""
        probe = self.write(_touch) if self._failing else self.read(_read_version)
        await self._guarded(probe, _HEALTH_PATIENCE)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._engine.dispose()

    def _connect(self) -> Connection:
        return self._engine.connect()

    def _in_thread(self, function: Callable[..., T], *arguments: Any) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)

    def _submit(self, work: Work[Any]) -> Awaitable[Any]:
        return self._in_thread(lambda: self._commit([work])[0])

    def _query(self, work: Work[T]) -> T:
        with self._connect() as connection:
            try:
                return work(connection)
            except self.errors:
                connection.invalidate()  # SQLAlchemy doesn't see the failures of what goes straight to the driver.
                raise

    def _commit(self, batch: Sequence[Work[Any]]) -> list[Any]:
        return self._query(lambda connection: self._transact(connection, batch))

    def _transact(self, connection: Connection, batch: Sequence[Work[Any]]) -> list[Any]:
        """Engines are in autocommit mode, so that reads cost one statement. After a failure, closing rolls back."""
        driver_of(connection).execute(self._begin)
        results = [work(connection) for work in batch]
        driver_of(connection).execute("COMMIT")
        return results

    async def _guarded(self, pending: Awaitable[T], patience: float = _PATIENCE) -> T:
        try:
            async with asyncio.timeout(patience):
                return await pending
        except self.errors as error:
            self.failed_at = time.time()
            if not self._failing:
                self._failing = True
                _log.error("The database failed: %s", cause_of(error))
            full = self._is_full(getattr(error, "orig", error))
            raise ServerRefused("storage_full" if full else "storage_unavailable") from error
