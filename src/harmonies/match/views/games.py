"""A match as one reader sees it. Every answer and push about a game in play comes from `show_game`."""

from collections.abc import Sequence
from functools import lru_cache

from harmonies.match.absence import Attendance, Clock, Snapshot, clock_of, is_connected, replaceable_in
from harmonies.match.history import turns_until
from harmonies.match.seats import Seat
from harmonies.match.shapes import games
from harmonies.match.shapes.scene import Scene
from harmonies.match.state import Match
from harmonies.match.views.scenes import show_scene


def show_seats(seats: Sequence[Seat], attendance: Attendance, clock: Clock | None, now: float) -> list[games.Seat]:
    return [
        {
            "kind": seat.kind,
            "name": seat.name,
            "level": seat.level,
            "connected": is_connected(attendance, number),
            "stand_in": seat.kind == "human" and seat.level is not None,
            "replaceable_in": replaceable_in(number, seat, attendance, clock, now),
        }
        for number, seat in enumerate(seats)
    ]


@lru_cache(maxsize=64)
def _scene(match: Match, reader: int | None) -> Scene:
    """Cached, since a version goes to its player twice (answer and push), and to any number of spectators."""
    turns = turns_until(match.game, match.turns, len(match.game.actions))
    may_act = match.status == "playing" and not match.bot_to_move
    scene = show_scene(match.game.view(reader), turns, may_act)
    scene["to_move"] = match.to_move
    if match.status == "waiting":  # Or a host could open matches until the deal pleases them.
        scene.update({"piles": [], "row": [], "offer": []})
    return scene


def show_game(snapshot: Snapshot, yours: list[int], now: float) -> games.GameView:
    match, attendance = snapshot
    reader = match.to_move if match.to_move in yours else next(iter(yours), None)
    return {
        **_scene(match, reader),
        "id": match.id,
        "version": match.version,
        "status": match.status,
        "seats": show_seats(match.seats, attendance, clock_of(match), now),
        "seat": reader,
        "yours": yours,
        "is_host": any(match.seats[number].is_host for number in yours),
        "seeded": match.options.seeded,
        "hints": match.options.hints,
        "absent_after": match.options.absent_after,
        "rematch": match.rematch,
        "daily": match.options.daily,
        "imported": match.options.imported,
    }
