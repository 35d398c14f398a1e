"""What the network is told about a position, just after a turn.

A feature is a row of the weights and an amount. Features come in groups: one for the landscape, one for the plan, and
one for each card in hand or in the row. None depends on which way round the board lies, but for ties in the plan.
"""

from harmonies.bots.kernels import rows
from harmonies.bots.kernels.card_features import describe_held, describe_offered, describe_plan
from harmonies.bots.kernels.jit import inner
from harmonies.bots.kernels.land_features import describe_land
from harmonies.bots.kernels.landscape import empty_cells
from harmonies.bots.kernels.reach import habitat_costs, plan, survey
from harmonies.bots.kernels.rows import HELD, LAND, OFFERED, PLAN, add, next_pile
from harmonies.bots.kernels.simd import LANES, store
from harmonies.bots.kernels.state import NO_RIVAL, NONE, Record
from harmonies.bots.kernels.tables import COLOR_COUNT, SPIRIT_COUNT
from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.turns import MARKET


@inner
def _close(out: Record, table: Record, seat: Record, kind: int) -> None:
    """End a group with the clock and the mode, which bear on all of them."""
    add(out, rows.BUDGET + kind * 40 + out.budget, 1.0)
    add(out, rows.EMPTY_CELLS + kind * 26 + out.empty, 1.0)
    add(out, rows.RIVALS_AFTER + kind * 8 + max(min(table.rivals_after, 10) - 3, 0), 1.0)
    if table.players > 1:
        add(out, rows.RIVALS_ALLOW + kind * 16 + min((table.rivals_allow - out.budget + 3) // 2, 15), 1.0)
    add(out, rows.PLAYERS_HELD + (kind * 4 + table.players - 1) * 5 + seat.held, 1.0)
    add(out, rows.RULES + kind * 4 + table.side * 2 + table.scoring, 1.0)
    out.ends[out.groups] = out.size
    out.kinds[out.groups] = kind
    out.groups += 1


@inner
def _surroundings(out: Record, table: Record, seat: Record, kind: int) -> None:
    rivals = min(table.rivals_before, table.rivals_after - 2)
    gap = 13 if rivals >= NO_RIVAL - 2 else max(0, min(12, rivals - out.empty + 7))
    add(out, rows.RIVALS_GAP + kind * 14 + gap, 1.0)
    add(out, rows.TURNS_LEFT + kind * 12 + min(table.turns_left, 11), 1.0)
    if seat.spirit != NONE:
        add(out, rows.SPIRIT + (kind * SPIRIT_COUNT + seat.spirit) * 2 + seat.spirit_placed, 1.0)
    for color in range(COLOR_COUNT):
        add(out, rows.PILE_COLORS + kind * COLOR_COUNT + color, 0.25 * (out.shown >> 4 * color & 15))
        excess = (COLOR_COUNT * table.bag[color] - table.bag_size) / (table.bag_size + 12)
        add(out, rows.BAG_COLORS + kind * COLOR_COUNT + color, excess)


@inner
def describe(out: Record, reach: Record, table: Record, seat: Record) -> None:
    """Fill `out` with the features of a seat that has just played, and will play again."""
    out.size = out.groups = out.shown = 0
    out.empty = empty_cells(seat)
    out.budget = min(3 * table.turns_left, (out.empty - 1) * 3 // 2)
    if table.players > 1:
        out.budget = min(out.budget, max(table.rivals_allow, 3))
    survey(reach, seat, table.side)
    for slot in range(seat.held):
        store(out.costs, slot * LANES, habitat_costs(reach, seat.cards[slot], table.side))
    for place in range(MARKET):
        out.shown += next_pile(table, seat, place)
        if table.row[place] != NONE and place != seat.row_gap:
            store(out.costs, (MAX_UNFINISHED + place) * LANES, habitat_costs(reach, table.row[place], table.side))
    plan(reach, seat, table.side, min(out.budget + 3, 18))

    describe_land(out, table, seat)
    _surroundings(out, table, seat, LAND)
    _close(out, table, seat, LAND)
    describe_plan(out, reach, table, seat)
    _surroundings(out, table, seat, PLAN)
    _close(out, table, seat, PLAN)
    for slot in range(seat.held):
        describe_held(out, reach, table, seat, slot)
        _close(out, table, seat, HELD)
    for place in range(MARKET):
        if table.row[place] != NONE and place != seat.row_gap:
            describe_offered(out, reach, table, place)
            _close(out, table, seat, OFFERED)
