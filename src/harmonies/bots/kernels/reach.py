"""How many tokens away each habitat is, for all cells at once, and a rough plan for the cards that a seat holds.

A cost is a byte: 16 for each token, plus a little to break ties against using empty cells, above all on the rim.
"""

import numpy as np

from harmonies.bots.kernels.jit import inner
from harmonies.bots.kernels.simd import (
    LANES,
    Vector,
    add_capped,
    bytes_of,
    equal,
    first,
    least,
    lesser,
    load,
    store,
    where,
)
from harmonies.bots.kernels.state import NONE, SEAT, Record
from harmonies.bots.kernels.tables import (
    CARD_COUNT,
    CUBES,
    EMPTY,
    HABITAT,
    HABITAT_SIZE,
    LADDER,
    MOST_CUBES,
    RIM,
    ROTATIONS,
    SHIFTS,
    SUPPORTS,
    TERRAINS,
    TRUNK1,
    pack,
)
from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.tokens import TERRAIN

TOKEN = 16
NEVER = 255
PLAN_LENGTH = 9
_SPIRIT_WORTH = 14
_WANTED = TRUNK1 + 1
"""Habitats ask only for the terrains below this. Row `EMPTY` of the costs stays 0, for supports that a card lacks."""
_PAD = 16
_ROW = LANES + _PAD

REACH = np.dtype(
    [
        ("costs", np.uint8, _PAD + _WANTED * _ROW),  # [terrain, lane], with NEVER between the rows
        ("homes", np.uint8, LANES),  # what putting a cube on each cell adds
        ("built", SEAT),  # only its terrain and spirit: the board once the plan is built
        ("length", np.int64),
        # For each cube of the plan, in the order of building:
        ("slot", np.int64, PLAN_LENGTH),
        ("tokens", np.int64, PLAN_LENGTH),
        ("colors", np.int64, PLAN_LENGTH),  # packed; a building's base, which may have any of three, is left out
        ("fresh", np.int64, PLAN_LENGTH),  # empty cells used
        ("placed", np.int64, MAX_UNFINISHED),  # for each card, once the plan is built
    ],
    align=True,
)


def _ways() -> tuple[np.ndarray, np.ndarray]:
    """[wanted terrain, present terrain]: the tokens that turn one into the other (0 if none do), and their colours."""
    tokens = np.zeros((_WANTED, len(TERRAINS)), np.int64)
    colors = tokens.copy()
    for stack, terrain in TERRAIN.items():
        for height in range(len(stack) if TERRAINS.index(terrain) < _WANTED else 0):
            way = TERRAINS.index(terrain), TERRAINS.index(TERRAIN[stack[:height]])
            tokens[way] = len(stack) - height
            colors[way] = pack(stack[-1:] if terrain == "building" else stack[height:])
    return tokens, colors


_TOKENS, _COLORS = _ways()
_BASES = np.argsort(_TOKENS == 0, axis=1, kind="stable")[:, :4].copy()
_BASE_COUNT = np.count_nonzero(_TOKENS, axis=1)
_IS_USED = np.arange(SUPPORTS) < HABITAT_SIZE[:, None] - 1
_STARTS = (_PAD + SHIFTS + (HABITAT[:, 1:] * _IS_USED * _ROW)[:, None, :]).astype(np.int16)
"""[side, card, rotation, support]: where to read the costs so that a support's lines up with the cube's cell."""

WORTH = np.zeros((CARD_COUNT, MOST_CUBES + 1))
"""[card, cubes placed]: the points for the next cube, with a guess for a spirit's."""
WORTH[:, :-1] = np.diff(LADDER)
WORTH[LADDER[:, 1] == 0, 0] = _SPIRIT_WORTH
WORTH_LEFT = WORTH[:, ::-1].cumsum(axis=1)[:, ::-1].copy()
_URGE = WORTH_LEFT / np.maximum(CUBES[:, None] - np.arange(MOST_CUBES + 1), 1)


def prepare(reach: np.ndarray) -> None:
    reach["costs"] = NEVER
    reach["costs"][..., _PAD : _PAD + LANES] = 0


@inner
def survey(reach: Record, seat: Record, side: int) -> None:
    """Work out what each terrain would cost on each cell."""
    terrain, nothing, never = load(seat.terrain, 0), bytes_of(0), bytes_of(NEVER)
    growing = where(seat.cubes, never, terrain)
    ties = where(equal(terrain, EMPTY), where(RIM[side], bytes_of(3), bytes_of(2)), nothing)
    for wanted in range(EMPTY + 1, _WANTED):
        costs = never
        for way in range(_BASE_COUNT[wanted]):
            base = _BASES[wanted, way]
            costs = where(equal(growing, base), bytes_of(TOKEN * _TOKENS[wanted, base]), costs)
        store(reach.costs, _PAD + wanted * _ROW, where(equal(terrain, wanted), nothing, add_capped(costs, ties)))
    store(reach.homes, 0, where(seat.cubes, never, where(RIM[side], nothing, bytes_of(2))))


@inner
def habitat_costs(reach: Record, card: int, side: int) -> Vector:
    """For each cell, the cost of the cheapest habitat whose cube would go there."""
    cheapest = bytes_of(NEVER)
    for rotation in range(ROTATIONS):
        costs = bytes_of(0)
        for support in range(SUPPORTS):
            costs = add_capped(costs, load(reach.costs, _STARTS[side, card, rotation, support]))
        cheapest = lesser(cheapest, costs)
    home = add_capped(load(reach.costs, _PAD + HABITAT[card, 0] * _ROW), load(reach.homes, 0))
    return add_capped(cheapest, home)


@inner
def _build(reach: Record, seat: Record, card: int, home: int, side: int) -> None:
    """Add a habitat to the plan: from now on its cells have their terrains for free, and can have no other."""
    best = lowest = 4 * NEVER
    for rotation in range(ROTATIONS):
        cost = 0
        for support in range(SUPPORTS):
            cost += reach.costs[_STARTS[side, card, rotation, support] + home]
        if cost < lowest:
            best, lowest = rotation, cost
    colors = fresh = 0
    for part in range(HABITAT_SIZE[card]):
        cell, wanted = home + (SHIFTS[side, card, best, part - 1] if part else 0), HABITAT[card, part]
        if reach.costs[_PAD + wanted * _ROW + cell]:
            colors += _COLORS[wanted, seat.terrain[cell]]
            fresh += seat.terrain[cell] == EMPTY
        reach.built.terrain[cell] = wanted
        for terrain in range(EMPTY + 1, _WANTED):
            reach.costs[_PAD + terrain * _ROW + cell] = 0 if terrain == wanted else NEVER
    reach.homes[home] = NEVER
    reach.colors[reach.length] = colors
    reach.fresh[reach.length] = fresh


@inner
def plan(reach: Record, seat: Record, side: int, budget: int) -> None:
    """Build habitats in thought, most points a token first, until the budget of tokens is spent.

    Unlike the costs of single habitats, this sees cards that share tokens or compete for cells. It spoils the survey.
    """
    reach.length = 0
    store(reach.built.terrain, 0, load(seat.terrain, 0))
    reach.built.spirit = seat.spirit
    for slot in range(seat.held):
        reach.placed[slot] = seat.placed[slot]
    while reach.length < PLAN_LENGTH and budget > 0:
        chosen, home, tokens, best = NONE, 0, 0, 0.0
        for slot in range(seat.held):
            card = seat.cards[slot]
            urge = _URGE[card, reach.placed[slot]]
            if urge:
                costs = habitat_costs(reach, card, side)
                cost = least(costs)
                if cost < NEVER and urge > best * (cost + 4):
                    chosen, home, tokens, best = slot, first(equal(costs, cost)), cost // TOKEN, urge / (cost + 4)
        if chosen == NONE:
            return
        _build(reach, seat, seat.cards[chosen], home, side)
        reach.slot[reach.length] = chosen
        reach.tokens[reach.length] = tokens
        reach.placed[chosen] += 1
        reach.length += 1
        budget -= tokens
