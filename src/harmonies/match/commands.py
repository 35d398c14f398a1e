"""Playing a match. A command gives the events that a request makes, or refuses it."""

from collections.abc import Collection, Sequence

from harmonies.engine.actions import Action
from harmonies.engine.refusals import illegal
from harmonies.match.errors import Refused
from harmonies.match.events import UNDO, Acted, Event
from harmonies.match.state import Match

Keys = Collection[str]


def players(match: Match, keys: Keys) -> list[int]:
    """The seats of a request that spectators may not make."""
    if not keys:
        raise Refused("key_needed")
    return match.seats_of(keys)


def require_over(match: Match) -> None:
    """Whatever shows the deal waits for the end."""
    if match.status != "over":
        raise Refused("not_over")


def require_turn(match: Match, yours: list[int]) -> None:
    if match.status == "waiting":
        raise Refused("not_started")
    if match.status == "over":
        raise illegal("game_over")
    if match.to_move not in yours:
        raise Refused("not_your_turn")
    if match.bot_to_move:
        raise Refused("bot_is_playing")


def require_steps_left(match: Match, limit: int) -> None:
    """Only taking back can make a turn endless, so only that is refused, and the turn can still be finished."""
    if match.steps_this_turn >= limit:
        raise Refused("too_many_steps", limit=limit)


def act(match: Match, keys: Keys, version: int, action: str, step_limit: int) -> list[Event]:
    yours = players(match, keys)
    if version != match.version:
        raise Refused("stale_version", version=match.version)
    require_turn(match, yours)
    if action.strip().lower() != UNDO:
        return [Acted(str(Action.parse(action)))]
    if not match.can_undo:
        raise illegal("nothing_to_undo")
    require_steps_left(match, step_limit)
    return [Acted(UNDO)]


def bot_turn(match: Match, version: int, plan: Sequence[str]) -> list[Event]:
    """A bot's turn, unless the match has changed since the `version` that it was planned at."""
    return [Acted(action) for action in plan] if match.version == version else []


def require_hint_allowed(match: Match, keys: Keys) -> None:
    yours = players(match, keys)
    if not match.options.hints:
        raise Refused("hints_off")
    require_turn(match, yours)
