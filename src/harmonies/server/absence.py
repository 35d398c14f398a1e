"""Who is at the table, and when a bot may take over for someone who is not."""

import math
from typing import NamedTuple

from harmonies.server.table import Seat, Table

IDLE_SECONDS = 600
"""A page left open would hold a table up for ever, so its player counts as away after this long without a step."""

Attendance = dict[int, float | None]
"""For each seat that has ever connected: when it left, or `None` while it is connected."""


class Snapshot(NamedTuple):
    table: Table
    attendance: Attendance


class Clock(NamedTuple):
    """What absence is measured against, in a game that is being played."""

    to_move: int
    updated: float
    absent_after: int


def clock_of(table: Table) -> Clock | None:
    return None if table.to_move is None else Clock(table.to_move, table.updated, table.options.absent_after)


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
