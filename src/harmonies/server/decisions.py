"""Who may do what at a table. Each function gives the events of a request, or refuses it."""

from collections.abc import Collection

from harmonies.engine.actions import Action
from harmonies.engine.refusals import illegal
from harmonies.server.absence import Snapshot, clock_of, replaceable_in
from harmonies.server.errors import Refused
from harmonies.server.keys import hash_key
from harmonies.server.table import UNDO, Event, Seat, Table, action_event, seat_event

Keys = Collection[str]


def players(table: Table, keys: Keys) -> list[int]:
    """The seats of a request that spectators may not make."""
    if not keys:
        raise Refused("key_needed")
    return table.seats_of(keys)


def require_over(table: Table) -> None:
    """Whatever shows the deal waits for the end."""
    if table.status != "over":
        raise Refused("not_over")


def require_turn(table: Table, yours: list[int]) -> None:
    if table.status == "waiting":
        raise Refused("not_started")
    if table.status == "over":
        raise illegal("game_over")
    if table.to_move not in yours:
        raise Refused("not_your_turn")
    if table.bot_to_move:
        raise Refused("bot_is_playing")


def _require_steps_left(table: Table, limit: int) -> None:
    """Only taking back can make a turn endless, so only that is refused, and the turn can still be finished."""
    if table.steps_this_turn >= limit:
        raise Refused("too_many_steps", limit=limit)


def act(table: Table, keys: Keys, version: int, action: str, step_limit: int) -> list[Event]:
    yours = players(table, keys)
    if version != table.version:
        raise Refused("stale_version", version=table.version)
    require_turn(table, yours)
    if action.strip().lower() != UNDO:
        return [action_event(str(Action.parse(action)))]
    if not table.can_undo:
        raise illegal("nothing_to_undo")
    _require_steps_left(table, step_limit)
    return [action_event(UNDO)]


def join(table: Table, name: str, key: str) -> list[Event]:
    """A table that was made with nobody at it gets its first guest as host."""
    for number, seat in enumerate(table.seats):
        if seat.kind == "open":
            is_host = not any(other.is_host for other in table.seats)
            return [seat_event(number, Seat("human", name, key_hash=hash_key(key), is_host=is_host))]
    raise Refused("table_full")


def _seat(table: Table, number: int) -> Seat:
    if number not in range(len(table.seats)):
        raise Refused("no_such_seat", seat=number)
    if table.status == "over":
        raise illegal("game_over")
    return table.seats[number]


def give_to_bot(snapshot: Snapshot, keys: Keys, number: int, level: str, now: float) -> list[Event]:
    table, attendance = snapshot
    yours, seat = players(table, keys), _seat(table, number)
    if seat.level:
        return []
    if seat.kind == "open":
        if not any(table.seats[own].is_host for own in yours):
            raise Refused("host_only")
        return [seat_event(number, Seat("bot", level=level))]
    if number not in yours and replaceable_in(number, seat, attendance, clock_of(table), now) != 0:
        raise Refused("not_absent")
    return [seat_event(number, seat._replace(level=level))]


def take_back(table: Table, keys: Keys, number: int, step_limit: int) -> list[Event]:
    yours, seat = players(table, keys), _seat(table, number)
    if number not in yours:
        raise Refused("not_your_seat")
    if not seat.level:
        return []
    _require_steps_left(table, step_limit)
    return [seat_event(number, seat._replace(level=None))]
