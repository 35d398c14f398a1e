"""Random games: the measure of the kernels' speed, and a source of odd positions to test them on."""

from harmonies.bots.kernels.jit import kernel
from harmonies.bots.kernels.landscape import score
from harmonies.bots.kernels.moves import (
    cube_cells,
    keep_spirit,
    may_take_card,
    place_cube,
    place_token,
    take_card,
    token_cells,
)
from harmonies.bots.kernels.simd import first
from harmonies.bots.kernels.state import NONE, Record, Records
from harmonies.bots.kernels.turns import end_turn, random_bit, set_up
from harmonies.engine.turns import MARKET


@kernel
def random_turn(table: Record, seat: Record) -> None:
    """Any pile on any cells, any card if there is room, and then every cube that fits."""
    if seat.offer[0] != NONE:
        keep_spirit(seat, random_bit(table, 0b11))
    piles = cards = 0
    for place in range(MARKET):
        piles |= (table.piles[place] != 0) << place
        cards |= (table.row[place] != NONE) << place
    hand = table.piles[random_bit(table, piles)]
    while hand:
        color = first(hand) // 4
        place_token(table, seat, color, random_bit(table, token_cells(seat, color)))
        hand -= 1 << 4 * color
    if cards and may_take_card(seat):
        take_card(table, seat, random_bit(table, cards))
    slot = 0
    while slot < seat.held:
        cells = cube_cells(table, seat, seat.cards[slot])
        if cells:
            place_cube(seat, slot, random_bit(table, cells))
        else:
            slot += 1


@kernel
def random_games(tables: Records, seats: Records, spirits: bool) -> int:
    """Deal and play a game on each table, with that row of `seats`, and return the sum of all final scores."""
    points = 0
    for game in range(len(tables)):
        table, players = tables[game], seats[game]
        set_up(table, players, spirits)
        while not table.is_over:
            random_turn(table, players[table.to_move])
            end_turn(table, players)
        for seat in range(table.players):
            points += score(table, players[seat])
    return points
