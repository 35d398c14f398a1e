"""From `--db URL` to an open database."""

from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from harmonies.server.errors import StartError
from harmonies.server.store.database import Database, Errors, cause_of
from harmonies.server.store.sqlite import Sqlite

_SQLITE = "sqlite:///"
_FORMS = "--db: give sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE."


def _postgres(url: URL) -> Database:
    try:
        from harmonies.server.store.postgres import Postgres
    except ImportError as error:
        raise StartError("--db: PostgreSQL needs a driver. In the clone, run: pip install '.[postgres]'") from error
    return Postgres(url)


def _choose(text: str | None) -> tuple[Database, str]:
    """The database, and a name for it that holds no password."""
    if text is None:
        text = f"{_SQLITE}{user_data_path('harmonies', appauthor=False) / 'harmonies.db'}"
    if text.startswith(_SQLITE) and (file := text.removeprefix(_SQLITE)) not in ("", ":memory:"):
        path = Path(file).expanduser().absolute()
        return Sqlite(path), str(path)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StartError(_FORMS) from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise StartError(_FORMS)
    return _postgres(url), url.set(query={}).render_as_string(hide_password=True)


def open_database(url: str | None) -> tuple[Database, str]:
    database, name = _choose(url)
    failures: Errors = (StartError, *database.errors)
    try:
        database.prepare()
    except failures as error:
        database.close()
        raise StartError(f"Can't use the database {name}: {cause_of(error)}.") from error
    return database, name
