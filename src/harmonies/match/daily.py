"""The daily solo deal, and the daily puzzle."""

from datetime import UTC, date, datetime, timedelta

from harmonies.bots.puzzles import daily_puzzle
from harmonies.engine.game import Game
from harmonies.match.errors import Refused

_FIRST_DAY = date(2024, 1, 1)


def _require_day(day: date, now: float) -> None:
    """Tomorrow is allowed, since it has begun east of Greenwich."""
    if not _FIRST_DAY <= day <= datetime.fromtimestamp(now, UTC).date() + timedelta(days=1):
        raise Refused("no_such_day", date=day.isoformat())


def puzzle_game(day: date, now: float) -> Game:
    _require_day(day, now)
    return daily_puzzle(day)


def daily_game(day: date, now: float) -> Game:
    """The same on every server and in every release."""
    _require_day(day, now)
    return Game.new(players=1, side="A", scoring="guide", spirits=True, seed=int(day.strftime("%Y%m%d")))
