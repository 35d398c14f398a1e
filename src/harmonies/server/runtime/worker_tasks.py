"""What runs in the workers. A new worker imports this module, so it imports little."""

from harmonies.bots.review import Review, review_game
from harmonies.engine.game import Game
from harmonies.server.runtime.worker import report_progress


def review(game: Game) -> Review:
    return review_game(game, lambda done, _: report_progress(done))
