"""The value network: the points that a seat will still score.

Each group of features is summed and rectified, and groups of one kind are added up, so that the order of cards
doesn't matter. One dense layer follows, beside a direct path to the output. All weights are rows of one array.
"""

import numpy as np

from harmonies.bots.kernels.features import describe
from harmonies.bots.kernels.jit import inlined, inner
from harmonies.bots.kernels.landscape import empty_cells
from harmonies.bots.kernels.rows import GROUPS, KINDS, ROWS
from harmonies.bots.kernels.simd import WIDTH, floats_of, gated, load, multiply_add, store, total
from harmonies.bots.kernels.state import Floats, Record
from harmonies.engine.turns import LAST_EMPTY_CELLS

POOLED = KINDS * WIDTH
DENSE = ROWS
DENSE_BIAS = DENSE + POOLED
DIRECT = DENSE_BIAS + 1
OUTPUT = DIRECT + KINDS
SHAPE = (OUTPUT + 1, WIDTH)
POINTS = 10.0
"""The points that an output of 1 stands for."""

LAYERS = np.dtype(
    [("groups", np.float32, GROUPS * WIDTH), ("pooled", np.float32, POOLED), ("dense", np.float32, WIDTH)], align=True
)


@inner
def forward(weights: Floats, features: Record, layers: Record) -> float:
    """The network's output. `layers` keeps what training needs to go back through it."""
    zero, one = floats_of(0), floats_of(1)
    for kind in range(KINDS):
        store(layers.pooled, kind * WIDTH, zero)
    start = 0
    for group in range(features.groups):
        sums = zero
        for feature in range(np.uint64(start), np.uint64(features.ends[group])):
            row = load(weights, features.rows[feature] * WIDTH)
            sums = multiply_add(row, floats_of(features.amounts[feature]), sums)
        start, pool = features.ends[group], features.kinds[group] * WIDTH
        store(layers.groups, group * WIDTH, sums)
        store(layers.pooled, pool, multiply_add(gated(sums, sums), one, load(layers.pooled, pool)))

    even, odd = load(weights, DENSE_BIAS * WIDTH), zero
    for unit in range(0, POOLED, 2):
        even = multiply_add(load(weights, (DENSE + unit) * WIDTH), floats_of(layers.pooled[unit]), even)
        odd = multiply_add(load(weights, (DENSE + unit + 1) * WIDTH), floats_of(layers.pooled[unit + 1]), odd)
    dense = multiply_add(odd, one, even)
    store(layers.dense, 0, dense)

    output = multiply_add(gated(dense, dense), load(weights, OUTPUT * WIDTH), zero)
    for kind in range(KINDS):
        output = multiply_add(load(layers.pooled, kind * WIDTH), load(weights, (DIRECT + kind) * WIDTH), output)
    return POINTS * total(output)


@inner
def is_last(table: Record, seat: Record) -> bool:
    """Whether the seat to move will surely have no turn after this one."""
    return table.turns_left == 0 or empty_cells(seat) <= LAST_EMPTY_CELLS


@inlined
def to_come(weights: Floats, mind: Record, table: Record, seat: Record) -> float:
    """The points still expected by a seat that has just played."""
    if is_last(table, seat):
        return 0.0
    describe(mind.features, mind.reach, table, seat)
    return forward(weights, mind.features, mind.layers)
