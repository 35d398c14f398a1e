"""The database's tables. A change here needs a new `VERSION`, and a step in `prepare` that brings old data along."""

from sqlalchemy import Column, Connection, Double, Index, Integer, MetaData, Table, Text, inspect, select

from harmonies.server.errors import StartError

VERSION = 1

_metadata = MetaData()

schema_version = Table("schema_version", _metadata, Column("version", Integer, nullable=False))

events = Table(
    "events",
    _metadata,
    Column("game_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("event", Text, nullable=False),
    sqlite_with_rowid=False,
)
"""The truth about every game. The key lets a version be written once, whatever the number of processes."""

games = Table(
    "games",
    _metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("digest", Text, nullable=False),
    Column("bot_lease", Double),
)
"""Each game's latest version. `bot_lease` is set while a bot is to move: after that time any process may play it."""
_bot_to_move = games.c.bot_lease.is_not(None)
Index("games_bot_lease", games.c.bot_lease, sqlite_where=_bot_to_move, postgresql_where=_bot_to_move)

presence = Table(
    "presence",
    _metadata,
    Column("game_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("process", Text, primary_key=True, index=True),
    Column("until", Double, nullable=False),
    sqlite_with_rowid=False,
)
"""A seat is connected to a process `until` a time that the process keeps moving on. No process: it left then."""

jobs = Table(
    "jobs",
    _metadata,
    Column("kind", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("queued_at", Double, nullable=False),
    Column("lease", Double, index=True),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("result", Text),
)
"""Reviews, and master's daily results. A job whose `lease` has passed is waiting; a finished one has none."""


def check(connection: Connection) -> bool:
    """Whether the tables exist. Refuses a database that isn't this release's to change. Only reads."""
    names = set(inspect(connection).get_table_names())
    if names.isdisjoint(_metadata.tables):
        return False
    version = connection.scalar(select(schema_version.c.version)) if schema_version.name in names else None
    if isinstance(version, int) and version > VERSION:
        raise StartError(
            f"it has schema version {version}, newer than the {VERSION} that this release knows. "
            "It was left untouched; update Harmonies to open it"
        )
    if version != VERSION or not names.issuperset(_metadata.tables):
        raise StartError("it holds another program's tables. It was left untouched")
    return True


def prepare(connection: Connection) -> None:
    if not check(connection):
        _metadata.create_all(connection)
        connection.execute(schema_version.insert().values(version=VERSION))
