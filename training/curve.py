"""The picture of a run's progress."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from matplotlib.figure import Figure

from training.run import Generation


def plot(history: Sequence[Generation], file: Path) -> None:
    figure = Figure(figsize=(6.4, 3.2), layout="constrained")
    axes = figure.subplots()
    games = list(accumulate(generation["games"] for generation in history))
    axes.plot(games, [generation["mean_score"] for generation in history], marker=".", color="#2f6f4f")
    axes.set(xlabel="games of self-play, in all modes", ylabel="mean score")
    axes.set_title("Self-play with a narrow search: two players, side A, spirits, rulebook", fontsize=10)
    axes.grid(alpha=0.3)
    figure.savefig(file, dpi=110)
