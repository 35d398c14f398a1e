"""A match is a game with its seats. Its state is the sum of its stored events, one for each version."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Literal

from harmonies.engine.game import Game
from harmonies.match.errors import Refused
from harmonies.match.events import UNDO, Acted, Event, Opened, RematchMade, SeatChanged
from harmonies.match.history import Turn, finished_turns
from harmonies.match.seats import Options, Seat, seats_opened

Status = Literal["waiting", "playing", "over"]


@dataclass(frozen=True, eq=False, slots=True)
class Match:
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

    def after(self, event: Event, at: float) -> "Match":
        """The next version. An illegal action raises `IllegalAction`."""
        changes: dict[str, Any] = {"steps_this_turn": self.steps_this_turn + 1}
        match event:
            case Acted(action):
                changes |= self._played(action, at)
            case SeatChanged(number, now):
                changes["seats"] = self._seated(number, now, at)
            case RematchMade(game_id):
                changes["rematch"] = game_id
            case Opened():
                raise ValueError("A match is opened only once.")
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


def opened(game_id: str, event: Opened, at: float) -> Match:
    """Version 0."""
    game = Game.from_record(event.record)
    seats = tuple(seat._replace(active_at=at) for seat in event.seats)
    return Match(game_id, 0, at, event.options, seats, game, finished_turns(game))
