"""The ways that a table comes to be: a new game, a rematch, an imported record."""

import secrets
from typing import Any, TypeVar

from harmonies.engine.game import Game
from harmonies.server.daily import daily_game
from harmonies.server.decisions import require_over
from harmonies.server.errors import Refused
from harmonies.server.keys import hash_key, new_key
from harmonies.server.names import checked_name, tidied_name
from harmonies.server.schemas.requests import DEFAULT_ABSENT_AFTER, NewGame, NewSeat
from harmonies.server.table import Event, Options, Seat, Table, open_event

T = TypeVar("T")


def _rotated(items: list[T], first: int) -> list[T]:
    return items[first:] + items[:first]


def _seat(wanted: NewSeat, key: str | None, is_host: bool, name_length: int) -> Seat:
    if key:
        return Seat("human", checked_name(wanted.name, name_length), key_hash=hash_key(key), is_host=is_host)
    return Seat("bot", level=wanted.level) if wanted.kind == "bot" else Seat("open")


def _record(request: NewGame, source: Table | None) -> dict[str, Any]:
    if request.daily:
        return daily_game(request.daily).to_record()
    if source is None or request.source is None:
        return Game.new(len(request.seats), request.side, request.scoring, request.spirits, request.seed).to_record()
    require_over(source)
    record, step = source.game.to_record(), request.source.step
    if step > len(record["actions"]):
        raise Refused("no_such_step", step=step)
    return record | {"actions": record["actions"][:step]}


def new_game(request: NewGame, source: Table | None, name_length: int) -> tuple[Event, list[str | None]]:
    """The opening event, and the keys in the order of play. The first person listed is the host."""
    record = _record(request, source)
    if record["players"] != len(request.seats):
        raise Refused("wrong_seat_count", players=record["players"])
    keys = [new_key() if seat.kind == "human" else None for seat in request.seats]
    host_key = next(filter(None, keys), None)
    seats = [_seat(seat, key, key == host_key, name_length) for seat, key in zip(request.seats, keys, strict=True)]
    options = Options(
        hints=sum(seat.kind != "bot" for seat in seats) <= 1 if request.hints is None else request.hints,
        absent_after=request.absent_after,
        seeded=any(given is not None for given in (request.seed, request.source, request.daily)),
        daily=request.daily.isoformat() if request.daily else None,
    )
    first = secrets.randbelow(len(seats)) if request.first == "random" else request.first
    return open_event(record, _rotated(seats, first), options), _rotated(keys, first)


def rematch(table: Table, asking: list[int]) -> Event:
    """A fresh deal for the same keys, with the next seat starting. Stand-ins stay, except for those who ask."""
    game = table.game
    seats = [seat._replace(level=None) if number in asking else seat for number, seat in enumerate(table.seats)]
    record = Game.new(game.players, game.side, game.scoring, game.view(None).spirits).to_record()
    return open_event(record, _rotated(seats, 1), Options(table.options.hints, table.options.absent_after))


def imported(game: Game, name_length: int) -> Event:
    """Its seats have no keys, so nobody can play on it."""
    record = game.to_record()
    seats = [Seat("human", tidied_name(name, name_length)) for name in record.pop("names", [""] * game.players)]
    return open_event(record, seats, Options(False, DEFAULT_ABSENT_AFTER, seeded=True, imported=True))
