"""The search over whole turns: a beam over single tokens, with cards and cubes tried between them."""

from harmonies.bots.kernels.exhaustive import best_scoring_turn
from harmonies.bots.kernels.jit import inlined, inner, kernel
from harmonies.bots.kernels.landscape import around, empty_cells, score
from harmonies.bots.kernels.mind import is_new
from harmonies.bots.kernels.moves import (
    cube_cells,
    discard,
    holds,
    keep_spirit,
    may_lay,
    may_take_card,
    place_cube,
    place_token,
    source,
    take_card,
    token_cells,
)
from harmonies.bots.kernels.network import is_last, to_come
from harmonies.bots.kernels.ranking import queued, rank, take_best
from harmonies.bots.kernels.simd import LANES, first
from harmonies.bots.kernels.state import NONE, TOKEN_STEP, Floats, Record, Records
from harmonies.bots.kernels.tables import COLOR_COUNT
from harmonies.bots.kernels.turns import scrambled
from harmonies.engine.tokens import PILE_SIZE
from harmonies.engine.turns import LAST_EMPTY_CELLS, MARKET

_HOPELESS = -1000.0
_NEAR, _LIKELY = 1.0, 6.0
"""What a guess adds for a token beside another of its turn, and for one on top of it or that completes a habitat."""
_CUBE_MARGIN = 0.5
"""A cube is held back only when that promises more points than this."""


@inlined
def _judge(weights: Floats, mind: Record, table: Record, seat: Record) -> None:
    mind.judged += 1
    seat.value = score(table, seat) + mind.style.foresight * to_come(weights, mind, table, seat)


@inner
def _settle(weights: Floats, mind: Record, table: Record, pool: Records, at: int) -> None:
    """Judge `pool[at]`, placing as many of its cubes as pays, the best one first. It uses the pool beyond its size."""
    current, trial, best = mind.size, mind.size + 1, mind.size + 2
    _judge(weights, mind, table, pool[at])
    pool[current] = pool[at]
    while True:
        found = False
        for slot in range(pool[current].held):
            cells = cube_cells(table, pool[current], pool[current].cards[slot])
            while cells:
                pool[trial] = pool[current]
                place_cube(pool[trial], slot, first(cells))
                _judge(weights, mind, table, pool[trial])
                if not found or pool[trial].value > pool[best].value:
                    pool[best], found = pool[trial], True
                cells &= cells - 1
        if not found:
            return
        pool[current] = pool[best]
        if pool[best].value + _CUBE_MARGIN + mind.style.noise > pool[at].value:
            pool[at] = pool[best]


@inner
def _prioritise(mind: Record, table: Record, pool: Records) -> None:
    """Rank the pool. Positions with different colours still to place compare by what each was worth as the first."""
    laid, hope = NONE, 0.0
    for at in range(mind.size):
        seat = pool[at]
        if seat.laid != laid:
            laid, hope = seat.laid, _HOPELESS
            for pile in range(MARKET):
                if holds(source(table, pile), laid):
                    gains = 0.0
                    for color in range(COLOR_COUNT):
                        gains += mind.gains[color] * ((source(table, pile) - laid) >> 4 * color & 15)
                    hope = max(hope, gains)
        error = mind.style.noise * (scrambled(seat.key ^ table.luck[0]) / (1 << 31) - 1)
        seat.priority = seat.value + error + (hope if seat.pile == NONE else 0.0)
    rank(mind, pool)


@inner
def _select(mind: Record, table: Record, pool: Records, beam: Records, width: int) -> int:
    """Copy the best of the pool to the beam, best first, and return their number."""
    _prioritise(mind, table, pool)
    kept = 0
    while kept < width and mind.ranked:
        best, alike = take_best(mind), 0
        seat = pool[best]
        if seat.value == _HOPELESS:
            break
        for other in range(kept):
            alike += beam[other].laid == seat.laid and beam[other].row_gap == seat.row_gap
            alike += mind.style.alike * (beam[other].key == seat.key)
        if alike < mind.style.alike:
            beam[kept] = pool[best]
            kept += 1
    return kept


@inner
def _has_cube(table: Record, seat: Record) -> bool:
    cells = 0
    for slot in range(seat.held):
        cells |= cube_cells(table, seat, seat.cards[slot])
    return cells != 0


@inner
def _with_tokens(mind: Record, table: Record, pool: Records, beam: Records, kept: int) -> None:
    """Fill the pool with each next token, and guess its value: a token does about what it did as the first one, unless
    it meets another of this turn."""
    mind.size = 0
    for parent in range(kept):
        before, touched = beam[parent], 0
        future = before.value - score(table, before)
        for step in range(before.step_count):
            touched |= (before.steps[step] >> 11 == TOKEN_STEP) << (before.steps[step] & 31)
        near = around(touched, table.side)
        for color in range(COLOR_COUNT):
            cells = token_cells(before, color) if may_lay(table, before, color) else 0
            while cells:
                cell = first(cells)
                cells &= cells - 1
                pool[mind.size] = beam[parent]
                seat = pool[mind.size]
                place_token(table, seat, color, cell)
                if not is_new(mind, seat):
                    continue
                mind.size += 1
                seat.value = score(table, seat) + future
                if touched >> cell & 1:
                    seat.value += _LIKELY
                elif touched:
                    seat.value += mind.promise[color, cell] + _NEAR * (near >> cell & 1)
                if touched and near >> cell & 1 and _has_cube(table, seat):
                    seat.value += _LIKELY


@inlined
def _judge_first_tokens(weights: Floats, mind: Record, table: Record, pool: Records, best_root: float) -> None:
    """Judge all of them, and remember what each added."""
    for color in range(COLOR_COUNT):
        mind.gains[color] = _HOPELESS
        for cell in range(32):
            mind.promise[color, cell] = _HOPELESS
    for at in range(mind.size):
        step, guess = pool[at].steps[pool[at].step_count - 1], pool[at].value
        color, cell = step >> 5 & 63, step & 31
        _settle(weights, mind, table, pool, at)
        mind.promise[color, cell] = max(mind.promise[color, cell], pool[at].value - guess)
        mind.gains[color] = max(mind.gains[color], pool[at].value - best_root)


@inlined
def _judge_likeliest(weights: Floats, mind: Record, table: Record, pool: Records) -> None:
    _prioritise(mind, table, pool)
    for _ in range(min(mind.style.trials, mind.size)):
        _settle(weights, mind, table, pool, take_best(mind))
    for place in range(mind.ranked):
        pool[queued(mind, place)].value = _HOPELESS


@inner
def _with_cards(mind: Record, table: Record, pool: Records, beam: Records, kept: int) -> None:
    """Fill the pool with the beam as it is, and then with each card that its positions could take."""
    for parent in range(kept):
        pool[parent] = beam[parent]
    mind.size = kept
    for parent in range(kept):
        for place in range(MARKET if may_take_card(beam[parent]) else 0):
            if table.row[place] != NONE:
                pool[mind.size] = beam[parent]
                take_card(table, pool[mind.size], place)
                mind.size += is_new(mind, pool[mind.size])


@inlined
def _try_discards(weights: Floats, mind: Record, table: Record, pool: Records, beam: Records, at: int) -> None:
    pool[0] = beam[at]
    for place in range(MARKET):
        if table.row[place] != NONE:
            pool[1] = pool[0]
            discard(table, pool[1], place)
            _judge(weights, mind, table, pool[1])
            if pool[1].value > beam[at].value:
                beam[at] = pool[1]


@kernel
def best_turns(weights: Floats, mind: Record, table: Record, seats: Records, pool: Records, beam: Records) -> int:
    """Fill the beam with good ways to finish the turn of the seat to move, best first, and return their number."""
    start, style = table.to_move, mind.style
    mind.salt += 1
    mind.size = 1 if seats[start].offer[0] == NONE else 2
    for choice in range(mind.size):
        pool[choice] = seats[start]
        if mind.size == 2:
            keep_spirit(pool[choice], choice)

    for at in range(mind.size):
        _settle(weights, mind, table, pool, at)
    for color in range(COLOR_COUNT):
        mind.gains[color] = 0.0

    while True:
        width = style.roots if pool[0].laid == 0 and pool[0].pile == NONE else style.width
        kept = _select(mind, table, pool, beam, width)
        _with_cards(mind, table, pool, beam, kept)
        for at in range(kept, mind.size):
            _settle(weights, mind, table, pool, at)
        kept = _select(mind, table, pool, beam, width)
        if beam[0].pile != NONE:
            break
        _with_tokens(mind, table, pool, beam, kept)
        if beam[0].laid == 0:
            _judge_first_tokens(weights, mind, table, pool, beam[0].value)
        else:
            _judge_likeliest(weights, mind, table, pool)

    for at in range(kept):
        if table.players == 1 and not beam[at].card_taken and not is_last(table, beam[at]):
            _try_discards(weights, mind, table, pool, beam, at)
    for at in range(kept):
        pool[at] = beam[at]
    mind.size = kept
    if style.exact and (table.turns_left == 0 or empty_cells(seats[start]) <= LAST_EMPTY_CELLS + PILE_SIZE):
        for at in range(kept):
            pool[at + 1] = beam[at]
        mind.size += 1
        pool[mind.size] = seats[start]
        best_scoring_turn(table, mind, pool, mind.size, LANES)
        pool[0] = pool[mind.size]
        _judge(weights, mind, table, pool[0])
    return _select(mind, table, pool, beam, style.width)
