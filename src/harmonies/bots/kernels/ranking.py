"""Taking positions from the pool best first, with a binary heap."""

from harmonies.bots.kernels.jit import inner
from harmonies.bots.kernels.state import Record, Records

MOST_RANKED = 1 << 15
_LAST = MOST_RANKED - 1


@inner
def _sink(mind: Record, at: int) -> None:
    entry = mind.heap[at]
    while 2 * at + 1 < mind.ranked:
        child = 2 * at + 1
        child += child + 1 < mind.ranked and mind.heap[child + 1] > mind.heap[child]
        if entry > mind.heap[child]:
            break
        mind.heap[at] = mind.heap[child]
        at = child
    mind.heap[at] = entry


@inner
def rank(mind: Record, pool: Records) -> None:
    """Queue the pool by priority. Of two equals, the earlier comes first."""
    mind.ranked = mind.size
    for at in range(mind.size):
        mind.heap[at] = int(pool[at].priority * 4096) * MOST_RANKED + _LAST - at
    for at in range(mind.size // 2 - 1, -1, -1):
        _sink(mind, at)


@inner
def queued(mind: Record, place: int) -> int:
    """The index in the pool of a position that is still queued."""
    return _LAST - int(mind.heap[place] & _LAST)


@inner
def take_best(mind: Record) -> int:
    best = queued(mind, 0)
    mind.ranked -= 1
    mind.heap[0] = mind.heap[mind.ranked]
    _sink(mind, 0)
    return best
