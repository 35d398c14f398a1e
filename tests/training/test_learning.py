import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from harmonies.bots.kernels.landscape import score
from harmonies.bots.kernels.mind import Style, new_mind
from harmonies.bots.kernels.network import DENSE, DENSE_BIAS, DIRECT, OUTPUT, SHAPE
from harmonies.bots.selfplay import Batch, play_batch
from harmonies.bots.weights import shipped_weights
from training.learning import Learner, add_gradient, fill_targets
from training.run import Run


@cache
def turns():
    return play_batch(Batch(shipped_weights(), "tests", 20))


def mind():
    return new_mind(Style(1, 1, 1, 1))[0]


def targets_for(weights):
    targets = np.empty(len(turns()), np.float32)
    fill_targets(weights, mind(), turns(), targets)
    return targets


def test_the_gradient_is_the_errors_slope():
    weights, targets, batch = Learner.new(0).weights, targets_for(shipped_weights()), np.arange(40)
    gradient = np.zeros_like(weights)
    add_gradient(weights, gradient, mind(), turns(), targets, batch)
    for part in (slice(DENSE), slice(DENSE, DENSE_BIAS), DENSE_BIAS, slice(DIRECT, OUTPUT), OUTPUT):
        nudge = np.zeros_like(weights)
        nudge[part] = 1e-3 * gradient[part] / np.linalg.norm(gradient[part])
        up, down = (
            add_gradient(weights + way * nudge, weights * 0, mind(), turns(), targets, batch) for way in (1, -1)
        )
        assert (up - down) / 4 == pytest.approx(np.vdot(gradient, nudge), rel=0.03)


def test_targets_lead_back_from_the_result():
    """With a network that expects nothing, the turn before a seat's last is worth just what the last one scored."""
    targets, finals = targets_for(np.zeros(SHAPE, np.float32)), np.flatnonzero(turns()["is_final"])
    assert not targets[finals].any()
    for final in finals:
        before, last = (score(turn["table"], turn["seat"]) for turn in turns()[final - 1 : final + 1])
        assert targets[final - 1] == pytest.approx(last - before + turns()[final]["regret"], abs=1e-4)


def test_the_shipped_weights_foresee_their_own_games():
    targets, everything = targets_for(shipped_weights()), np.arange(len(turns()))
    squares = add_gradient(shipped_weights(), np.zeros(SHAPE, np.float32), mind(), turns(), targets, everything)
    assert np.sqrt(squares / len(targets)) < 6 < targets.std() / 4


def test_a_run_learns_and_goes_on_as_if_it_had_never_stopped(tmp_path):
    whole = Run(tmp_path / "whole", seed=3)
    for _ in range(2):
        whole.advance(10, map)
    assert not np.array_equal(whole.learner.average, Learner.new(3).average)

    folder, out = tmp_path / "in parts", tmp_path / "weights.npy"
    Run(folder, seed=3).advance(10, map)
    options = ["--folder", folder, "--generations", "2", "--games", "10", "--workers", "1", "--out", out]
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-m", "training", *options], cwd=root, capture_output=True, check=True)
    assert b"generation 2: 10 games" in done.stdout
    assert b"generation 1:" not in done.stdout
    assert np.array_equal(np.load(out, allow_pickle=False), whole.learner.average)
    assert (folder / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_fitting_lowers_the_error():
    learner, dice = Learner.new(0), np.random.default_rng(0)
    first, _, third = (learner.fit(turns(), 20, 1e-3, dice) for _ in range(3))
    assert third < first / 2
