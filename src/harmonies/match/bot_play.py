"""Asking the bots to play. These calls are slow, so a server makes them in a worker process."""

import zlib

from harmonies.bots import make_bot
from harmonies.engine.game import Game
from harmonies.engine.view import View


def plan_turn(level: str, game_id: str, view: View) -> list[str]:
    """Seeded by the match's id, so that every process would plan the same turn."""
    return [str(action) for action in make_bot(level, seed=zlib.crc32(game_id.encode())).plan_turn(view)]


def masters_result(solo: Game) -> dict[str, int | None]:
    bot = make_bot("master", seed=0)
    while not solo.is_over:
        for action in bot.plan_turn(solo.view(0)):
            solo.play(action)
    return {"total": solo.score(0).total, "suns": solo.suns}
