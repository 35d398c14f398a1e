"""A table is a game with its seats. Its state is the sum of its stored events, one for each version."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from harmonies.engine.game import Game
from harmonies.server.errors import Refused
from harmonies.server.history import Turn, finished_turns
from harmonies.server.keys import hash_key

Status = Literal["waiting", "playing", "over"]
UNDO = "undo"

Event = dict[str, Any]
"""Stored as JSON, so every later release must read these:

    {"type": "open", "record": RECORD, "seats": [SEAT], "options": OPTIONS}    version 0
    {"type": "action", "action": NOTATION or "undo"}
    {"type": "seat", "seat": NUMBER, "now": SEAT}
    {"type": "rematch", "game": ID}
"""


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


@dataclass(frozen=True, eq=False, slots=True)
class Table:
    """Immutable, so that a version can wait in a queue while the game goes on. Never play on `game` itself."""

    id: str
    version: int
    updated: float
    options: Options
    seats: tuple[Seat, ...]
    game: Game
    turns: tuple[Turn, ...]
    steps_this_turn: int = 0
    rematch: str | None = None

    @property
    def status(self) -> Status:
        if self.game.is_over or self.options.imported:
            return "over"
        return "waiting" if any(seat.kind == "open" for seat in self.seats) else "playing"

    @property
    def to_move(self) -> int | None:
        return self.game.to_move if self.status == "playing" else None

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot that has to move now, if one has."""
        return None if self.to_move is None else self.seats[self.to_move].level

    @property
    def can_undo(self) -> bool:
        return len(self.game.actions) > (self.turns[-1].end if self.turns else 0)

    def seats_of(self, keys: Collection[str]) -> list[int]:
        """The seats that these keys open. Each of them must open one."""
        seats = seats_opened(self.seats, keys)
        if len(seats) < len(set(keys)):
            raise Refused("unknown_key")
        return seats

    def after(self, event: Event, at: float) -> "Table":
        """The next version. An illegal action raises `IllegalAction`."""
        changes: dict[str, Any] = {"steps_this_turn": self.steps_this_turn + 1}
        if event["type"] == "action":
            changes |= self._played(event["action"], at)
        elif event["type"] == "seat":
            changes["seats"] = self._seated(event["seat"], Seat(**event["now"]), at)
        else:
            changes["rematch"] = event["game"]
        return replace(self, version=self.version + 1, updated=at, **changes)

    def _played(self, action: str, at: float) -> dict[str, Any]:
        game, mover = self.game.copy(), self.game.to_move
        changes: dict[str, Any] = {"game": game, "seats": self._seated(mover, self.seats[mover], at)}
        if action == UNDO:
            game.undo()
            return changes
        game.play(action)
        if game.actions[-1].ends_turn:
            changes |= {"turns": finished_turns(game, self.turns), "steps_this_turn": 0}
        return changes

    def _seated(self, number: int, now: Seat, at: float) -> tuple[Seat, ...]:
        seats = list(self.seats)
        seats[number] = now._replace(active_at=at)
        if self.seats[number].kind == "open":  # Nobody is absent for the time spent waiting for others.
            return tuple(seat._replace(active_at=at) for seat in seats)
        return tuple(seats)


def seats_opened(seats: Sequence[Seat], keys: Collection[str]) -> list[int]:
    hashes = {hash_key(key) for key in keys}
    return [number for number, seat in enumerate(seats) if seat.key_hash in hashes]


def opened(game_id: str, event: Event, at: float) -> Table:
    """Version 0."""
    game = Game.from_record(event["record"])
    seats = tuple(Seat(**seat)._replace(active_at=at) for seat in event["seats"])
    return Table(game_id, 0, at, Options(**event["options"]), seats, game, finished_turns(game))


def open_event(record: dict[str, Any], seats: Sequence[Seat], options: Options) -> Event:
    return {"type": "open", "record": record, "seats": [s._asdict() for s in seats], "options": options._asdict()}


def action_event(action: str) -> Event:
    return {"type": "action", "action": action}


def seat_event(number: int, now: Seat) -> Event:
    return {"type": "seat", "seat": number, "now": now._asdict()}


def rematch_event(game_id: str) -> Event:
    return {"type": "rematch", "game": game_id}
