"""The hidden part of a game: the order of bag and deck, and the spirits dealt."""

import random
import secrets
from collections.abc import Iterable
from typing import NamedTuple

from harmonies.engine.ruleset import Ruleset
from harmonies.engine.tokens import SUPPLY

MAX_PLAYERS = 4


class Deal(NamedTuple):
    bag: tuple[str, ...]
    deck: tuple[str, ...]
    spirits: tuple[tuple[str, ...], ...] | None


def generator_for(seed: int | None) -> random.Random:
    """Python would give a negative seed the numbers of its positive twin."""
    return random.Random(secrets.randbits(256) if seed is None else seed if seed >= 0 else str(seed))


def shuffled(items: Iterable[str], generator: random.Random) -> tuple[str, ...]:
    # Python promises the same numbers in every version for `random()` alone, not for `shuffle`.
    order, fraction = list(items), generator.random
    for last in range(len(order) - 1, 0, -1):
        other = int(fraction() * (last + 1))
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def shuffle_deal(ruleset: Ruleset, players: int, spirits: bool, seed: int | None) -> Deal:
    """A seed's deal must never change. Bag and deck depend on the seed and the sets alone."""
    generator = generator_for(seed)
    bag = shuffled((color for color, count in SUPPLY.items() for _ in range(count)), generator)
    deck = shuffled(ruleset.animals, generator)
    dealt = shuffled(ruleset.spirits, generator)
    return Deal(bag, deck, tuple(dealt[2 * seat : 2 * seat + 2] for seat in range(players)) if spirits else None)
