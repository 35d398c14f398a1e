"""The daily puzzle: a position from a game between two bots, whose best turn is clear and is not the greedy one.

`python -m training.puzzles` finds them and writes puzzles.json. They come round again once all have been shown.
"""

import json
from datetime import date
from functools import cache
from pathlib import Path

from typing_extensions import TypedDict

from harmonies.engine.game import Game

__all__ = ["daily_puzzle"]

PUZZLES_FILE = Path(__file__).with_name("puzzles.json")


class Puzzle(TypedDict):
    """A game of two, without spirits."""

    side: str
    scoring: str
    seed: int
    actions: str
    """All before the puzzle's turn, joined by commas."""


def new_game(side: str, scoring: str, seed: int) -> Game:
    return Game.new(2, side, scoring, spirits=False, seed=seed)


def game_of(puzzle: Puzzle) -> Game:
    game = new_game(puzzle["side"], puzzle["scoring"], puzzle["seed"])
    for action in puzzle["actions"].split(","):
        game.play(action)
    return game


@cache
def all_puzzles() -> list[Puzzle]:
    puzzles: list[Puzzle] = json.loads(PUZZLES_FILE.read_text(encoding="utf-8"))
    return puzzles


def daily_puzzle(day: date) -> Game:
    """An unfinished game, at the start of the turn to be found. `review.grade_turn` judges an attempt."""
    return game_of(all_puzzles()[day.toordinal() % len(all_puzzles())])
