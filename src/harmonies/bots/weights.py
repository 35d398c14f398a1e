"""The value network's weights, as `python -m training` writes them."""

from functools import cache
from pathlib import Path

import numpy as np

from harmonies.bots.kernels.network import SHAPE
from harmonies.bots.kernels.state import Floats

WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
_CACHE_LINE = 64


def for_kernels(weights: Floats) -> Floats:
    """A copy whose rows start on cache lines, which is faster. Kernels check no bounds, so this checks the shape."""
    if weights.shape != SHAPE:
        raise ValueError(f"These weights have the shape {weights.shape}, but the network needs {SHAPE}: train again.")
    memory = np.empty(weights.size + _CACHE_LINE, np.float32)
    start = -memory.ctypes.data % _CACHE_LINE // memory.itemsize
    aligned = memory[start : start + weights.size].reshape(SHAPE)
    aligned[:] = weights
    return aligned


@cache
def shipped_weights() -> Floats:
    return for_kernels(np.load(WEIGHTS_FILE, allow_pickle=False))
