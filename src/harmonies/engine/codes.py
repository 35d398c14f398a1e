"""A board's cells as one byte each. Listing legal actions searches and translates these, far faster than stacks."""

from collections.abc import Collection, Sequence

from harmonies.engine.tokens import BASES, COLORS, EXAMPLE, LANDSCAPE, TERRAIN, Stack

TERRAIN_CODE = {terrain: code for code, terrain in enumerate(EXAMPLE)}
STACK_CODE = {stack: TERRAIN_CODE[terrain] for stack, terrain in TERRAIN.items()}
STACKS = tuple(EXAMPLE.values())
"""A stack for each terrain's code."""
CUBE = len(TERRAIN_CODE)
"""Added to the code of a cell that holds a cube."""


def codes_of(stacks: Sequence[Stack], cubes: Sequence[str | None]) -> bytes:
    return bytes([STACK_CODE[stack] + (CUBE if cube else 0) for stack, cube in zip(stacks, cubes, strict=True)])


def _marking(codes: Collection[int]) -> bytes:
    return bytes([code in codes for code in range(256)])


def keeping(landscapes: Collection[str]) -> bytes:
    """A table for `bytes.translate` that drops the cubes, and empties the cells of all other landscapes."""
    return bytes([code if LANDSCAPE[STACKS[code]] in landscapes else 0 for code in WITHOUT_CUBES])


# Tables for `bytes.translate`. The first two give 1 for a cell that qualifies, and 0 for the rest.
TAKES = {color: _marking({STACK_CODE[stack] for stack in BASES[color]}) for color in COLORS}
IS_LANDSCAPE = {
    landscape: _marking(
        {STACK_CODE[stack] + cube for stack in TERRAIN for cube in (0, CUBE) if LANDSCAPE[stack] == landscape}
    )
    for landscape in LANDSCAPE.values()
}
WITHOUT_CUBES = bytes([code % CUBE for code in range(256)])
