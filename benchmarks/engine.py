"""The engine's speed through its public API: `python benchmarks/engine.py [PYTHON]`.

Given the Python of another installation, it also times that one's random games, in turns with this one's.
Times are processor time on one core.
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from harmonies import Game

ROUNDS = 15
GAMES = 100


def random_game(seed: int) -> Game:
    game, chance = Game.new(players=2, seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(chance.choice(game.legal_actions()))
    return game


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def games_a_second() -> float:
    for seed in range(GAMES, GAMES + 20):  # Fills the tables that are made at first use.
        random_game(seed)
    return GAMES / seconds(lambda: [random_game(seed).winners for seed in range(GAMES)])


def _rate_in(python: str) -> float:
    return float(subprocess.check_output([python, "-I", __file__, "--rate"]))


def _compare(pythons: list[str]) -> None:
    rounds = [[_rate_in(python) for python in pythons] for _ in range(ROUNDS)]
    for python, rates in zip(pythons, zip(*rounds, strict=True), strict=True):
        print(f"{python}: {statistics.median(rates):.0f} random two-player games a second")
    if pythons[1:]:
        print(f"ratio, the median of {ROUNDS} pairs: {statistics.median(own / other for own, other in rounds):.2f}")


def _parts() -> None:
    from harmonies.engine.scoring import score, token_gains  # Private, so not to be expected of another release.
    from harmonies.engine.tokens import COLORS

    games = [random_game(seed) for seed in range(30)]
    views = [game.view(0, step) for game in games for step in range(len(game.actions))]
    parts: dict[str, Callable[[], object]] = {
        "a sample": lambda: [view.sample(1) for view in views],
        "a new explained score": lambda: [score.__wrapped__(view.board, view.ruleset) for view in views],
        "points for a token on every legal cell": lambda: [
            token_gains(view.board, view.ruleset, COLORS[n % len(COLORS)]) for n, view in enumerate(views)
        ],
    }
    for name, work in parts.items():
        print(f"{name}: {statistics.median(seconds(work) for _ in range(5)) / len(views) * 1e6:.0f} microseconds")


if __name__ == "__main__":
    if sys.argv[1:] == ["--rate"]:
        print(games_a_second())
    else:
        _compare([sys.executable, *sys.argv[1:2]])
        _parts()
