"""The records that kernels work on. They hold no pointers, so copying one is copying a few bytes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.turns import MARKET

Record = Any
"""One element of an array of the types below; kernels read its fields as attributes."""
Records = NDArray[Any]
Floats = NDArray[np.float32]

NONE = -1
NO_RIVAL = 31
MOST_STEPS = 26
"""A turn's longest list of steps: three tokens, a card, and all the cubes of the five cards with the most."""

SPIRIT_STEP, TOKEN_STEP, CARD_STEP, CUBE_STEP, DISCARD_STEP = range(5)
"""A step is `kind << 11 | what << 5 | lane`, where `what` is a colour or a card."""

SEAT = np.dtype(
    [
        ("terrain", np.uint8, 32),
        ("cubes", np.int32),  # a bitboard
        ("animal_points", np.int16),
        ("animal_cubes", np.int8),
        ("held", np.int8),  # how many unfinished cards there are, in the next two fields
        ("cards", np.int8, MAX_UNFINISHED),
        ("placed", np.int8, MAX_UNFINISHED),
        ("spirit", np.int8),  # counted from the first spirit, or NONE
        ("spirit_placed", np.int8),
        ("offer", np.int8, 2),
        # The turn in progress:
        ("laid", np.int32),  # the tokens placed, packed
        ("pile", np.int8),  # NONE until all of a pile's tokens are placed
        ("row_gap", np.int8),  # the place of the card taken or discarded, or NONE
        ("card_taken", np.int8),
        ("step_count", np.int8),
        ("steps", np.int16, MOST_STEPS),
        ("key", np.int64),  # equal for two ways to one position
        ("value", np.float32),  # the final score expected
        ("priority", np.float32),
    ],
    align=True,
)

TABLE = np.dtype(
    [
        ("side", np.int8),
        ("scoring", np.int8),
        ("players", np.int8),
        ("to_move", np.int8),
        ("ending", np.int8),
        ("is_over", np.int8),
        ("pile_taken", np.int8),  # only in a position given from the middle of a turn, and then `hand` is what's left
        ("row", np.int8, MARKET),
        ("hand", np.int32),
        ("piles", np.int32, MARKET),
        ("bag", np.int8, 6),
        ("bag_size", np.int8),
        # The clock of the seat to move:
        ("turns_left", np.int8),  # after this one, if no board fills up
        ("rivals_before", np.int8),  # the fewest empty cells of the seats that have played this round, or NO_RIVAL
        ("rivals_after", np.int8),  # and of those still to play
        ("rivals_allow", np.int8),  # about how many more tokens it gets before a rival's board is full, or NO_RIVAL
        ("deck", np.int64),  # a bit for each card
        # Random numbers for the bag, the deck and assumed turns, apart so that taking a card changes no token drawn:
        ("luck", np.int64, 3),
    ],
    align=True,
)
