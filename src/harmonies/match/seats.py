"""Who sits where, and the options that a match is played with."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from harmonies.match.keys import hash_key

DEFAULT_ABSENT_AFTER = 300


class Seat(NamedTuple):
    kind: Literal["human", "bot", "open"]
    name: str | None = None
    level: str | None = None
    """The bot that plays this seat. On a person's seat it is a stand-in."""
    key_hash: str | None = None
    is_host: bool = False
    active_at: float = 0.0


class Options(NamedTuple):
    hints: bool
    absent_after: int
    seeded: bool = False
    daily: str | None = None
    imported: bool = False


def seats_opened(seats: Sequence[Seat], keys: Collection[str]) -> list[int]:
    hashes = {hash_key(key) for key in keys}
    return [number for number, seat in enumerate(seats) if seat.key_hash in hashes]
