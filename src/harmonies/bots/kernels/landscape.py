"""Bitboard geometry and scoring."""

from harmonies.bots.kernels.jit import inner, kernel
from harmonies.bots.kernels.simd import count, equal, first, load
from harmonies.bots.kernels.state import Record
from harmonies.bots.kernels.tables import (
    BOARD,
    BUILDING,
    EMPTY,
    FIELD,
    HAS_RIVER,
    MOUNTAIN1,
    MOUNTAIN2,
    MOUNTAIN3,
    MOUNTAIN_POINTS,
    NEIGHBOURS,
    RIVER_POINTS,
    SPIRIT_BY_GROUPS,
    SPIRIT_POINTS,
    SPIRIT_TERRAINS,
    STRIDE,
    TOP,
    TREE1,
    TREE_POINTS,
    WATER,
)
from harmonies.engine.tables import BUILDING_COLORS, BUILDING_POINTS, FIELD_POINTS, FIELD_SIZE, ISLAND_POINTS


@inner
def empty_cells(seat: Record) -> int:
    return count(equal(load(seat.terrain, 0), EMPTY))


@inner
def around(cells: int, side: int) -> int:
    """Every cell next to one of these. It may include bits outside the board."""
    far: int = STRIDE[side]
    return cells << 1 | cells >> 1 | cells << far | cells >> far | cells << (far - 1) | cells >> (far - 1)


@inner
def flood(start: int, within: int, side: int) -> int:
    """The cells of `within` that are connected to `start`, which is a part of it."""
    while True:
        grown = start | around(start, side) & within
        if grown == start:
            return start
        start = grown


@inner
def river(water: int, side: int) -> tuple[int, int]:
    """The best river's length, and the cells at which a river of that length ends."""
    length, ends, sources = 0, 0, water
    while sources:
        source = reached = sources & -sources
        sources ^= source
        steps = 1
        while around(reached, side) & water & ~reached:
            reached |= around(reached, side) & water
            steps += 1
        if steps > length:
            length, ends = steps, 0
        if steps == length:
            ends |= source
    return length, ends


@inner
def islands(water: int, side: int) -> int:
    land, found = BOARD[side] & ~water, 0
    while land:
        land ^= flood(land & -land, land, side)
        found += 1
    return found


@inner
def colors_around(seat: Record, cell: int, side: int) -> int:
    near, colors = NEIGHBOURS[side, cell], 0
    while near:
        colors |= TOP[seat.terrain[first(near)]]
        near &= near - 1
    return count(colors)


@inner
def spirit_points(seat: Record, side: int) -> int:
    """What the seat's spirit scores once its cube is placed."""
    spirit, terrain = seat.spirit, load(seat.terrain, 0)
    points = land = 0
    for height in range(SPIRIT_TERRAINS[spirit, 1]):
        cells = equal(terrain, SPIRIT_TERRAINS[spirit, 0] + height)
        points += count(cells) * SPIRIT_POINTS[spirit, height + 1]
        land |= cells
    if SPIRIT_BY_GROUPS[spirit]:
        points = 0
        while land:
            group = flood(land & -land, land, side)
            points += SPIRIT_POINTS[spirit, count(group)]
            land ^= group
    return points


@kernel
def score(table: Record, seat: Record) -> int:
    side, terrain = table.side, load(seat.terrain, 0)
    points: int = seat.animal_points + (spirit_points(seat, side) if seat.spirit_placed else 0)

    ranges = around(equal(terrain, MOUNTAIN1) | equal(terrain, MOUNTAIN2) | equal(terrain, MOUNTAIN3), side)
    for height in range(3):
        points += count(equal(terrain, TREE1 + height)) * TREE_POINTS[table.scoring, height]
        points += count(equal(terrain, MOUNTAIN1 + height) & ranges) * MOUNTAIN_POINTS[table.scoring, height]

    fields = equal(terrain, FIELD)
    while fields:
        group = flood(fields & -fields, fields, side)
        points += FIELD_POINTS * (count(group) >= FIELD_SIZE)
        fields ^= group

    buildings = equal(terrain, BUILDING)
    while buildings:
        points += BUILDING_POINTS * (colors_around(seat, first(buildings), side) >= BUILDING_COLORS)
        buildings &= buildings - 1

    water = equal(terrain, WATER)
    points += RIVER_POINTS[river(water, side)[0]] if HAS_RIVER[side] else ISLAND_POINTS * islands(water, side)
    return points
