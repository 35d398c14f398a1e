"""The bots that play their best turns on over sampled draws before they choose one."""

import random
from functools import partial

from harmonies.bots.kernels.mind import Style
from harmonies.bots.lookahead import Candidate, Effort, Lookahead
from harmonies.engine.actions import Action
from harmonies.engine.view import View

HARD = Effort(
    now=Style(width=72, roots=8, alike=8, trials=600),
    later=Style(width=2, roots=1, alike=1, trials=12, exact=False),
    endgame_rounds=1,
    with_rivals=False,
)
_HARD_HEATS = ((24, 1), (8, 1), (3, 2))

_MASTER = Effort(later=Style(width=6, roots=1, alike=2, trials=32))
_MASTER_HEATS = ((28, 3), (12, 6), (5, 12), (2, 16))
_ENDGAME_HEATS = ((18, 3), (8, 6), (4, 12), (2, 16))
_RIVAL_WEIGHT = 0.15
_WIN_POINTS = 10.0
"""With much more of these two, every leader races to the end, and `master` against itself scores far less."""

_PLAUSIBLE = 6.0
"""Turns that the network puts this many points behind the best are not looked into."""
_PRIOR_SAMPLES = 2


def _plausible(turns: list[Candidate]) -> list[Candidate]:
    return [turn for turn in turns if turn.value > turns[0].value - _PLAUSIBLE]


def _merit(turn: Candidate, rival_weight: float = 0.0) -> float:
    """Points for oneself, and points kept from the best rival. The network's own opinion counts as a few samples."""
    samples = turn.scores - rival_weight * turn.rivals
    return float(samples.sum() + _PRIOR_SAMPLES * turn.value) / (len(samples) + _PRIOR_SAMPLES)


def _endgame_merit(turn: Candidate) -> tuple[bool, float]:
    """A sure win before all else, though it may score many points less. Otherwise the chance to win counts too."""
    return turn.chance == 1, turn.score - _RIVAL_WEIGHT * float(turn.rivals.mean()) + _WIN_POINTS * turn.chance


def play_hard(view: View, dice: random.Random) -> list[Action]:
    """It thinks through its own next turn, and of its rivals notes only how soon they will end the game."""
    lookahead = Lookahead(view, dice, HARD)
    return lookahead.race(_plausible(lookahead.candidates()), _HARD_HEATS, _merit)[0].actions


def play_master(view: View, dice: random.Random) -> list[Action]:
    """It thinks through its rivals' turns too, and plays to win rather than to score."""
    lookahead = Lookahead(view, dice, _MASTER)
    turns = lookahead.candidates()
    if lookahead.in_endgame and view.players > 1:
        return lookahead.race(turns, _ENDGAME_HEATS, _endgame_merit)[0].actions
    return lookahead.race(_plausible(turns), _MASTER_HEATS, partial(_merit, rival_weight=_RIVAL_WEIGHT))[0].actions
