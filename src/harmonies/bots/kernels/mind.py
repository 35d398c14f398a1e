"""A search's settings and its scratch memory. Kernels allocate nothing, and no two threads may share a mind."""

from typing import NamedTuple

import numpy as np

from harmonies.bots.kernels.jit import inner
from harmonies.bots.kernels.network import LAYERS
from harmonies.bots.kernels.ranking import MOST_RANKED
from harmonies.bots.kernels.reach import REACH, prepare
from harmonies.bots.kernels.rows import FEATURES
from harmonies.bots.kernels.state import SEAT, Record, Records
from harmonies.bots.kernels.tables import COLOR_COUNT
from harmonies.bots.kernels.turns import scrambled

_SEEN = 1 << 15
_MOST_CHILDREN = COLOR_COUNT * 25
_DEEPEST_STACK = 2000


class Style(NamedTuple):
    width: int
    """How many positions are kept after each token, and how many turns are returned."""
    roots: int
    """How many choices of spirit and card are kept before the first token."""
    alike: int
    """The most positions kept with the same colours and the same card."""
    trials: int
    """How many ways to place the second token, and the third, the network judges. A cheap guess picks them."""
    exact: bool = True
    """Whether to try every way of playing a last turn."""
    foresight: float = 1.0
    """The weight of points to come, against points now."""
    noise: float = 0.0
    """The most by which a position is misjudged, in points."""


STYLE = np.dtype([(name, np.float64 if kind is float else np.int64) for name, kind in Style.__annotations__.items()])

MIND = np.dtype(
    [
        ("style", STYLE),
        ("size", np.int64),  # of the pool
        ("salt", np.int64),  # new for each search, which empties `seen`
        ("judged", np.int64),  # positions, ever
        ("gains", np.float64, COLOR_COUNT),  # the most that each colour added as the first token
        ("promise", np.float64, (COLOR_COUNT, 32)),  # what it added on each cell, beyond the points for the token
        ("ranked", np.int64),
        ("heap", np.int64, MOST_RANKED),
        ("features", FEATURES),
        ("reach", REACH),
        ("layers", LAYERS),
        ("seen", np.int64, _SEEN),
    ],
    align=True,
)


def new_mind(style: Style) -> tuple[Record, Records, Records]:
    """A mind, the pool for the positions that it generates, and the beam for those that it keeps."""
    minds = np.zeros(1, MIND)
    minds["style"] = style
    prepare(minds["reach"])
    kept = max(style.width, style.roots)
    return minds[0], np.empty(kept * _MOST_CHILDREN + _DEEPEST_STACK, SEAT), np.empty(kept, SEAT)


@inner
def is_new(mind: Record, seat: Record) -> bool:
    """Whether this search meets a position for the first time. It may forget one, which only costs time."""
    key = seat.key ^ mind.salt
    slot = scrambled(seat.key) & (_SEEN - 1)
    new: bool = mind.seen[slot] != key
    mind.seen[slot] = key
    return new
