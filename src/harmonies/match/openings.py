"""The ways that a match comes to be: a new game, a rematch, an imported record."""

import secrets
from typing import Any, TypeVar

from harmonies.engine.game import Game
from harmonies.match.commands import require_over
from harmonies.match.daily import daily_game
from harmonies.match.errors import Refused
from harmonies.match.events import Opened
from harmonies.match.keys import hash_key, new_key
from harmonies.match.names import checked_name, tidied_name
from harmonies.match.seats import DEFAULT_ABSENT_AFTER, Options, Seat
from harmonies.match.setup import Setup, WantedSeat
from harmonies.match.state import Match

T = TypeVar("T")


def _rotated(items: list[T], first: int) -> list[T]:
    return items[first:] + items[:first]


def _seat(wanted: WantedSeat, key: str | None, is_host: bool, name_length: int) -> Seat:
    if key:
        return Seat("human", checked_name(wanted.name, name_length), key_hash=hash_key(key), is_host=is_host)
    return Seat("bot", level=wanted.level) if wanted.kind == "bot" else Seat("open")


def _record(setup: Setup, source: Match | None, now: float) -> dict[str, Any]:
    if setup.daily:
        return daily_game(setup.daily, now).to_record()
    if source is None or setup.source is None:
        return Game.new(len(setup.seats), setup.side, setup.scoring, setup.spirits, setup.seed).to_record()
    require_over(source)
    record, step = source.game.to_record(), setup.source.step
    if step > len(record["actions"]):
        raise Refused("no_such_step", step=step)
    return record | {"actions": record["actions"][:step]}


def new_match(setup: Setup, source: Match | None, name_length: int, now: float) -> tuple[Opened, list[str | None]]:
    """The opening event, and the keys in the order of play. The first person listed is the host."""
    record = _record(setup, source, now)
    if record["players"] != len(setup.seats):
        raise Refused("wrong_seat_count", players=record["players"])
    keys = [new_key() if seat.kind == "human" else None for seat in setup.seats]
    host_key = next(filter(None, keys), None)
    seats = [_seat(seat, key, key == host_key, name_length) for seat, key in zip(setup.seats, keys, strict=True)]
    options = Options(
        hints=sum(seat.kind != "bot" for seat in seats) <= 1 if setup.hints is None else setup.hints,
        absent_after=setup.absent_after,
        seeded=any(given is not None for given in (setup.seed, setup.source, setup.daily)),
        daily=setup.daily.isoformat() if setup.daily else None,
    )
    first = secrets.randbelow(len(seats)) if setup.first == "random" else setup.first
    return Opened(record, tuple(_rotated(seats, first)), options), _rotated(keys, first)


def rematch(match: Match, asking: list[int]) -> Opened:
    """A fresh deal for the same keys, with the next seat starting. Stand-ins stay, except for those who ask."""
    game = match.game
    seats = [seat._replace(level=None) if number in asking else seat for number, seat in enumerate(match.seats)]
    record = Game.new(game.players, game.side, game.scoring, game.view(None).spirits).to_record()
    return Opened(record, tuple(_rotated(seats, 1)), Options(match.options.hints, match.options.absent_after))


def imported(game: Game, name_length: int) -> Opened:
    """Its seats have no keys, so nobody can play on it."""
    record = game.to_record()
    seats = [Seat("human", tidied_name(name, name_length)) for name in record.pop("names", [""] * game.players)]
    return Opened(record, tuple(seats), Options(False, DEFAULT_ABSENT_AFTER, seeded=True, imported=True))
