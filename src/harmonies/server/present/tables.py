"""A table as one reader sees it. Every answer and push about a game in play comes from `show_table`."""

import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from harmonies.server.absence import Attendance, Clock, Snapshot, clock_of, is_connected, replaceable_in
from harmonies.server.history import turns_until
from harmonies.server.present.scenes import show_scene
from harmonies.server.schemas import games
from harmonies.server.schemas.scene import Scene, Scoring, Side
from harmonies.server.table import Seat, Table


def show_seats(seats: Sequence[Seat], attendance: Attendance, clock: Clock | None) -> list[games.Seat]:
    now = time.time()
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
def _scene(table: Table, reader: int | None) -> Scene:
    """Cached, since a version goes to its player twice (answer and push), and to any number of spectators."""
    turns = turns_until(table.game, table.turns, len(table.game.actions))
    may_act = table.status == "playing" and not table.bot_to_move
    scene = show_scene(table.game.view(reader), turns, may_act)
    scene["to_move"] = table.to_move
    if table.status == "waiting":  # Or a host could open tables until the deal pleases them.
        scene.update({"piles": [], "row": [], "offer": []})
    return scene


def show_table(snapshot: Snapshot, yours: list[int]) -> games.GameView:
    table, attendance = snapshot
    reader = table.to_move if table.to_move in yours else next(iter(yours), None)
    return {
        **_scene(table, reader),
        "id": table.id,
        "version": table.version,
        "status": table.status,
        "seats": show_seats(table.seats, attendance, clock_of(table)),
        "seat": reader,
        "yours": yours,
        "is_host": any(table.seats[number].is_host for number in yours),
        "seeded": table.options.seeded,
        "hints": table.options.hints,
        "absent_after": table.options.absent_after,
        "rematch": table.rematch,
        "daily": table.options.daily,
        "imported": table.options.imported,
    }


def show_record(table: Table) -> dict[str, Any]:
    return table.game.to_record() | {"names": [seat.name or seat.level or "" for seat in table.seats]}


def show_replay(table: Table) -> games.Replay:
    game = table.game
    turns = turns_until(game, table.turns, len(game.actions))
    return {
        "seats": show_seats(table.seats, {}, None),
        "side": cast(Side, game.side),
        "scoring": cast(Scoring, game.scoring),
        "spirits": game.view(None).spirits,
        "is_over": game.is_over,
        "actions": [str(action) for action in game.actions],
        "turns": [{"seat": turn.seat, "step": turn.step, "end": turn.end, "totals": turn.totals} for turn in turns],
    }


def show_replay_step(table: Table, step: int) -> Scene:
    """As the seat then to move saw it."""
    game = table.game
    view = game.view(game.view(None, step).to_move, step)
    return show_scene(view, turns_until(game, table.turns, step), may_act=False)
