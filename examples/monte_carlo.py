"""A bot that plays its ideas on in sampled games: `harmonies arena examples/monte_carlo.py:MonteCarlo easy`."""

from harmonies import Action, View
from heuristic import Heuristic, worth

IDEAS = 5
SAMPLES = 3
ROUNDS = 2


class MonteCarlo(Heuristic):
    def play_on(self, view: View, plan: list[Action], seed: int) -> float:
        """What the seat is worth a few rounds after this plan, in one of the games that the view might be."""
        game, seat = view.sample(seed), view.to_move
        for action in plan:
            game.play(action)
        for _ in range(ROUNDS):
            while not game.is_over and game.to_move != seat:
                game.play(self.rng.choice(game.legal_actions()))  # Random rivals are quick, and do take things.
            if game.is_over:
                return game.score(seat).total
            *steps, end = super().plan_turn(game.view(seat))
            for action in steps:
                game.play(action)
            value = worth(game.view(seat))
            game.play(end)
        return value

    def plan_turn(self, view: View) -> list[Action]:
        """Compare the best turns for each pile and card on the same samples, so that luck favours none of them."""
        legal = view.legal_actions()
        takes, cards = ([[action] for action in legal if action.kind == kind] or [[]] for kind in ("take", "card"))
        ideas = sorted((self.finish(view, take + card) for take in takes for card in cards), reverse=True)[:IDEAS]
        seeds = [self.rng.getrandbits(32) for _ in range(SAMPLES)]
        return max((plan for _, plan in ideas), key=lambda plan: sum(self.play_on(view, plan, seed) for seed in seeds))
