"""A training run: generations of self-play and fitting, kept in a folder from which it can go on."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TypedDict

import numpy as np

from harmonies.bots.kernels.landscape import score
from harmonies.bots.kernels.state import Records
from harmonies.bots.parallel import Mapper
from harmonies.bots.selfplay import TURN, Batch, play_batch
from training.learning import BATCH, Learner

_BATCH_GAMES = 50
_REPLAYS = 18
"""How often each turn is learned from, on average."""
_FIRST_RATE = 3e-3
_HALF_RATE_GENERATION = 14


class Generation(TypedDict):
    games: int
    headline_score: float
    error: float


class Run:
    """Each generation depends only on the seed and those before it, so stopping and going on changes nothing."""

    def __init__(self, folder: Path, seed: int = 0) -> None:
        self.folder, self.seed = folder, seed
        self.learner = Learner.new(seed)
        self.history: list[Generation] = []
        self._checkpoint = folder / "checkpoint.npz"
        folder.mkdir(parents=True, exist_ok=True)
        if self._checkpoint.exists():
            with np.load(self._checkpoint) as saved:
                self.seed, self.history = json.loads(str(saved["progress"]))
                self.learner = Learner(**{name: saved[name] for name in saved.files if name != "progress"})

    def _turns_file(self, generation: int) -> Path:
        return self.folder / f"turns-{generation:04}.npy"

    def _recent_turns(self, generation: int) -> Records:
        """The later half of all generations: older games were played too badly to say much."""
        files = map(self._turns_file, range(generation // 2, generation + 1))
        return np.concatenate([np.load(file).view(TURN) for file in files], dtype=TURN)

    def _save(self) -> None:
        draft = self._checkpoint.with_name("draft.npz")
        np.savez(draft, progress=json.dumps([self.seed, self.history]), **asdict(self.learner))
        draft.replace(self._checkpoint)

    def advance(self, most_games: int, run_all: Mapper) -> Generation:
        """Play and learn one more generation. Early ones are short, since they go stale at once."""
        generation = len(self.history)
        games = min(_BATCH_GAMES * (2 + generation), most_games)
        batches = [
            Batch(self.learner.average, f"{self.seed} {generation} {start}", min(_BATCH_GAMES, games - start))
            for start in range(0, games, _BATCH_GAMES)
        ]
        turns = np.concatenate(list(run_all(play_batch, batches)), dtype=TURN)
        np.save(self._turns_file(generation), turns.view(np.uint8))

        rate = _FIRST_RATE / (1 + generation / _HALF_RATE_GENERATION)
        steps = max(_REPLAYS * len(turns) // BATCH, min(3 * games, 500))
        dice = np.random.default_rng([self.seed, generation])
        error = self.learner.fit(self._recent_turns(generation), steps, rate, dice)

        finals = [score(turn["table"], turn["seat"]) for turn in turns[turns["is_final"] & turns["is_headline"]]]
        self.history.append(Generation(games=games, headline_score=sum(finals) / max(len(finals), 1), error=error))
        self._save()
        return self.history[-1]
