"""Saving the arena's records: all of them if a folder was given, and a forfeited game's in any case."""

import json
import tempfile
from pathlib import Path

from harmonies.bots.arena.games import GameResult


class Records:
    def __init__(self, folder: Path | None, most_games: int) -> None:
        self._saves_all = folder is not None
        self._folder = folder
        self._digits = len(str(most_games))
        if folder is not None:
            folder.mkdir(parents=True, exist_ok=True)

    def save(self, number: int, result: GameResult) -> Path | None:
        if not self._saves_all and not result.fault:
            return None
        self._folder = self._folder or Path(tempfile.mkdtemp(prefix="harmonies-forfeits-"))
        file = self._folder / f"game-{number:0{self._digits}}.json"
        fault = {"forfeit": result.fault._asdict()} if result.fault else {}
        file.write_text(json.dumps(result.record | fault) + "\n", encoding="utf-8")
        return file
