"""The features of cards: how near their habitats are, and how the plan for those in hand fits the time left."""

from harmonies.bots.kernels import rows
from harmonies.bots.kernels.jit import inlined, inner
from harmonies.bots.kernels.landscape import score, spirit_points
from harmonies.bots.kernels.moves import holds
from harmonies.bots.kernels.reach import NEVER, TOKEN, WORTH, WORTH_LEFT, habitat_costs
from harmonies.bots.kernels.rows import POINT, add, next_pile
from harmonies.bots.kernels.simd import LANES, Vector, below, count, equal, least, load
from harmonies.bots.kernels.state import NONE, Record
from harmonies.bots.kernels.tables import (
    CARD_COUNT,
    COLOR_COUNT,
    CUBES,
    MOST_CUBES,
    OUTSIDE,
    WATER,
)
from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.turns import MARKET


@inner
def _habitats(out: Record, costs: Vector, card: int, placed: int, offered: int) -> None:
    """How many cells could take one of the card's cubes after 0, 1, 2, ... tokens."""
    left = CUBES[card] - placed
    add(out, rows.NEAREST + (offered * CARD_COUNT + card) * 7 + min(least(costs) // TOKEN, 6), 1.0)
    for tokens in range(6 - 2 * offered):
        cells = count(below(costs, NEVER if tokens == 5 else TOKEN * (tokens + 1)))
        add(out, rows.WITHIN + ((offered * 6 + tokens) * 3 + min(left, 3) - 1) * 7 + min(cells, 6), 0.5)
        if tokens < 3 and cells:
            worth = WORTH_LEFT[card, placed] - WORTH_LEFT[card, placed + min(cells, left)]
            add(out, rows.READY + offered * 3 + tokens, POINT * worth)


@inner
def _timing(out: Record, reach: Record, seat: Record, step: int, spent: int, budget: int, kind: int) -> float:
    """When a planned cube comes, and with how much to spare. Returns its worth."""
    slot = reach.slot[step]
    card, placed = seat.cards[slot], reach.placed[slot] - 1
    for later in range(step + 1, reach.length):
        placed -= reach.slot[later] == slot
    worth: float = POINT * WORTH[card, placed]
    add(out, rows.PLAN_SLACK + kind * 12 + max(0, min(11, (budget - spent + 4) // 2)), worth)
    add(out, rows.PLAN_TIME + kind * 8 + min((spent + 1) // 2, 7), worth)
    if placed + 1 == CUBES[card]:
        add(out, rows.PLAN_FINISH + kind * 10 + min((spent + 1) // 2, 9), 1.0)
    return worth


@inlined
def describe_held(out: Record, reach: Record, table: Record, seat: Record, slot: int) -> None:
    card, budget = seat.cards[slot], out.budget
    add(out, rows.CARD + card * MOST_CUBES + seat.placed[slot], 1.0)
    _habitats(out, load(out.costs, slot * LANES), card, seat.placed[slot], 0)
    add(out, rows.UNPLANNED, POINT * WORTH_LEFT[card, reach.placed[slot]])
    if WORTH[card, 1] == 0:
        add(out, rows.SPIRIT_STAKE, POINT * spirit_points(seat, table.side))
    spent = cubes = 0
    for step in range(reach.length):
        tokens = reach.tokens[step]
        spent += tokens
        if reach.slot[step] != slot:
            continue
        add(out, rows.CUBE_WORTH + min(tokens, 6), _timing(out, reach, seat, step, spent, budget, 1))
        add(out, rows.CUBE_COST + cubes * 7 + min(tokens, 6), 1.0)
        if cubes == 0:
            colors, piles = reach.colors[step], 0
            for color in range(COLOR_COUNT):
                needed = colors >> 4 * color & 15
                if needed:
                    add(out, rows.NEXT_COLORS + color, 0.5 * needed)
            for pile in range(MARKET):
                piles += holds(next_pile(table, seat, pile), colors)
            if tokens < 4 and table.players > 1:
                add(out, rows.NEXT_PILES + tokens * 4 + min(piles, 3), 1.0)
        cubes += 1


@inlined
def describe_offered(out: Record, reach: Record, table: Record, place: int) -> None:
    """A card in the row: how well it fits the board now, and the board once the plan is built."""
    card = table.row[place]
    _habitats(out, load(out.costs, (MAX_UNFINISHED + place) * LANES), card, 0, 1)
    costs = habitat_costs(reach, card, table.side)
    for tokens in range(2):
        cells = min(count(below(costs, TOKEN * (tokens + 1))), CUBES[card])
        if cells:
            add(out, rows.READY_AFTER_PLAN + tokens, POINT * (WORTH_LEFT[card, 0] - WORTH_LEFT[card, cells]))


@inlined
def describe_plan(out: Record, reach: Record, table: Record, seat: Record) -> None:
    budget, terrain = out.budget, load(seat.terrain, 0)
    spent = fresh = soon = 0
    for step in range(reach.length):
        soon += reach.colors[step] if spent < 7 else 0
        spent += reach.tokens[step]
        fresh += reach.fresh[step]
        _timing(out, reach, seat, step, spent, budget, 0)
    landscape = score(table, reach.built) - score(table, seat) + seat.animal_points
    if seat.spirit != NONE:
        now = spirit_points(seat, table.side)
        landscape += now * seat.spirit_placed
        add(out, rows.PLAN_SPIRIT + (spent > budget), POINT * (spirit_points(reach.built, table.side) - now))
    add(out, rows.PLAN_LANDSCAPE + (spent > budget), POINT * (landscape - spent))
    add(out, rows.PLAN_ROOM + min(out.empty - fresh, 13), 1.0)
    for color in range(COLOR_COUNT):
        needed = soon >> 4 * color & 15
        add(out, rows.PLAN_COLORS + color, 0.5 * min(needed, 2))
        add(out, rows.PLAN_COLORS + COLOR_COUNT + color, 0.5 * max(needed - 2, 0))
    best = second = 0
    for pile in range(MARKET):
        tokens, useful = next_pile(table, seat, pile), 0
        for color in range(COLOR_COUNT):
            useful += min(tokens >> 4 * color & 15, soon >> 4 * color & 15)
        best, second = max(best, useful), max(second, min(best, useful))
    add(out, rows.PLAN_PILE + best * 5 + (second if table.players > 1 else 4), 1.0)
    for kind in range(WATER, OUTSIDE):
        add(out, rows.FREE_CELLS + kind, 0.5 * count(equal(terrain, kind) & ~seat.cubes))
