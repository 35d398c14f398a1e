"""The engine's data as arrays, which Numba compiles into the kernels as constants.

A cell at axial (q, r) is bit or lane `q * stride + r`. That leaves one unused place between columns, so a step in
any direction is a shift, and both sides fit in 31 bits.

A handful of tokens is one integer with four bits a colour.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from harmonies.engine import tables
from harmonies.engine.cards import TUTORIAL_SET, Card
from harmonies.engine.hexes import SIDES, rotate
from harmonies.engine.ruleset import make_ruleset
from harmonies.engine.tokens import COLORS, EXAMPLE, TERRAIN

_RULESET = make_ruleset("A", "guide", [TUTORIAL_SET])
CARDS, ANIMALS, SPIRITS = _RULESET.cards, _RULESET.animals, _RULESET.spirits

TERRAINS = (
    *("empty", "water", "field", "mountain1", "mountain2", "mountain3", "tree1", "tree2", "tree3", "building"),
    *("trunk1", "trunk2", "brick", "outside"),
)
EMPTY, WATER, FIELD, MOUNTAIN1, MOUNTAIN2, MOUNTAIN3, TREE1, TREE2, TREE3, BUILDING = range(10)
TRUNK1, TRUNK2, BRICK, OUTSIDE = range(10, 14)

SIDE_NAMES = tuple(SIDES)
SCORING_NAMES = tuple(tables.TABLES)
CARD_NAMES = tuple(CARDS)
COLOR_COUNT, CARD_COUNT, ANIMAL_COUNT, SPIRIT_COUNT = len(COLORS), len(CARDS), len(ANIMALS), len(SPIRITS)
FIRST_SPIRIT = CARD_NAMES.index(SPIRITS[0])
ROTATIONS = 6
SUPPORTS = max(len(card.habitat) for card in CARDS.values()) - 1
"""The most cells that a habitat has besides the cube's."""
MOST_CUBES = max(card.cubes for card in CARDS.values())


def _array(values: object) -> NDArray[Any]:
    return np.array(values, np.int64)


def pack(colors: Iterable[str]) -> int:
    return sum(1 << 4 * COLORS.index(color) for color in colors)


STRIDE = _array([max(r for _, r in layout.axial) + 2 for layout in SIDES.values()])
LANE = {name: [q * int(STRIDE[side]) + r for q, r in SIDES[name].axial] for side, name in enumerate(SIDE_NAMES)}
"""For each side, the lane of each of the engine's cells."""
BOARD = _array([sum(1 << lane for lane in lanes) for lanes in LANE.values()])
HAS_RIVER = _array([layout.water == "river" for layout in SIDES.values()])


def _neighbours(side: str) -> list[int]:
    masks = [0] * 32
    for lane, near in zip(LANE[side], SIDES[side].neighbours, strict=True):
        masks[lane] = sum(1 << LANE[side][cell] for cell in near)
    return masks


NEIGHBOURS = _array([_neighbours(side) for side in SIDE_NAMES])
RIM = _array([sum(1 << lane for lane, near in enumerate(side) if 0 < int(near).bit_count() < 6) for side in NEIGHBOURS])


def _grown(terrain: str, color: str) -> int:
    stack = (*EXAMPLE[terrain], color) if terrain in EXAMPLE else None
    return TERRAINS.index(TERRAIN[stack]) if stack in TERRAIN else OUTSIDE


GROWN = _array([[_grown(terrain, color) for terrain in TERRAINS] for color in COLORS])
"""[colour, terrain]: what a token makes of a stack, or `OUTSIDE` if it can't go there."""
TOP = _array([1 << COLORS.index(EXAMPLE[terrain][-1]) if EXAMPLE.get(terrain) else 0 for terrain in TERRAINS])
"""The top token's colour, as one bit."""

TREE_POINTS = _array([table.trees for table in tables.TABLES.values()])
MOUNTAIN_POINTS = _array([table.mountains for table in tables.TABLES.values()])
RIVER_POINTS = _array([0, *map(tables.river_points, range(1, 32))])


def _shift(side: int, card: Card, rotation: int, support: int) -> int:
    if support + 1 >= len(card.habitat):
        return 0
    q, r = rotate(card.habitat[support + 1][:2], rotation)
    return q * int(STRIDE[side]) + r


def _padded(values: Iterable[int], length: int) -> list[int]:
    """Cut or extended to a length, by repeating the last value."""
    given = list(values) or [0]
    return (given + given[-1:] * length)[:length]


HABITAT_SIZE = _array([len(card.habitat) for card in CARDS.values()])
HABITAT = _array([_padded((TERRAINS.index(cell[2]) for cell in card.habitat), SUPPORTS + 1) for card in CARDS.values()])
"""[card, cell]: the terrain that each cell needs, the cube's first."""
SHIFTS = _array(
    [
        [
            [[_shift(side, card, rotation, support) for support in range(SUPPORTS)] for rotation in range(ROTATIONS)]
            for card in CARDS.values()
        ]
        for side in range(len(SIDES))
    ]
)
"""[side, card, rotation, support]: how many lanes from the cube's cell a supporting cell lies."""
FRAGILE = _array([(GROWN[:, habitat] != OUTSIDE).any() for habitat in HABITAT])
"""Whether a token can cover a part of the card's habitat."""
CUBES = _array([card.cubes for card in CARDS.values()])
LADDER = _array([_padded((0, *card.points), MOST_CUBES + 1) for card in CARDS.values()])
"""[card, cubes placed]: an animal's points. A spirit's are 0 here."""

_RULES = [rule for name in SPIRITS if (rule := CARDS[name].spirit)]
_LANDS = [[code for code, name in enumerate(TERRAINS) if name.rstrip("123") == rule.landscape] for rule in _RULES]
SPIRIT_BY_GROUPS = _array([rule.by == "groups" for rule in _RULES])
SPIRIT_TERRAINS = _array([(codes[0], len(codes)) for codes in _LANDS])
"""The lowest terrain of a spirit's landscape, and how many heights it has."""
SPIRIT_POINTS = _array([[0, *map(rule.worth, range(1, 32))] for rule in _RULES])

KEYS = np.random.RandomState(0).randint(0, 1 << 62, (len(TERRAINS) + 1 + CARD_COUNT, 32), np.int64)
"""Random numbers to tell positions apart by: a row for each terrain, one for cubes and one for each card."""
CUBE_KEYS = len(TERRAINS)
CARD_KEYS = CUBE_KEYS + 1
