"""The steps of a turn: where tokens and cubes may go, and what each step does to a seat."""

from harmonies.bots.kernels.jit import inner, kernel
from harmonies.bots.kernels.simd import equal, load
from harmonies.bots.kernels.state import (
    CARD_STEP,
    CUBE_STEP,
    DISCARD_STEP,
    NONE,
    SPIRIT_STEP,
    TOKEN_STEP,
    Record,
)
from harmonies.bots.kernels.tables import (
    CARD_KEYS,
    CUBE_KEYS,
    CUBES,
    FIRST_SPIRIT,
    GROWN,
    HABITAT,
    HABITAT_SIZE,
    KEYS,
    LADDER,
    OUTSIDE,
    ROTATIONS,
    SHIFTS,
)
from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.turns import MARKET

_GUARDS = 0x888888
_MARGIN = 16
"""More than a habitat's longest shift, so that none is negative."""
_KEY_MIX = 0x9E3779B97
_DISCARDED = 31


@inner
def holds(tokens: int, part: int) -> bool:
    """Whether packed tokens include all of `part`."""
    return ((tokens | _GUARDS) - part) & _GUARDS == _GUARDS


@inner
def source(table: Record, pile: int) -> int:
    """The tokens that a turn would place if it used this pile: 0 if it can't, and the hand once a pile is taken."""
    if table.pile_taken:
        return int(table.hand) if pile == 0 else 0
    return int(table.piles[pile])


@inner
def may_lay(table: Record, seat: Record, color: int) -> bool:
    """A turn doesn't name its pile at first: any colour may follow while one pile holds all the tokens so far."""
    laid = seat.laid + (1 << 4 * color)
    allowed = False
    for pile in range(MARKET):
        allowed |= holds(source(table, pile), laid)
    return allowed


@kernel
def token_cells(seat: Record, color: int) -> int:
    terrain, cells = load(seat.terrain, 0), 0
    for base in range(OUTSIDE):
        if GROWN[color, base] != OUTSIDE:
            cells |= equal(terrain, base)
    return cells & ~int(seat.cubes)


@kernel
def cube_cells(table: Record, seat: Record, card: int) -> int:
    terrain = load(seat.terrain, 0)
    homes, found = equal(terrain, HABITAT[card, 0]) & ~seat.cubes, 0
    if homes:
        for rotation in range(ROTATIONS):
            fits = homes
            for support in range(HABITAT_SIZE[card] - 1):
                cells = equal(terrain, HABITAT[card, support + 1])
                fits &= cells << _MARGIN >> (_MARGIN + SHIFTS[table.side, card, rotation, support])
            found |= fits
    return found


@inner
def may_take_card(seat: Record) -> bool:
    return not seat.card_taken and seat.held < MAX_UNFINISHED


@inner
def _note(seat: Record, step: int) -> None:
    seat.steps[seat.step_count] = step
    seat.step_count += 1


@inner
def _hold(seat: Record, card: int) -> None:
    seat.cards[seat.held] = card
    seat.placed[seat.held] = 0
    seat.held += 1
    seat.key ^= KEYS[CARD_KEYS + card, 0]


@inner
def keep_spirit(seat: Record, choice: int) -> None:
    card = seat.offer[choice]
    _hold(seat, card)
    seat.spirit = card - FIRST_SPIRIT
    seat.offer[0] = seat.offer[1] = NONE
    _note(seat, SPIRIT_STEP << 11 | card << 5)


@inner
def place_token(table: Record, seat: Record, color: int, cell: int) -> None:
    before, laid = seat.terrain[cell], seat.laid + (1 << 4 * color)
    after = GROWN[color, before]
    seat.key ^= KEYS[before, cell] ^ KEYS[after, cell] ^ seat.laid * _KEY_MIX ^ laid * _KEY_MIX
    seat.terrain[cell] = after
    seat.laid = laid
    for pile in range(MARKET):
        if seat.pile == NONE and source(table, pile) == laid:
            seat.pile = table.pile_taken - 1 if table.pile_taken else pile
    _note(seat, TOKEN_STEP << 11 | color << 5 | cell)


@inner
def take_card(table: Record, seat: Record, place: int) -> None:
    _hold(seat, table.row[place])
    seat.row_gap = place
    seat.card_taken = True
    _note(seat, CARD_STEP << 11 | table.row[place] << 5)


@inner
def discard(table: Record, seat: Record, place: int) -> None:
    seat.row_gap = place
    seat.key ^= KEYS[CARD_KEYS + table.row[place], _DISCARDED]
    _note(seat, DISCARD_STEP << 11 | table.row[place] << 5)


@inner
def place_cube(seat: Record, slot: int, cell: int) -> None:
    """A finished card leaves its slot to the last one held."""
    card, placed = seat.cards[slot], seat.placed[slot] + 1
    seat.cubes |= 1 << cell
    seat.key ^= KEYS[CUBE_KEYS, cell] ^ KEYS[CARD_KEYS + card, placed]
    seat.placed[slot] = placed
    if LADDER[card, placed]:
        seat.animal_points += LADDER[card, placed] - LADDER[card, placed - 1]
        seat.animal_cubes += 1
    else:
        seat.spirit_placed = True
    if placed == CUBES[card]:
        seat.held -= 1
        seat.cards[slot] = seat.cards[seat.held]
        seat.placed[slot] = seat.placed[seat.held]
    _note(seat, CUBE_STEP << 11 | card << 5 | cell)
