"""Which rows of the network's weights belong to which feature, and the list that features are written into."""

import numpy as np

from harmonies.bots.kernels.jit import inner
from harmonies.bots.kernels.simd import LANES
from harmonies.bots.kernels.state import Record
from harmonies.bots.kernels.tables import (
    ANIMAL_COUNT,
    CARD_COUNT,
    COLOR_COUNT,
    HABITAT,
    MOST_CUBES,
    OUTSIDE,
    SPIRIT_COUNT,
)
from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.turns import MARKET

LAND, PLAN, HELD, OFFERED = range(4)
KINDS = 4
GROUPS = 2 + MAX_UNFINISHED + MARKET
_MOST = 640

FEATURES = np.dtype(
    [
        ("size", np.int64),
        ("groups", np.int64),
        ("empty", np.int64),  # cells
        ("budget", np.int64),  # about how many tokens the seat will still place
        ("ends", np.int64, GROUPS),
        ("kinds", np.int64, GROUPS),
        ("rows", np.int32, _MOST),
        ("amounts", np.float32, _MOST),
        ("shown", np.int64),  # the tokens that stay on the table, packed
        ("costs", np.uint8, (MAX_UNFINISHED + MARKET) * LANES),  # of each card held or in the row, before the plan
    ],
    align=True,
)

POINT = 0.2
"""Amounts stay near 1 when points are scaled by this."""
PAIRS = np.unique(HABITAT[:ANIMAL_COUNT, [0, -1]], axis=0)
"""The terrain under an animal's cube with one beside it, for all animals."""

_sizes: list[int] = []


def _rows(*shape: int) -> int:
    """Set aside the rows for one sort of feature, and return the first. Weights fit only the order they learned."""
    _sizes.append(int(np.prod(shape)))
    return sum(_sizes[:-1])


BUDGET = _rows(KINDS, 40)
EMPTY_CELLS = _rows(KINDS, 26)
RIVALS_AFTER = _rows(KINDS, 8)
RIVALS_ALLOW = _rows(KINDS, 16)
PLAYERS_HELD = _rows(KINDS, 4, 5)
RULES = _rows(KINDS, 4)
RIVALS_GAP = _rows(2, 14)
TURNS_LEFT = _rows(2, 12)
SPIRIT = _rows(2, SPIRIT_COUNT, 2)
PILE_COLORS = _rows(2, COLOR_COUNT)
BAG_COLORS = _rows(2, COLOR_COUNT)

CELL = _rows(OUTSIDE, 2, 5)
PLACE = _rows(2, 2, 7)
SPIRIT_NOW = _rows(1)
SPIRIT_GROWTH = _rows(SPIRIT_COUNT + 2, 6)
LONE_MOUNTAIN = _rows(3, 2)
FIELD_GROUP = _rows(3, 3)
FIELD_ROOM = _rows(2)
SITE = _rows(3, 4, 4)
RIVER_LENGTH = _rows(14)
RIVER_MOUTHS = _rows(5, 2)
RIVER_ROOM = _rows(8)
RIVER_JOINS = _rows(3, 4)
CUTS = _rows(3, 6)
PAIR = _rows(len(PAIRS))
TOPS_SHOWN = _rows(5, 3, 4)

PLAN_SLACK = _rows(2, 12)
PLAN_TIME = _rows(2, 8)
PLAN_COLORS = _rows(2, COLOR_COUNT)
PLAN_ROOM = _rows(14)
PLAN_PILE = _rows(4, 5)
PLAN_FINISH = _rows(2, 10)
PLAN_LANDSCAPE = _rows(2)
PLAN_SPIRIT = _rows(2)
FREE_CELLS = _rows(OUTSIDE)

CARD = _rows(CARD_COUNT, MOST_CUBES)
NEAREST = _rows(2, CARD_COUNT, 7)
WITHIN = _rows(2, 6, 3, 7)
READY = _rows(2, 3)
READY_AFTER_PLAN = _rows(2)
CUBE_COST = _rows(MOST_CUBES, 7)
CUBE_WORTH = _rows(7)
UNPLANNED = _rows(1)
NEXT_COLORS = _rows(COLOR_COUNT)
NEXT_PILES = _rows(4, 4)
SPIRIT_STAKE = _rows(1)

ROWS = sum(_sizes)


@inner
def add(out: Record, row: int, amount: float) -> None:
    size = np.uint64(out.size)  # Unsigned, or Numba would test for a negative index.
    out.rows[size] = row
    out.amounts[size] = amount
    out.size = size + np.uint64(1)


@inner
def next_pile(table: Record, seat: Record, pile: int) -> int:
    """A pile's tokens, if it stays on the table after this turn."""
    return 0 if table.players == 1 or pile == seat.pile else table.piles[pile]
