"""Environments for reinforcement learning. They need the `env` extra; docs/environments.md describes them."""

from collections.abc import Collection
from typing import Any

from gymnasium import Env
from gymnasium.vector import VectorEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from harmonies.bots import Bot
from harmonies.engine.game import Game
from harmonies.engine.scoring_tables import DEFAULT_SCORING
from harmonies.env.aec import AllSeatsEnv
from harmonies.env.encoding import Observation, all_actions, encode
from harmonies.env.episodes import Episodes
from harmonies.env.single import OneSeatEnv

__all__ = ["Observation", "all_actions", "encode", "env", "single_env", "vector_env"]


def env(
    players: int = 2,
    side: str = "A",
    scoring: str = DEFAULT_SCORING,
    spirits: bool = False,
    seed: int | None = None,
    render_mode: str | None = None,
    sets: Collection[str] = (),
) -> Any:
    """A PettingZoo environment with the options of `Game.new`. `seed` serves the first `reset` that gives none."""
    return OrderEnforcingWrapper(AllSeatsEnv(Game.new(players, side, scoring, spirits, seed, sets), seed, render_mode))


def single_env(
    opponent: str | Bot = "normal", *, seat: int = 0, render_mode: str | None = None, **options: Any
) -> Env[Observation, int]:
    """A Gymnasium environment: one learner in `seat`, and `opponent` in the others. `options` are `Game.new`'s."""
    game = Game.new(**{"players": 2, **options})
    return OneSeatEnv(Episodes(game, seat, opponent, options.get("seed")), render_mode)


def vector_env(
    num_envs: int, opponent: str | Bot = "normal", *, seat: int | None = 0, **options: Any
) -> VectorEnv[Observation, Any, Any]:
    """Many games at once, each with one learner. With `seat=None`, game `i` has its learner in seat `i % players`."""
    from harmonies.env.vector import ManyGamesEnv  # Only this one needs Numba.

    if num_envs < 1:
        raise ValueError(f"num_envs must be at least 1, not {num_envs}.")
    game, seed = Game.new(**{"players": 2, **options}), options.get("seed")
    return ManyGamesEnv(
        [
            Episodes(game, i % game.players if seat is None else seat, opponent, None if seed is None else seed + i)
            for i in range(num_envs)
        ]
    )
