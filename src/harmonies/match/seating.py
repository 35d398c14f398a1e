"""The commands that change who plays a seat."""

from harmonies.engine.refusals import illegal
from harmonies.match.absence import Snapshot, clock_of, replaceable_in
from harmonies.match.commands import Keys, players, require_steps_left
from harmonies.match.errors import Refused
from harmonies.match.events import Event, SeatChanged
from harmonies.match.keys import hash_key
from harmonies.match.seats import Seat
from harmonies.match.state import Match


def join(match: Match, name: str, key: str) -> list[Event]:
    """A match that was made with nobody at it gets its first guest as host."""
    for number, seat in enumerate(match.seats):
        if seat.kind == "open":
            is_host = not any(other.is_host for other in match.seats)
            return [SeatChanged(number, Seat("human", name, key_hash=hash_key(key), is_host=is_host))]
    raise Refused("table_full")


def _seat(match: Match, number: int) -> Seat:
    if number not in range(len(match.seats)):
        raise Refused("no_such_seat", seat=number)
    if match.status == "over":
        raise illegal("game_over")
    return match.seats[number]


def give_to_bot(snapshot: Snapshot, keys: Keys, number: int, level: str, now: float) -> list[Event]:
    match, attendance = snapshot
    yours, seat = players(match, keys), _seat(match, number)
    if seat.level:
        return []
    if seat.kind == "open":
        if not any(match.seats[own].is_host for own in yours):
            raise Refused("host_only")
        return [SeatChanged(number, Seat("bot", level=level))]
    if number not in yours and replaceable_in(number, seat, attendance, clock_of(match), now) != 0:
        raise Refused("not_absent")
    return [SeatChanged(number, seat._replace(level=level))]


def take_back(match: Match, keys: Keys, number: int, step_limit: int) -> list[Event]:
    yours, seat = players(match, keys), _seat(match, number)
    if number not in yours:
        raise Refused("not_your_seat")
    if not seat.level:
        return []
    require_steps_left(match, step_limit)
    return [SeatChanged(number, seat._replace(level=None))]
