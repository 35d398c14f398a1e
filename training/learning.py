"""Fitting the value network: TD(λ) targets, back-propagation and AdamW, on the kernels that the bots play with."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from harmonies.bots.kernels.jit import inner, kernel
from harmonies.bots.kernels.landscape import score
from harmonies.bots.kernels.mind import Style, new_mind
from harmonies.bots.kernels.network import DENSE, DENSE_BIAS, DIRECT, OUTPUT, POINTS, POOLED, SHAPE, is_last, to_come
from harmonies.bots.kernels.rows import KINDS
from harmonies.bots.kernels.simd import WIDTH, Vector, floats_of, gated, load, multiply_add, store, total
from harmonies.bots.kernels.state import Floats, Record, Records
from harmonies.bots.weights import for_kernels

BATCH = 256
_LAMBDA = 0.5
_DECAY = 0.05


@inner
def _add_to_row(gradient: Floats, row: int, vector: Vector, factor: float) -> None:
    store(gradient, row * WIDTH, multiply_add(vector, floats_of(factor), load(gradient, row * WIDTH)))


@inner
def _backward(weights: Floats, gradient: Floats, features: Record, layers: Record, slope: float) -> None:
    """Add `slope` times the gradient of the last output, which was in units of `POINTS`. It spoils `layers`."""
    dense, zero = load(layers.dense, 0), floats_of(0)
    _add_to_row(gradient, OUTPUT, gated(dense, dense), slope)
    into_dense = gated(load(weights, OUTPUT * WIDTH), dense)
    _add_to_row(gradient, DENSE_BIAS, into_dense, slope)
    for kind in range(KINDS):
        _add_to_row(gradient, DIRECT + kind, load(layers.pooled, kind * WIDTH), slope)
    for unit in range(POOLED):
        if layers.pooled[unit] > 0:
            _add_to_row(gradient, DENSE + unit, into_dense, slope * layers.pooled[unit])
            through = total(multiply_add(load(weights, (DENSE + unit) * WIDTH), into_dense, zero))
            layers.pooled[unit] = through + weights[DIRECT + unit // WIDTH, unit % WIDTH]
    start = 0
    for group in range(features.groups):
        into_group = gated(load(layers.pooled, features.kinds[group] * WIDTH), load(layers.groups, group * WIDTH))
        for feature in range(start, features.ends[group]):
            _add_to_row(gradient, features.rows[feature], into_group, slope * features.amounts[feature])
        start = features.ends[group]


@kernel
def add_gradient(
    weights: Floats, gradient: Floats, mind: Record, turns: Records, targets: Floats, batch: NDArray[np.int64]
) -> float:
    """Add the gradient of half the squared error over some turns, and return their squared error in points."""
    squares = 0.0
    for index in batch:
        table, seat = turns[index].table, turns[index].seat
        if not is_last(table, seat):
            error = to_come(weights, mind, table, seat) - targets[index]
            _backward(weights, gradient, mind.features, mind.layers, error * POINTS)
            squares += error * error
    return squares


@kernel
def fill_targets(weights: Floats, mind: Record, turns: Records, targets: Floats) -> None:
    """The points to come after each turn: a blend of what the network expects after the later ones, and the result."""
    final = 0.0
    for index in range(len(turns) - 1, -1, -1):
        turn = turns[index]
        now = score(turn.table, turn.seat)
        if turn.is_final:
            final = now
        targets[index] = final - now
        expected = now + to_come(weights, mind, turn.table, turn.seat)
        final = turn.regret + _LAMBDA * final + (1 - _LAMBDA) * expected


@kernel
def _step(weights: Floats, gradient: Floats, mean: Floats, square: Floats, average: Floats, rate: float) -> None:
    one, step = np.float32(1), np.float32(rate)
    for index in range(len(weights)):
        mean[index] += np.float32(0.1) * (gradient[index] - mean[index])
        square[index] += np.float32(0.002) * (gradient[index] * gradient[index] - square[index])
        # The tiny term keeps the moments of unused rows out of the denormal range, where arithmetic is slow.
        gradient[index] = np.float32(1e-12)
        shrunk = weights[index] * (one - step * np.float32(_DECAY))
        weights[index] = shrunk - step * mean[index] / (np.sqrt(square[index]) + one)
        average[index] += step * (weights[index] - average[index])


@dataclass
class Learner:
    """All that the optimiser remembers."""

    weights: Floats
    mean: Floats
    square: Floats
    average: Floats
    """The weights that play: a running average of those being fitted, which takes out most of the steps' noise."""

    def __post_init__(self) -> None:
        self.weights, self.average = for_kernels(self.weights), for_kernels(self.average)

    @classmethod
    def new(cls, seed: int) -> "Learner":
        weights = np.random.default_rng(seed).normal(0, 0.03, SHAPE).astype(np.float32)
        weights[DENSE:] *= 2
        return cls(weights, np.zeros_like(weights), np.zeros_like(weights), weights.copy())

    def fit(self, turns: Records, steps: int, rate: float, dice: np.random.Generator) -> float:
        """Take steps on random batches, and return their root mean squared error in points."""
        mind, _, _ = new_mind(Style(1, 1, 1, 1))
        targets, gradient = np.empty(len(turns), np.float32), for_kernels(np.zeros_like(self.weights))
        fill_targets(self.average, mind, turns, targets)
        flat = [array.reshape(-1) for array in (self.weights, gradient, self.mean, self.square, self.average)]
        squares = 0.0
        for _ in range(steps):
            squares += add_gradient(self.weights, gradient, mind, turns, targets, dice.integers(len(turns), size=BATCH))
            _step(flat[0], flat[1], flat[2], flat[3], flat[4], rate)
        return float(np.sqrt(squares / (steps * BATCH)))
