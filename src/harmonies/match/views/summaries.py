"""Lists of games. A digest is stored with each game, so that listing one doesn't replay it."""

from collections.abc import Collection
from typing import Any, cast

from harmonies.match.absence import Attendance, Clock, clock_of
from harmonies.match.encoding import decode_seat, encode_seat
from harmonies.match.history import totals_at
from harmonies.match.seats import seats_opened
from harmonies.match.shapes.games import GameSummary
from harmonies.match.state import Match
from harmonies.match.views.games import show_seats
from harmonies.match.views.scenes import round_of


def digest_of(match: Match) -> dict[str, Any]:
    game, clock = match.game, clock_of(match)
    view = game.view(None)
    return {
        "seats": [encode_seat(seat) for seat in match.seats],
        "clock": clock and clock._asdict(),
        "public": {
            "id": match.id,
            "status": match.status,
            "side": game.side,
            "scoring": game.scoring,
            "spirits": view.spirits,
            "to_move": match.to_move,
            "round": round_of(view),
            "totals": totals_at(game),
            "winners": view.winners,
            "suns": game.suns,
            "daily": match.options.daily,
            "rematch": match.rematch,
            "updated": match.updated,
        },
    }


def show_summary(digest: dict[str, Any], attendance: Attendance, keys: Collection[str], now: float) -> GameSummary:
    seats = [decode_seat(seat) for seat in digest["seats"]]
    shown = show_seats(seats, attendance, digest["clock"] and Clock(**digest["clock"]), now)
    return cast(GameSummary, digest["public"] | {"seats": shown, "yours": seats_opened(seats, keys)})
