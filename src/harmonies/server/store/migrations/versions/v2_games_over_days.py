"""Deadlines, expiry, turn notices, keyrings, and jobs that take turns by address."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text, text, true

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("games", Column("deadline", Double))
    timed = text("deadline IS NOT NULL")
    op.create_index("games_deadline", "games", ["deadline"], sqlite_where=timed, postgresql_where=timed)
    op.add_column("games", Column("updated", Double, nullable=False, server_default="0"))
    op.execute("UPDATE games SET updated = (SELECT coalesce(max(at), 0) FROM events WHERE game_id = games.id)")
    op.add_column("presence", Column("looking", Boolean, nullable=False, server_default=true()))
    op.add_column("jobs", Column("asker", Text, nullable=False, server_default=""))
    op.create_table(
        "keyrings",
        Column("ring", Text, primary_key=True),
        Column("game_id", Text, primary_key=True, index=True),
        Column("keys", Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        Column("game_id", Text, primary_key=True),
        Column("key_hash", Text, primary_key=True),
        Column("endpoint", Text, primary_key=True, index=True),
        Column("public_key", Text, nullable=False),
        Column("secret", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("added", Double, nullable=False),
        Column("not_before", Double, nullable=False),
    )
    op.create_table(
        "notices",
        Column("game_id", Text, primary_key=True),
        Column("key_hash", Text, primary_key=True),
        Column("endpoint", Text, primary_key=True),
        Column("seat", Integer, nullable=False),
        Column("version", Integer, nullable=False),
        Column("due", Double, nullable=False, index=True),
        Column("attempts", Integer, nullable=False),
    )
    op.create_table("server_keys", Column("name", Text, primary_key=True), Column("value", Text, nullable=False))
