"""What runs in the workers. A new worker imports this module, so it imports little."""

from harmonies.bots import make_bot
from harmonies.bots.review import Review, review_game
from harmonies.engine.game import Game
from harmonies.engine.view import View
from harmonies.server.workers import report_progress


def plan_turn(level: str, seed: int, view: View) -> list[str]:
    return [str(action) for action in make_bot(level, seed=seed).plan_turn(view)]


def review(game: Game) -> Review:
    return review_game(game, lambda done, _: report_progress(done))


def masters_result(solo: Game) -> dict[str, int | None]:
    bot = make_bot("master", seed=0)
    while not solo.is_over:
        for action in bot.plan_turn(solo.view(0)):
            solo.play(action)
    return {"total": solo.score(0).total, "suns": solo.suns}
