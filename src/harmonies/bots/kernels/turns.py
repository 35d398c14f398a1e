"""What happens between turns. Kernels never know a deal: they draw at random from what is left in bag and deck."""

from harmonies.bots.kernels.jit import inner, kernel
from harmonies.bots.kernels.landscape import empty_cells
from harmonies.bots.kernels.simd import count, first
from harmonies.bots.kernels.state import NO_RIVAL, NONE, Record, Records
from harmonies.bots.kernels.tables import BOARD, COLOR_COUNT, FIRST_SPIRIT, SPIRIT_COUNT
from harmonies.engine.tokens import PILE_SIZE, SUPPLY
from harmonies.engine.turns import LAST_EMPTY_CELLS, MARKET, SOLO_MARKET

_LOW_32 = (1 << 32) - 1
_BAG, _DECK, RIVALS = range(3)
_FIRST_BAG = sum(SUPPLY.values()) - MARKET * PILE_SIZE
_USUAL_PACE, _USUAL_TURNS = 1.9, 2
"""What is assumed of a rival's pace, and how many of its own turns that counts as."""


@inner
def scrambled(number: int) -> int:
    """32 well-mixed bits."""
    number = (number ^ number >> 31) * 0x2545F4914F6CDD1D
    return (number ^ number >> 29) * 0x369DEA0F31A53F85 >> 32 & _LOW_32


@inner
def roll(table: Record, stream: int, sides: int) -> int:
    table.luck[stream] += 1
    return scrambled(table.luck[stream]) * sides >> 32


@inner
def random_bit(table: Record, bits: int) -> int:
    for _ in range(roll(table, _DECK, count(bits))):
        bits &= bits - 1
    return first(bits)


@inner
def _draw_pile(table: Record) -> int:
    pile = 0
    for _ in range(PILE_SIZE):
        place, color = roll(table, _BAG, table.bag_size), 0
        for passed in range(COLOR_COUNT - 1):
            place -= table.bag[passed]
            color += place >= 0
        table.bag[color] -= 1
        table.bag_size -= 1
        pile += 1 << 4 * color
    return pile


@inner
def _draw_card(table: Record) -> int:
    if not table.deck:
        return NONE
    card = random_bit(table, table.deck)
    table.deck ^= 1 << card
    return card


@inner
def _refill_size(table: Record) -> int:
    return PILE_SIZE * (SOLO_MARKET if table.players == 1 else 1)


@inner
def pace(table: Record, seats: Records, rival: int) -> float:
    """The empty cells that a rival fills in a turn, going by its turns so far. Beginners fill theirs much sooner."""
    rounds = (_FIRST_BAG - table.bag_size) // PILE_SIZE // table.players
    filled = count(BOARD[table.side]) - empty_cells(seats[rival])
    return float((filled + _USUAL_TURNS * _USUAL_PACE) / (rounds + (rival < table.to_move) + _USUAL_TURNS))


@kernel
def set_clock(table: Record, seats: Records) -> None:
    """Note how near the end is for the seat to move."""
    refills = table.bag_size // _refill_size(table)
    table.turns_left = 0 if table.ending else (table.to_move + refills) // table.players
    table.rivals_before = table.rivals_after = table.rivals_allow = NO_RIVAL
    for rival in range(table.players):
        if rival == table.to_move:
            continue
        empty = empty_cells(seats[rival])
        if rival < table.to_move:
            table.rivals_before = min(table.rivals_before, empty)
        else:
            table.rivals_after = min(table.rivals_after, empty)
        turns = (empty - LAST_EMPTY_CELLS) / pace(table, seats, rival) - (rival > table.to_move)
        table.rivals_allow = min(table.rivals_allow, max(int(PILE_SIZE * turns + 1.5), 0))


@kernel
def deal_offers(table: Record, seats: Records, waiting: int) -> None:
    """Deal two spirits to each seat in the bitmask `waiting`, from those that no seat is seen to have."""
    left = (1 << SPIRIT_COUNT) - 1
    for seat in range(table.players):
        if seats[seat].spirit != NONE:
            left &= ~(1 << seats[seat].spirit)
    for seat in range(table.players):
        if waiting >> seat & 1:
            for choice in range(2):
                spirit = random_bit(table, left)
                left ^= 1 << spirit
                seats[seat].offer[choice] = FIRST_SPIRIT + spirit


@kernel
def set_up(table: Record, seats: Records, spirits: bool) -> None:
    """Deal a game, on a table whose bag and deck are still full."""
    for place in range(SOLO_MARKET if table.players == 1 else MARKET):
        table.piles[place] = _draw_pile(table)
        table.row[place] = _draw_card(table)
    deal_offers(table, seats, (1 << table.players) - 1 if spirits else 0)
    set_clock(table, seats)


@kernel
def end_turn(table: Record, seats: Records) -> None:
    """End the turn that the seat to move has played."""
    seat = seats[table.to_move]
    short = table.bag_size < _refill_size(table)
    table.ending |= short or empty_cells(seat) <= LAST_EMPTY_CELLS
    for pile in range(SOLO_MARKET if table.players == 1 else MARKET):
        if table.players == 1 or pile == seat.pile:
            table.piles[pile] = 0 if short else _draw_pile(table)
    if seat.row_gap != NONE:
        table.row[seat.row_gap] = _draw_card(table)
    seat.laid = seat.key = seat.step_count = seat.card_taken = table.pile_taken = table.hand = 0
    seat.pile = seat.row_gap = NONE
    table.to_move = (table.to_move + 1) % table.players
    table.is_over = table.ending and table.to_move == 0
    set_clock(table, seats)
