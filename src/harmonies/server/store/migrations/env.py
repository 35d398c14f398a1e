"""Alembic runs this file. The connection, and the transaction around all revisions, come from `upgrade`."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
