"""Looking ahead: playing on from a finished turn, over draws sampled from what is left in bag and deck."""

import numpy as np
from numpy.typing import NDArray

from harmonies.bots.kernels.beam import best_turns
from harmonies.bots.kernels.jit import kernel
from harmonies.bots.kernels.landscape import empty_cells, score
from harmonies.bots.kernels.state import NONE, Floats, Record, Records
from harmonies.bots.kernels.turns import deal_offers, end_turn

_CUBE = 0.001
"""What an animal cube adds to a final score here, so that it breaks ties."""


@kernel
def play_on(
    weights: Floats,
    mind: Record,
    pool: Records,
    beam: Records,
    tables: Records,
    seats: Records,
    rounds: int,
    finals: NDArray[np.float64],
    room: NDArray[np.float64],
) -> None:
    """On each table, end the turn just played and play some rounds more, or all of a last round.

    `finals` receives every seat's expected final score, and `room` the fewest empty cells, or 0 if the game is over.
    """
    for sample in range(len(tables)):
        table, players = tables[sample], seats[sample]
        waiting = 0
        for seat in range(table.players):
            waiting |= (players[table.to_move].spirit != NONE and players[seat].spirit == NONE) << seat
        deal_offers(table, players, waiting)
        end_turn(table, players)
        turns = rounds * table.players
        while not table.is_over and (turns > 0 or table.ending):
            best_turns(weights, mind, table, players, pool, beam)
            players[table.to_move] = beam[0]
            end_turn(table, players)
            turns -= 1
        room[sample] = 0 if table.is_over else 32
        for seat in range(table.players):
            player = players[seat]
            room[sample] = min(room[sample], empty_cells(player))
            finals[sample, seat] = score(table, player) + _CUBE * player.animal_cubes if table.is_over else player.value
