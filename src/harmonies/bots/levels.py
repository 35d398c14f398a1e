"""The built-in bots, by name. Those that search load NumPy and Numba at their first turn, and not before."""

import random
from collections.abc import Callable

from harmonies.bots.simple import play_easy, play_random
from harmonies.engine.actions import Action
from harmonies.engine.view import View

Level = Callable[[View, random.Random], list[Action]]


def _greedy(view: View, rng: random.Random) -> list[Action]:
    from harmonies.bots.searching import play_greedy

    return play_greedy(view, rng)


def _normal(view: View, rng: random.Random) -> list[Action]:
    from harmonies.bots.searching import play_normal

    return play_normal(view, rng)


def _hard(view: View, rng: random.Random) -> list[Action]:
    from harmonies.bots.foreseeing import play_hard

    return play_hard(view, rng)


def _master(view: View, rng: random.Random) -> list[Action]:
    from harmonies.bots.foreseeing import play_master

    return play_master(view, rng)


LEVELS: dict[str, Level] = {
    "random": play_random,
    "greedy": _greedy,
    "easy": play_easy,
    "normal": _normal,
    "hard": _hard,
    "master": _master,
}
