"""Playing a seat at a server's table from Python. docs/writing-a-bot.md shows how."""

from harmonies.client.connection import ClientError
from harmonies.client.seat import RemoteSeat, join

__all__ = ["ClientError", "RemoteSeat", "join"]
