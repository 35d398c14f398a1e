"""Looking ahead: playing on from a finished turn, over draws sampled from what is left in bag and deck."""

import numpy as np
from numpy.typing import NDArray

from harmonies.bots.kernels.beam import best_turns
from harmonies.bots.kernels.jit import inner, kernel
from harmonies.bots.kernels.landscape import empty_cells, score
from harmonies.bots.kernels.simd import equal, first, load
from harmonies.bots.kernels.state import NONE, Floats, Record, Records
from harmonies.bots.kernels.tables import BRICK, EMPTY
from harmonies.bots.kernels.turns import RIVALS, deal_offers, end_turn, pace, roll
from harmonies.engine.turns import MARKET

_CUBE = 0.001
"""What an animal cube adds to a final score here, so that it breaks ties."""
_CARD_TURNS = 60
"""Of a rival's hundred turns, those in which it takes a card."""


@inner
def _assume_turn(table: Record, seats: Records) -> None:
    """All that a rival's turn does to the others, with no search: any pile, perhaps a card, and a fuller board."""
    seat = seats[table.to_move]
    for _ in range(int(pace(table, seats, table.to_move) + roll(table, RIVALS, 100) / 100)):
        if empty_cells(seat):
            seat.terrain[first(equal(load(seat.terrain, 0), EMPTY))] = BRICK
    seat.pile = roll(table, RIVALS, MARKET)
    if roll(table, RIVALS, 100) < _CARD_TURNS:
        seat.row_gap = roll(table, RIVALS, MARKET)


@kernel
def play_on(
    weights: Floats,
    mind: Record,
    pool: Records,
    beam: Records,
    tables: Records,
    seats: Records,
    rounds: int,
    with_rivals: bool,
    finals: NDArray[np.float64],
    room: NDArray[np.float64],
) -> None:
    """On each table, end the turn just played and play some rounds more, or all of a last round.

    `finals` receives every seat's expected final score, and `room` the fewest empty cells, or 0 if the game is over.
    Unless `with_rivals`, the other seats' turns are only assumed, and their scores mean nothing.
    """
    for sample in range(len(tables)):
        table, players = tables[sample], seats[sample]
        me, waiting = table.to_move, 0
        for seat in range(table.players):
            waiting |= (players[me].spirit != NONE and players[seat].spirit == NONE) << seat
        deal_offers(table, players, waiting)
        end_turn(table, players)
        turns = rounds * table.players
        while not table.is_over and (turns > 0 or table.ending):
            if with_rivals or table.to_move == me:
                best_turns(weights, mind, table, players, pool, beam)
                players[table.to_move] = beam[0]
            else:
                _assume_turn(table, players)
            end_turn(table, players)
            turns -= 1
        room[sample] = 0 if table.is_over else 32
        for seat in range(table.players):
            player = players[seat]
            room[sample] = min(room[sample], empty_cells(player))
            finals[sample, seat] = score(table, player) + _CUBE * player.animal_cubes if table.is_over else player.value
