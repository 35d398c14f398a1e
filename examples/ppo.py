"""Masked PPO on `vector_env`, for two players on side A. It needs the `env` and `training` extras.

python examples/ppo.py --minutes 10              # writes ppo.npz in the current folder
harmonies arena examples/ppo.py:Policy random    # reads it from there
"""

import argparse
import time
from collections.abc import Iterator
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from harmonies import Action, View
from harmonies.env import all_actions, encode, vector_env

WEIGHTS = "ppo.npz"
WIDTH = 128
STEPS = 32
MINIBATCH = 1024
EPOCHS = 2
GAMMA, LAMBDA = 0.98, 0.8
CLIP, ENTROPY = 0.2, 0.01
POINT = 0.1
"""The reward for a point. Winning alone comes too late to learn from in minutes."""

Arrays = dict[str, Any]
optimiser = optax.chain(optax.clip_by_global_norm(1.0), optax.adam(1e-3))


def new_weights(inputs: int, actions: int, rng: np.random.Generator) -> Arrays:
    shapes = {"first": (inputs, WIDTH), "second": (WIDTH, WIDTH), "policy": (WIDTH, actions), "value": (WIDTH, 1)}
    scales = {"first": 0.1, "second": 0.1, "policy": 0.001, "value": 0.01}
    return {name: rng.normal(0, scales[name], shape).astype(np.float32) for name, shape in shapes.items()}


@jax.jit
def network(weights: Arrays, seen: Arrays) -> tuple[Any, Any]:
    """The log of each action's chance, and the reward still expected. The mask makes forbidden actions impossible."""
    hidden = jax.nn.relu(jnp.log1p(seen["observation"].astype(jnp.float32)) @ weights["first"])
    hidden += jax.nn.relu(hidden @ weights["second"])
    logits = jnp.where(seen["action_mask"], hidden @ weights["policy"], -1e9)
    return jax.nn.log_softmax(logits), (hidden @ weights["value"])[..., 0]


def loss(weights: Arrays, batch: Arrays) -> Any:
    logs, value = network(weights, batch)
    ratio = jnp.exp(jnp.take_along_axis(logs, batch["action"][:, None], 1)[:, 0] - batch["log"])
    advantage = (batch["advantage"] - batch["advantage"].mean()) / (batch["advantage"].std() + 1e-6)
    gain = jnp.minimum(ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(jnp.exp(logs) * logs).sum(1)
    return (0.5 * (value - batch["value"] - batch["advantage"]) ** 2 - gain - ENTROPY * entropy).mean()


@jax.jit
def improve(weights: Arrays, state: Any, batch: Arrays) -> tuple[Arrays, Any]:
    updates, state = optimiser.update(jax.grad(loss)(weights, batch), state)
    return optax.apply_updates(weights, updates), state


def experience(envs: Any, weights: Arrays, rng: np.random.Generator) -> Iterator[tuple[Arrays, list[int]]]:
    """Again and again: a few steps of all games with the weights as they are then, and the final scores reached."""
    (seen, info), games = envs.reset(), np.arange(envs.num_envs)
    while True:
        steps, finals = [], []
        for _ in range(STEPS):
            logs, value = map(np.asarray, network(weights, seen))
            chances = np.exp(logs).cumsum(1)
            action = (chances <= rng.random((len(games), 1), np.float32) * 0.999 * chances[:, -1:]).sum(1)
            step, score = {**seen, "action": action, "log": logs[games, action], "value": value}, info["score"]
            seen, won, over, _, info = envs.step(action)
            steps.append({**step, "reward": won + POINT * (info["score"] - score), "goes_on": ~over})
            finals += info["score"][over].tolist()
        following, advantage = np.asarray(network(weights, seen)[1]), 0
        for step in reversed(steps):
            surprise = step["reward"] + GAMMA * following * step["goes_on"] - step["value"]
            advantage = step["advantage"] = surprise + GAMMA * LAMBDA * advantage * step["goes_on"]
            following = step["value"]
        batch = {name: np.concatenate([step[name] for step in steps]) for name in steps[0]}
        played = batch["action_mask"].any(1)  # The step after a game's last only starts the next game.
        yield {name: values[played] for name, values in batch.items()}, finals


def train(minutes: float, games: int) -> None:
    envs, rng = vector_env(games, opponent="random", seed=10**9), np.random.default_rng(0)
    seen, _ = envs.reset()
    weights = new_weights(seen["observation"].shape[1], seen["action_mask"].shape[1], rng)
    state, started, steps = optimiser.init(weights), time.monotonic(), 0
    for batch, finals in experience(envs, weights, rng):
        size = len(batch["action"])
        for _ in range(EPOCHS * max(size // MINIBATCH, 1)):
            rows = rng.integers(size, size=MINIBATCH)
            better, state = improve(weights, state, {name: values[rows] for name, values in batch.items()})
            weights.update(better)
        np.savez(WEIGHTS, **weights)
        steps += size
        if finals:
            print(f"{time.monotonic() - started:4.0f} s, {steps:,} steps: mean score {np.mean(finals):.1f}", flush=True)
        if time.monotonic() - started > 60 * minutes:
            return


class Policy:
    """The trained network as a bot, which takes its likeliest action at each step."""

    def __init__(self, seed: int) -> None:
        self.weights = {name: jnp.asarray(values) for name, values in np.load(WEIGHTS).items()}

    def plan_turn(self, view: View) -> list[Action]:
        action = all_actions(view.ruleset)[int(network(self.weights, encode(view))[0].argmax())]
        return [action] if action.ends_turn else [action, *self.plan_turn(view.after(action))]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy against the random bot.")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--games", type=int, default=256, help="how many are played at once")
    train(**vars(parser.parse_args()))
