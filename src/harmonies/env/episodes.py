"""What all environments share: the order of their deals, their rewards, and the opponents' turns."""

import random
import secrets

from harmonies.bots import Bot, make_bot
from harmonies.engine.actions import Action
from harmonies.engine.game import Game
from harmonies.engine.view import checked_seat

SOLO_POINTS = 100


def reward(game: Game, seat: int) -> float:
    if not game.is_over:
        return 0.0
    if game.players == 1:
        return game.score(seat).total / SOLO_POINTS
    return 1.0 if seat in game.winners else -1.0


class Deals:
    """Games with the options of a first one. A seed deals as in `Game.new`, and decides the deals after it too."""

    def __init__(self, game: Game, seed: int | None) -> None:
        self.game = game
        self._next_seed = seed

    def deal(self, seed: int | None) -> int:
        """Start the next game, and return its seed."""
        seed = self._next_seed if seed is None else int(seed)
        seed = secrets.randbits(64) if seed is None else seed
        self._next_seed = random.Random(f"after {seed}").getrandbits(64)
        last = self.game.view(None)
        self.game = Game.new(last.players, last.side, last.scoring, last.spirits, seed, last.sets)
        return seed


class Episodes(Deals):
    """One learner's games against a bot in all other seats."""

    def __init__(self, game: Game, seat: int, opponent: str | Bot, seed: int | None) -> None:
        super().__init__(game, seed)
        self.seat = checked_seat(game.view(None), seat)
        self._opponent = opponent
        self._bot = self._bot_for(0)

    def _bot_for(self, seed: int) -> Bot:
        return make_bot(self._opponent, seed) if isinstance(self._opponent, str) else self._opponent

    def deal(self, seed: int | None) -> int:
        seed = super().deal(seed)
        self._bot = self._bot_for(seed)
        return seed

    def play_opponents(self) -> tuple[Action, ...]:
        """Play until the learner is to move or the game is over, and return what was played."""
        game, before = self.game, len(self.game.actions)
        while game.to_move != self.seat and not game.is_over:
            for action in self._bot.plan_turn(game.view(game.to_move)):
                game.play(action)
        return game.actions[before:]
