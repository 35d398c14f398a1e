"""Tokens, and the stacks that they may form."""

Stack = tuple[str, ...]
"""Colours from bottom to top."""

SUPPLY = {"blue": 23, "gray": 23, "brown": 21, "green": 19, "yellow": 19, "red": 15}
COLORS = tuple(SUPPLY)
PILE_SIZE = 3

TERRAIN: dict[Stack, str] = {
    (): "empty",
    ("blue",): "water",
    ("yellow",): "field",
    ("gray",): "mountain1",
    ("gray", "gray"): "mountain2",
    ("gray", "gray", "gray"): "mountain3",
    ("green",): "tree1",
    ("brown", "green"): "tree2",
    ("brown", "brown", "green"): "tree3",
    ("brown", "red"): "building",
    ("gray", "red"): "building",
    ("red", "red"): "building",
    ("brown",): "trunk1",
    ("brown", "brown"): "trunk2",
    ("red",): "brick",
}
"""Every stack that may exist, and the terrain that a habitat sees in it."""

LANDSCAPE = {stack: terrain.rstrip("123") for stack, terrain in TERRAIN.items()}
"""A stack's terrain without its height. `empty`, `trunk` and `brick` earn nothing."""

BASES = {color: frozenset(stack for stack in TERRAIN if (*stack, color) in TERRAIN) for color in COLORS}
"""The stacks that a token of each colour may be put on."""

EXAMPLE = {terrain: stack for stack, terrain in reversed(TERRAIN.items())}
"""One stack for each terrain."""
