"""A finished match: its record, and its replay."""

from typing import Any, cast

from harmonies.match.errors import Refused
from harmonies.match.history import turns_until
from harmonies.match.shapes import games
from harmonies.match.shapes.scene import Scene, Scoring, Side
from harmonies.match.state import Match
from harmonies.match.views.games import show_seats
from harmonies.match.views.scenes import show_scene


def show_record(match: Match) -> dict[str, Any]:
    return match.game.to_record() | {"names": [seat.name or seat.level or "" for seat in match.seats]}


def show_replay(match: Match) -> games.Replay:
    game = match.game
    turns = turns_until(game, match.turns, len(game.actions))
    return {
        "seats": show_seats(match.seats, {}, None, match.updated),
        "side": cast(Side, game.side),
        "scoring": cast(Scoring, game.scoring),
        "spirits": game.view(None).spirits,
        "is_over": game.is_over,
        "actions": [str(action) for action in game.actions],
        "turns": [{"seat": turn.seat, "step": turn.step, "end": turn.end, "totals": turn.totals} for turn in turns],
    }


def show_replay_step(match: Match, step: int) -> Scene:
    """As the seat then to move saw it."""
    game = match.game
    if not 0 <= step <= len(game.actions):
        raise Refused("no_such_step", step=step)
    view = game.view(game.view(None, step).to_move, step)
    return show_scene(view, turns_until(game, match.turns, step), may_act=False)
