"""Bringing a database to this release's schema. Alembic is slow to import, so it is loaded only when needed."""

from pathlib import Path

from sqlalchemy import Connection, column, delete, inspect, select, table

from harmonies.server.errors import StartError
from harmonies.server.store import schema

_FIRST_TABLES = {"schema_version", "events", "games", "presence", "jobs"}
_REVISION = table("alembic_version", column("version_num"))
_KNOWN_REVISIONS = {str(number) for number in range(1, schema.VERSION + 1)}


def _newer(version: object) -> StartError:
    return StartError(
        f"it has schema version {version}, newer than the {schema.VERSION} that this release knows. "
        "It was left untouched; update Harmonies to open it"
    )


def stored_version(connection: Connection) -> int:
    """The schema's version, or 0 for an empty database. Refuses one that isn't this release's to change. Only reads."""
    names = set(inspect(connection).get_table_names())
    if names.isdisjoint([*schema.metadata.tables, _REVISION.name]):
        return 0
    version = connection.scalar(select(schema.schema_version)) if schema.schema_version.name in names else None
    if isinstance(version, int) and version > schema.VERSION:
        raise _newer(version)
    if not isinstance(version, int) or version < 1 or not names >= _FIRST_TABLES:
        raise StartError("it holds another program's tables. It was left untouched")
    if _REVISION.name in names and (revision := connection.scalar(select(_REVISION))) not in _KNOWN_REVISIONS:
        raise _newer(revision)
    return version


def upgrade(connection: Connection) -> None:
    """Run the missing revisions. The caller holds a transaction that keeps other processes out until it commits."""
    version = stored_version(connection)
    if version == schema.VERSION:
        return
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    if version and not inspect(connection).has_table(_REVISION.name):  # Schema 1 was made without Alembic.
        command.stamp(config, str(version))
    command.upgrade(config, str(schema.VERSION))
    connection.execute(delete(schema.schema_version))
    connection.execute(schema.schema_version.insert().values(version=schema.VERSION))
