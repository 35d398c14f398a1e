"""Who is present, and when a bot may take over for someone who is not."""

import math
from typing import NamedTuple

from harmonies.match.seats import Seat
from harmonies.match.state import Match

IDLE_SECONDS = 600
"""A page left open would hold a match up for ever, so its player counts as away after this long without a step."""

Attendance = dict[int, float | None]
"""For each seat that has ever connected: when it left, or `None` while it is connected."""


class Snapshot(NamedTuple):
    match: Match
    attendance: Attendance


class Clock(NamedTuple):
    """What absence is measured against, in a game that is being played."""

    to_move: int
    updated: float
    absent_after: int


def clock_of(match: Match) -> Clock | None:
    return None if match.to_move is None else Clock(match.to_move, match.updated, match.options.absent_after)


def idle_from(match: Match) -> float:
    """When the seat to move comes to count as away although it is connected, which changes the view."""
    return match.updated + IDLE_SECONDS


def is_connected(attendance: Attendance, number: int) -> bool:
    return number in attendance and attendance[number] is None


def replaceable_in(number: int, seat: Seat, attendance: Attendance, clock: Clock | None, now: float) -> int | None:
    """Seconds until the others may hand this seat to a bot; `None` unless its player is away."""
    if clock is None or seat.kind != "human" or seat.level:
        return None
    if not is_connected(attendance, number):
        since = max(seat.active_at, attendance.get(number) or 0.0)
    elif number == clock.to_move and now >= clock.updated + IDLE_SECONDS:
        since = clock.updated + IDLE_SECONDS
    else:
        return None
    return max(0, math.ceil(since + clock.absent_after - now))
