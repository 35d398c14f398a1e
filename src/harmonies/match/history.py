"""A game's actions, grouped into turns."""

from typing import NamedTuple

from harmonies.engine.game import Game
from harmonies.engine.scoring import score


class Turn(NamedTuple):
    seat: int
    step: int
    """The index of its first action."""
    end: int
    """The index after its last action."""
    actions: list[str]
    points: int
    totals: list[int]
    """Every seat's total after it."""


def totals_at(game: Game, step: int | None = None) -> list[int]:
    return [score(board, game.ruleset).total for board in game.view(None, step).boards]


def turn_between(game: Game, step: int, end: int) -> Turn:
    before = game.view(None, step)
    totals = totals_at(game, end)
    points = totals[before.to_move] - score(before.board, game.ruleset).total
    return Turn(before.to_move, step, end, [str(action) for action in game.actions[step:end]], points, totals)


def finished_turns(game: Game, known: tuple[Turn, ...] = ()) -> tuple[Turn, ...]:
    """All finished turns, of which the first are already `known`."""
    turns = list(known)
    step = known[-1].end if known else 0
    for end, action in enumerate(game.actions[step:], step + 1):
        if action.ends_turn:
            turns.append(turn_between(game, step, end))
            step = end
    return tuple(turns)


def turns_until(game: Game, finished: tuple[Turn, ...], step: int) -> list[Turn]:
    """The turns of the first `step` actions, the last of which may be unfinished."""
    turns = [turn for turn in finished if turn.end <= step]
    start = turns[-1].end if turns else 0
    return [*turns, turn_between(game, start, step)] if start < step else turns
