"""What someone asks for in a new match."""

from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, NamedTuple


class WantedSeat(NamedTuple):
    kind: Literal["human", "bot", "open"]
    name: str | None = None
    level: str = "normal"


class Source(NamedTuple):
    game: str
    step: int = 0


class Setup(NamedTuple):
    """The fields of `POST /api/games`, which docs/http.md describes."""

    seats: tuple[WantedSeat, ...]
    side: str = "A"
    scoring: str = "guide"
    spirits: bool = False
    sets: tuple[str, ...] = ()
    seed: int | None = None
    first: Literal["random"] | int = 0
    hints: bool | None = None
    absent_after: int | None = None
    turn_seconds: int | None = None
    source: Source | None = None
    daily: date | None = None
    request_id: str | None = None

    @property
    def secret(self) -> str | None:
        """What the id and the keys are derived from: the same only if the whole request is."""
        return ascii(self) if self.request_id else None

    @classmethod
    def from_json(cls, body: Mapping[str, Any]) -> "Setup":
        """From a request's body, whose types and ranges the caller has checked."""
        setup = cls(**body)
        return setup._replace(
            seats=tuple(WantedSeat(**seat) for seat in body["seats"]),
            sets=tuple(setup.sets),
            source=Source(**body["source"]) if setup.source else None,
            daily=date.fromisoformat(body["daily"]) if setup.daily else None,
        )
