"""Steps a second with random legal actions: `python benchmarks/environments.py [PYTHON]`.

Given the Python of another installation, `env()` is timed there. Times are processor time on one core, and include
choosing the actions.
"""

import statistics
import subprocess
import sys
import time

import numpy as np

from harmonies import env as environments

ROUNDS = 5
GAMES = 256


def env_rate(steps: int = 3000) -> float:
    table, rng = environments.env(players=1), np.random.default_rng(0)
    table.reset(seed=0)
    start = time.process_time()
    for _ in range(steps):
        seen, _, over, *_ = table.last()
        if over:
            table.reset()
        else:
            legal = np.flatnonzero(seen["action_mask"])
            table.step(legal[rng.integers(len(legal))])
    return steps / (time.process_time() - start)


def vector_rate(steps: int, opponent: str = "normal", players: int = 1) -> float:
    envs, rng = environments.vector_env(GAMES, opponent, players=players), np.random.default_rng(0)
    seen, _ = envs.reset(seed=0)
    envs.step(seen["action_mask"].argmax(1))  # Compiles the kernels, or loads them.
    seen, _ = envs.reset(seed=0)
    start = time.process_time()
    for _ in range(steps):
        games, actions = np.divmod(np.flatnonzero(seen["action_mask"].view(bool)), seen["action_mask"].shape[1])
        order, chosen = rng.permutation(len(games)), np.zeros(GAMES, int)
        chosen[games[order]] = actions[order]  # Each game keeps whichever of its legal actions comes last.
        seen, *_ = envs.step(chosen)
    return GAMES * steps / (time.process_time() - start)


def main(python: str) -> None:
    rounds = [
        (float(subprocess.check_output([python, "-I", __file__, "--env"])), vector_rate(400)) for _ in range(ROUNDS)
    ]
    plain, vector = map(statistics.median, zip(*rounds, strict=True))
    print(f"env(), solo, in {python}: {plain:,.0f} steps a second")
    print(f"vector_env, {GAMES} solo games: {vector:,.0f} steps a second, or {vector / plain:.0f} times as many")
    for opponent in ("random", "normal"):
        vector_rate(6, opponent, players=2)  # The opponent's first turns load its own kernels.
        print(f"vector_env, {GAMES} games against {opponent}: {vector_rate(60, opponent, 2):,.0f} steps a second")


if __name__ == "__main__":
    if sys.argv[1:] == ["--env"]:
        print(env_rate())
    else:
        main(sys.argv[1] if sys.argv[1:] else sys.executable)
