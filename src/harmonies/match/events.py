"""What can happen in a match. Each event makes one version, and `encoding` says how it is stored."""

from dataclasses import dataclass
from typing import Any

from harmonies.match.seats import Options, Seat

UNDO = "undo"


@dataclass(frozen=True)
class Opened:
    """Version 0. The record holds the deal, and any actions that the match starts after."""

    record: dict[str, Any]
    seats: tuple[Seat, ...]
    options: Options


@dataclass(frozen=True)
class Acted:
    action: str
    """In the engine's notation, or `UNDO`."""


@dataclass(frozen=True)
class SeatChanged:
    seat: int
    now: Seat


@dataclass(frozen=True)
class RematchMade:
    game_id: str


Event = Opened | Acted | SeatChanged | RematchMade
