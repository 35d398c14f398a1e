"""The bots that search their own turn and no further."""

import random

from harmonies.bots.kernels.beam import best_turns
from harmonies.bots.kernels.encoding import decode, encode
from harmonies.bots.kernels.exhaustive import best_scoring_turn
from harmonies.bots.kernels.landscape import score
from harmonies.bots.kernels.mind import Style, new_mind
from harmonies.bots.kernels.state import Records
from harmonies.bots.weights import shipped_weights
from harmonies.engine.actions import Action
from harmonies.engine.view import View

LUCK_BITS = 61
NORMAL = Style(width=3, roots=2, alike=1, trials=20, exact=False, foresight=0.35, noise=2.0)


def search(tables: Records, seats: Records, style: Style) -> Records:
    """The seat to move after each of its best turns, best first."""
    mind, pool, beam = new_mind(style)
    return beam[: best_turns(shipped_weights(), mind, tables[0], seats, pool, beam)]


def best_now(tables: Records, seats: Records, most_empty: int) -> Records:
    """The seat to move, as an array of one, after its best-scoring turn that leaves at most so many cells empty."""
    mind, pool, _ = new_mind(Style(width=1, roots=1, alike=1, trials=1))
    pool[0] = seats[tables["to_move"][0]]
    best_scoring_turn(tables[0], mind, pool, 0, most_empty)
    pool["value"][0] = score(tables[0], pool[0])
    return pool[:1]


def play_normal(view: View, dice: random.Random) -> list[Action]:
    """A regular player: it plans, but looks at few turns, prefers points now, and misjudges a little."""
    tables, seats = encode(view, dice.getrandbits(LUCK_BITS))
    return decode(tables[0], search(tables, seats, NORMAL)[0])


def play_greedy(view: View, dice: random.Random) -> list[Action]:
    """The turn with the best score now. Chance decides between equals, so also whether a card that adds nothing yet
    is taken, and which."""
    tables, seats = encode(view, dice.getrandbits(LUCK_BITS))
    *actions, end = decode(tables[0], best_now(tables, seats, view.board.empty_cells)[0])
    for action in actions:
        view = view.after(action)
    last = dice.choice([end, *(action for action in view.legal_actions() if action.kind == "card")])
    return [*actions, end] if last == end else [*actions, last, end]
