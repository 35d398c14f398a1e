"""What the network is told about a position, just after a turn.

A feature is a row of the weights and an amount. Features come in groups: one for the landscape, one for the plan, and
one for each card in hand or in the row. None depends on which way round the board lies, but for ties in the plan.
"""

import numpy as np

from harmonies.bots.kernels.jit import inner
from harmonies.bots.kernels.landscape import around, colors_around, empty_cells, flood, river, spirit_points
from harmonies.bots.kernels.moves import holds
from harmonies.bots.kernels.reach import NEVER, TOKEN, WORTH, WORTH_LEFT, habitat_costs, plan, survey
from harmonies.bots.kernels.simd import LANES, Vector, below, count, equal, first, least, load, store
from harmonies.bots.kernels.state import NO_RIVAL, NONE, Record
from harmonies.bots.kernels.tables import (
    BOARD,
    BRICK,
    BUILDING,
    CARD_COUNT,
    COLOR_COUNT,
    CUBES,
    EMPTY,
    FIELD,
    HAS_RIVER,
    MOST_CUBES,
    MOUNTAIN1,
    MOUNTAIN2,
    MOUNTAIN3,
    NEIGHBOURS,
    OUTSIDE,
    RIM,
    SPIRIT_COUNT,
    STRIDE,
    TRUNK1,
    TRUNK2,
    WATER,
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
        ("held_costs", np.uint8, MAX_UNFINISHED * LANES),
    ],
    align=True,
)

_sizes: list[int] = []


def _rows(*shape: int) -> int:
    """Set aside the rows for one sort of feature, and return the first. Weights fit only the order they learned."""
    _sizes.append(int(np.prod(shape)))
    return sum(_sizes[:-1])


_BUDGET = _rows(KINDS, 40)
_EMPTY_CELLS = _rows(KINDS, 26)
_RIVALS_AFTER = _rows(KINDS, 12)
_PLAYERS_HELD = _rows(KINDS, 4, 5)
_RULES = _rows(KINDS, 4)
_RIVALS_GAP = _rows(2, 14)
_TURNS_LEFT = _rows(2, 12)
_SPIRIT = _rows(2, SPIRIT_COUNT, 2)
_PILE_COLORS = _rows(2, COLOR_COUNT)
_BAG_COLORS = _rows(2, COLOR_COUNT)

_CELL = _rows(OUTSIDE, 2, 5)
_PLACE = _rows(2, 2, 7)
_SPIRIT_NOW = _rows(1)
_SPIRIT_GROWTH = _rows(SPIRIT_COUNT + 2, 6)
_LONE_MOUNTAIN = _rows(3, 2)
_FIELD_GROUP = _rows(3, 3)
_FIELD_ROOM = _rows(2)
_SITE = _rows(3, 4, 4)
_RIVER_LENGTH = _rows(14)
_RIVER_MOUTHS = _rows(5, 2)
_RIVER_ROOM = _rows(8)
_RIVER_JOINS = _rows(3, 4)
_CUTS = _rows(3, 6)

_PLAN_SLACK = _rows(2, 12)
_PLAN_TIME = _rows(2, 8)
_PLAN_COLORS = _rows(2, COLOR_COUNT)
_PLAN_ROOM = _rows(14)
_PLAN_PILE = _rows(4, 5)
_PLAN_FINISH = _rows(2, 10)
_FREE_CELLS = _rows(OUTSIDE)

_CARD = _rows(CARD_COUNT, MOST_CUBES)
_NEAREST = _rows(2, CARD_COUNT, 7)
_WITHIN = _rows(2, 6, 3, 7)
_READY = _rows(2, 3)
_CUBE_COST = _rows(MOST_CUBES, 7)
_CUBE_WORTH = _rows(7)
_UNPLANNED = _rows(1)
_NEXT_COLORS = _rows(COLOR_COUNT)
_NEXT_PILES = _rows(4, 4)
_SPIRIT_STAKE = _rows(1)

ROWS = sum(_sizes)
_GROWING = (EMPTY, MOUNTAIN1, MOUNTAIN2, TRUNK1, TRUNK2, BRICK)
_POINT = 0.2
"""Amounts stay near 1 when points are scaled by this."""


@inner
def _add(out: Record, row: int, amount: float) -> None:
    size = np.uint64(out.size)  # Unsigned, or Numba would test for a negative index.
    out.rows[size] = row
    out.amounts[size] = amount
    out.size = size + np.uint64(1)


@inner
def _close(out: Record, table: Record, seat: Record, kind: int) -> None:
    """End a group with the clock and the mode, which bear on all of them."""
    _add(out, _BUDGET + kind * 40 + out.budget, 1.0)
    _add(out, _EMPTY_CELLS + kind * 26 + out.empty, 1.0)
    _add(out, _RIVALS_AFTER + kind * 12 + min(table.rivals_after, 11), 1.0)
    _add(out, _PLAYERS_HELD + (kind * 4 + table.players - 1) * 5 + seat.held, 1.0)
    _add(out, _RULES + kind * 4 + table.side * 2 + table.scoring, 1.0)
    out.ends[out.groups] = out.size
    out.kinds[out.groups] = kind
    out.groups += 1


@inner
def _next_pile(table: Record, seat: Record, pile: int) -> int:
    """A pile's tokens, if it stays on the table after this turn."""
    return 0 if table.players == 1 or pile == seat.pile else table.piles[pile]


@inner
def _surroundings(out: Record, table: Record, seat: Record, kind: int) -> None:
    rivals = min(table.rivals_before, table.rivals_after - 2)
    gap = 13 if rivals >= NO_RIVAL - 2 else max(0, min(12, rivals - out.empty + 7))
    _add(out, _RIVALS_GAP + kind * 14 + gap, 1.0)
    _add(out, _TURNS_LEFT + kind * 12 + min(table.turns_left, 11), 1.0)
    if seat.spirit != NONE:
        _add(out, _SPIRIT + (kind * SPIRIT_COUNT + seat.spirit) * 2 + seat.spirit_placed, 1.0)
    shown = 0
    for pile in range(MARKET):
        shown += _next_pile(table, seat, pile)
    for color in range(COLOR_COUNT):
        _add(out, _PILE_COLORS + kind * COLOR_COUNT + color, 0.25 * (shown >> 4 * color & 15))
        excess = (COLOR_COUNT * table.bag[color] - table.bag_size) / (table.bag_size + 12)
        _add(out, _BAG_COLORS + kind * COLOR_COUNT + color, excess)


@inner
def _river(out: Record, water: int, empty: int, side: int) -> None:
    """The best river, the room beyond its ends, and other water that it could join there."""
    length, ends = river(water, side)
    body = flood(ends, water, side)
    room = (empty | water) & ~body & ~around(body & ~ends, side)
    front = around(ends, side) & room
    open_ends = count(around(front, side) & ends)
    _add(out, _RIVER_LENGTH + min(length, 13), 1.0)
    _add(out, _RIVER_MOUTHS + min(count(front), 4) * 2 + (open_ends > 1), 1.0)
    depth = 0
    while front and depth < 7:
        room &= ~front
        front = around(front, side) & room
        if depth < 3 and front & water:
            joined = flood(front & water, water, side)
            _add(out, _RIVER_JOINS + depth * 4 + min(count(joined), 4) - 1, 1.0)
            water &= ~joined
        depth += 1
    _add(out, _RIVER_ROOM + depth, 1.0)


@inner
def _straits(walls: int, side: int) -> int:
    """The cells that touch two separate stretches of `walls`, or of the board's outside."""
    far, land = STRIDE[side], BOARD[side] & ~walls
    ring = (land >> far, land >> 1, land << (far - 1), land << far, land << 1, land >> (far - 1))
    once = twice = 0
    for direction in range(6):
        shore = ring[direction] & ~ring[direction - 1]
        twice |= once & shore
        once |= shore
    return twice


@inner
def _islands(out: Record, water: int, empty: int, side: int) -> None:
    """Where one more water, or two, would cut off an island."""
    sea = flood(water & RIM[side], water, side)
    cuts = _straits(sea, side) & empty
    shore = empty & ~cuts & (around(sea, side) | RIM[side])
    later = 0
    while shore:
        cell = shore & -shore
        later |= _straits(flood(sea | cell, water | cell, side), side) & empty & ~cuts & ~cell
        shore ^= cell
    _add(out, _CUTS + min(count(cuts), 5), 1.0)
    _add(out, _CUTS + 6 + min(count(_straits(water, side) & empty & ~cuts), 5), 1.0)
    _add(out, _CUTS + 12 + min((count(later) + 2) // 3, 5), 1.0)


@inner
def _cells(out: Record, table: Record, seat: Record) -> None:
    side, terrain = table.side, load(seat.terrain, 0)
    empty, cells = equal(terrain, EMPTY), BOARD[side]
    mountains = equal(terrain, MOUNTAIN1) | equal(terrain, MOUNTAIN2) | equal(terrain, MOUNTAIN3)
    while cells:
        cell = first(cells)
        cells &= cells - 1
        here, near, cube = seat.terrain[cell], NEIGHBOURS[side, cell], seat.cubes >> cell & 1
        free = count(near & empty)
        _add(out, _CELL + (here * 2 + cube) * 5 + min(free, 4), 0.5)
        if here <= WATER:
            _add(out, _PLACE + (side * 2 + here) * 7 + count(near), 0.5)
        elif mountains >> cell & 1 and not near & mountains:
            _add(out, _LONE_MOUNTAIN + (here - MOUNTAIN1) * 2 + (free > 0), 1.0)
        elif here in (BUILDING, BRICK, TRUNK1):
            site = (here == BRICK) + 2 * (here == TRUNK1)
            _add(out, _SITE + (site * 4 + min(colors_around(seat, cell, side), 3)) * 4 + min(free, 3), 1.0)


@inner
def _landscape(out: Record, table: Record, seat: Record) -> None:
    side, terrain = table.side, load(seat.terrain, 0)
    empty, fields = equal(terrain, EMPTY), equal(terrain, FIELD)
    _cells(out, table, seat)
    for index in range(len(_GROWING)):
        amount = 0.5 * count(equal(terrain, _GROWING[index]) & ~seat.cubes) / (1 + 4 * (index == 0))
        _add(out, _SPIRIT_GROWTH + table.scoring * 6 + index, amount)
        if seat.spirit != NONE:
            _add(out, _SPIRIT_GROWTH + (2 + seat.spirit) * 6 + index, amount)
    if seat.spirit != NONE and not seat.spirit_placed:
        _add(out, _SPIRIT_NOW, _POINT * spirit_points(seat, side))

    apart, left = empty & ~around(fields, side), fields
    _add(out, _FIELD_ROOM, 0.2 * count(apart))
    _add(out, _FIELD_ROOM + 1, 0.2 * count(apart & around(apart, side)))
    while left:
        group = flood(left & -left, left, side)
        left ^= group
        room = around(group, side) & empty & ~around(fields ^ group, side)
        _add(out, _FIELD_GROUP + (min(count(group), 3) - 1) * 3 + min(count(room), 2), 1.0)

    if HAS_RIVER[side]:
        _river(out, equal(terrain, WATER), empty, side)
    else:
        _islands(out, equal(terrain, WATER), empty, side)


@inner
def _habitats(out: Record, costs: Vector, card: int, placed: int, offered: int) -> None:
    """How many cells could take one of the card's cubes after 0, 1, 2, ... tokens."""
    left = CUBES[card] - placed
    _add(out, _NEAREST + (offered * CARD_COUNT + card) * 7 + min(least(costs) // TOKEN, 6), 1.0)
    for tokens in range(6 - 2 * offered):
        cells = count(below(costs, NEVER if tokens == 5 else TOKEN * (tokens + 1)))
        _add(out, _WITHIN + ((offered * 6 + tokens) * 3 + min(left, 3) - 1) * 7 + min(cells, 6), 0.5)
        if tokens < 3 and cells:
            worth = WORTH_LEFT[card, placed] - WORTH_LEFT[card, placed + min(cells, left)]
            _add(out, _READY + offered * 3 + tokens, _POINT * worth)


@inner
def _timing(out: Record, reach: Record, seat: Record, step: int, spent: int, budget: int, kind: int) -> float:
    """When a planned cube comes, and with how much to spare. Returns its worth."""
    slot = reach.slot[step]
    card, placed = seat.cards[slot], reach.placed[slot] - 1
    for later in range(step + 1, reach.length):
        placed -= reach.slot[later] == slot
    worth = _POINT * WORTH[card, placed]
    _add(out, _PLAN_SLACK + kind * 12 + max(0, min(11, (budget - spent + 4) // 2)), worth)
    _add(out, _PLAN_TIME + kind * 8 + min((spent + 1) // 2, 7), worth)
    if placed + 1 == CUBES[card]:
        _add(out, _PLAN_FINISH + kind * 10 + min((spent + 1) // 2, 9), 1.0)
    return worth


@inner
def _held_card(out: Record, reach: Record, table: Record, seat: Record, slot: int) -> None:
    card, budget = seat.cards[slot], out.budget
    _add(out, _CARD + card * MOST_CUBES + seat.placed[slot], 1.0)
    _habitats(out, load(out.held_costs, slot * LANES), card, seat.placed[slot], 0)
    _add(out, _UNPLANNED, _POINT * WORTH_LEFT[card, reach.placed[slot]])
    if WORTH[card, 1] == 0:
        _add(out, _SPIRIT_STAKE, _POINT * spirit_points(seat, table.side))
    spent = cubes = 0
    for step in range(reach.length):
        tokens = reach.tokens[step]
        spent += tokens
        if reach.slot[step] != slot:
            continue
        _add(out, _CUBE_WORTH + min(tokens, 6), _timing(out, reach, seat, step, spent, budget, 1))
        _add(out, _CUBE_COST + cubes * 7 + min(tokens, 6), 1.0)
        if cubes == 0:
            colors, piles = reach.colors[step], 0
            for color in range(COLOR_COUNT):
                needed = colors >> 4 * color & 15
                if needed:
                    _add(out, _NEXT_COLORS + color, 0.5 * needed)
            for pile in range(MARKET):
                piles += holds(_next_pile(table, seat, pile), colors)
            if tokens < 4 and table.players > 1:
                _add(out, _NEXT_PILES + tokens * 4 + min(piles, 3), 1.0)
        cubes += 1


@inner
def _whole_plan(out: Record, reach: Record, table: Record, seat: Record) -> None:
    budget, terrain = out.budget, load(seat.terrain, 0)
    spent = fresh = soon = 0
    for step in range(reach.length):
        soon += reach.colors[step] if spent < 7 else 0
        spent += reach.tokens[step]
        fresh += reach.fresh[step]
        _timing(out, reach, seat, step, spent, budget, 0)
    _add(out, _PLAN_ROOM + min(out.empty - fresh, 13), 1.0)
    for color in range(COLOR_COUNT):
        needed = soon >> 4 * color & 15
        _add(out, _PLAN_COLORS + color, 0.5 * min(needed, 2))
        _add(out, _PLAN_COLORS + COLOR_COUNT + color, 0.5 * max(needed - 2, 0))
    best = second = 0
    for pile in range(MARKET):
        tokens, useful = _next_pile(table, seat, pile), 0
        for color in range(COLOR_COUNT):
            useful += min(tokens >> 4 * color & 15, soon >> 4 * color & 15)
        best, second = max(best, useful), max(second, min(best, useful))
    _add(out, _PLAN_PILE + best * 5 + (second if table.players > 1 else 4), 1.0)
    for kind in range(WATER, OUTSIDE):
        _add(out, _FREE_CELLS + kind, 0.5 * count(equal(terrain, kind) & ~seat.cubes))


@inner
def describe(out: Record, reach: Record, table: Record, seat: Record) -> None:
    """Fill `out` with the features of a seat that has just played, and will play again."""
    out.size = out.groups = 0
    out.empty = empty_cells(seat)
    room = max(3, min(out.empty, table.rivals_before, table.rivals_after - 2))
    out.budget = min(3 * table.turns_left, (room - 1) * 3 // 2)
    _landscape(out, table, seat)
    _surroundings(out, table, seat, LAND)
    _close(out, table, seat, LAND)

    survey(reach, seat, table.side)
    for place in range(MARKET):
        if table.row[place] != NONE and place != seat.row_gap:
            card = table.row[place]
            _habitats(out, habitat_costs(reach, card, table.side), card, 0, 1)
            _close(out, table, seat, OFFERED)
    for slot in range(seat.held):
        store(out.held_costs, slot * LANES, habitat_costs(reach, seat.cards[slot], table.side))

    plan(reach, seat, table.side, min(out.budget + 3, 18))
    for slot in range(seat.held):
        _held_card(out, reach, table, seat, slot)
        _close(out, table, seat, HELD)
    _whole_plan(out, reach, table, seat)
    _surroundings(out, table, seat, PLAN)
    _close(out, table, seat, PLAN)
