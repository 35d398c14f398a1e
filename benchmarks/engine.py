"""The engine's speed through its public API, on one core: `python benchmarks/engine.py`.

Times are processor time, so that other programs running on the machine count for less.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable

from harmonies import Game
from harmonies.engine.scoring import score, token_gains
from harmonies.engine.tokens import COLORS

TARGET_GAMES = 300
ROUNDS = 5
GAMES = 200


def random_game(seed: int) -> Game:
    game, chance = Game.new(players=2, seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(chance.choice(game.legal_actions()))
    return game


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> int:
    rate = statistics.median(
        GAMES / seconds(lambda: [random_game(seed).winners for seed in range(GAMES)]) for _ in range(ROUNDS)
    )
    print(f"random two-player games: {rate:.0f} a second (median of {ROUNDS} x {GAMES}; target {TARGET_GAMES})")

    games = [random_game(seed) for seed in range(30)]
    views = [game.view(None, step) for game in games for step in range(len(game.actions))]
    scoring = seconds(lambda: [score.__wrapped__(view.board, view.ruleset) for view in views])
    print(f"a new explained score: {scoring / len(views) * 1e6:.0f} microseconds (mean of {len(views)} positions)")
    gains = seconds(lambda: [token_gains(view.board, view.ruleset, color) for view in views for color in COLORS])
    print(f"points for a token on every legal cell: {gains / len(views) / len(COLORS) * 1e6:.0f} microseconds")
    return 0 if rate >= TARGET_GAMES else 1


if __name__ == "__main__":
    sys.exit(main())
