"""Games for training, played in the kernels alone. This is in the package so that a cluster's workers have it."""

import random
from typing import NamedTuple

import numpy as np

from harmonies.bots.kernels.beam import best_turns
from harmonies.bots.kernels.encoding import undealt
from harmonies.bots.kernels.mind import Style, new_mind
from harmonies.bots.kernels.state import SEAT, TABLE, Floats, Records
from harmonies.bots.kernels.tables import SCORING_NAMES, SIDE_NAMES
from harmonies.bots.kernels.turns import end_turn, set_up
from harmonies.bots.weights import for_kernels

TURN = np.dtype(
    [
        ("table", TABLE),
        ("seat", SEAT),  # just after the turn
        ("regret", np.float32),  # the points given away by exploring
        ("is_final", np.bool_),  # the seat's last turn; its turns stand in order
        ("is_headline", np.bool_),
    ],
    align=True,
)

HEADLINE = (2, "A", "rulebook", True)
"""The mode of the published ladder: players, side, table and spirits."""
_HEADLINE_SHARE = 0.3
_PLAYERS = (1, 1, 2, 2, 2, 2, 3, 4)
_HASTY_SHARE = 0.4
"""At some tables one rival is short-sighted and fills its board early, as people do. Its turns are not learned from."""
_EXPLORATION = 0.4
_LEARNER = Style(width=12, roots=2, alike=2, trials=60)
_HASTY = [Style(width=1, roots=1, alike=1, trials=4, exact=False, foresight=sight) for sight in (0.02, 0.15, 0.4)]


class Batch(NamedTuple):
    weights: Floats
    seed: str
    games: int


def _mode(dice: random.Random) -> tuple[int, str, str, bool]:
    if dice.random() < _HEADLINE_SHARE:
        return HEADLINE
    return dice.choice(_PLAYERS), dice.choice(SIDE_NAMES), dice.choice(SCORING_NAMES), dice.random() < 0.6


def play_batch(batch: Batch) -> Records:
    """Every turn of some games. Their draws come from the kernels' own generator, never from `Game.new`'s."""
    dice, learner, hasty = random.Random(batch.seed), new_mind(_LEARNER), [new_mind(style) for style in _HASTY]
    weights, turns = for_kernels(batch.weights), []
    for _ in range(batch.games):
        players, side, scoring, spirits = mode = _mode(dice)
        tables, seats = undealt(players, side, scoring, dice.getrandbits(62))
        table = tables[0]
        set_up(table, seats, spirits)
        learners, rival = set(range(players)), dice.choice(hasty)
        if players > 1 and dice.random() < _HASTY_SHARE:
            learners.remove(dice.randrange(players))
        histories: dict[int, list[Records]] = {seat: [] for seat in sorted(learners)}
        while not table["is_over"]:
            mover = int(table["to_move"])
            mind, pool, beam = learner if mover in learners else rival
            values = beam["value"][: best_turns(weights, mind, table, seats, pool, beam)]
            (choice,) = dice.choices(range(len(values)), np.exp((values - values.max()) / _EXPLORATION).tolist())
            seats[mover] = beam[choice]
            if mover in learners:
                headline = mode == HEADLINE and len(learners) == len(seats)
                turn = (table, beam[choice], values.max() - values[choice], False, headline)
                histories[mover].append(np.array([turn], TURN))
            end_turn(table, seats)
        for history in histories.values():
            history[-1]["is_final"] = True
            turns += history
    return np.concatenate(turns, dtype=TURN)
