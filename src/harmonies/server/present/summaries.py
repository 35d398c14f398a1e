"""Lists of games. A digest is stored with each game, so that listing one doesn't replay it."""

from collections.abc import Collection
from typing import Any, cast

from harmonies.server.absence import Attendance, Clock, clock_of
from harmonies.server.history import totals_at
from harmonies.server.present.scenes import round_of
from harmonies.server.present.tables import show_seats
from harmonies.server.schemas.games import GameSummary
from harmonies.server.table import Seat, Table, seats_opened


def digest_of(table: Table) -> dict[str, Any]:
    game, clock = table.game, clock_of(table)
    view = game.view(None)
    return {
        "seats": [seat._asdict() for seat in table.seats],
        "clock": clock and clock._asdict(),
        "public": {
            "id": table.id,
            "status": table.status,
            "side": game.side,
            "scoring": game.scoring,
            "spirits": view.spirits,
            "to_move": table.to_move,
            "round": round_of(view),
            "totals": totals_at(game),
            "winners": view.winners,
            "suns": game.suns,
            "daily": table.options.daily,
            "rematch": table.rematch,
            "updated": table.updated,
        },
    }


def show_summary(digest: dict[str, Any], attendance: Attendance, keys: Collection[str]) -> GameSummary:
    seats = [Seat(**seat) for seat in digest["seats"]]
    shown = show_seats(seats, attendance, digest["clock"] and Clock(**digest["clock"]))
    return cast(GameSummary, digest["public"] | {"seats": shown, "yours": seats_opened(seats, keys)})
