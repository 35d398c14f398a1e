"""Games, presence and jobs."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table("schema_version", Column("version", Integer, nullable=False))
    op.create_table(
        "events",
        Column("game_id", Text, primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("event", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("digest", Text, nullable=False),
        Column("bot_lease", Double),
    )
    leased = text("bot_lease IS NOT NULL")
    op.create_index("games_bot_lease", "games", ["bot_lease"], sqlite_where=leased, postgresql_where=leased)
    op.create_table(
        "presence",
        Column("game_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("process", Text, primary_key=True, index=True),
        Column("until", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "jobs",
        Column("kind", Text, primary_key=True),
        Column("subject", Text, primary_key=True),
        Column("queued_at", Double, nullable=False),
        Column("lease", Double, index=True),
        Column("done", Integer, nullable=False),
        Column("total", Integer, nullable=False),
        Column("result", Text),
    )
