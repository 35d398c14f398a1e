"""A bot that takes the step that looks best now: `harmonies arena examples/heuristic.py:Heuristic easy`."""

import random

from harmonies import Action, View


def worth(view: View) -> float:
    """The score so far, and a little for each card taken and each cell left to build on."""
    return view.score(view.to_move).total + len(view.board.cards) + 0.5 * view.board.empty_cells


class Heuristic:
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def finish(self, view: View, plan: list[Action]) -> tuple[float, list[Action]]:
        """Play a plan, then one best step after another. Returns what the whole turn is worth, and its actions."""
        for action in plan:
            view = view.after(action)
        while after := {step: view.after(step) for step in view.legal_actions() if not step.ends_turn}:
            best = max(after, key=lambda step: worth(after[step]) + 0.1 * self.rng.random())
            view, plan = after[best], [*plan, best]
        return worth(view), [*plan, Action("end")]

    def plan_turn(self, view: View) -> list[Action]:
        """A pile shows its worth only once its tokens are placed, so each is tried."""
        starts = [[action] for action in view.legal_actions() if action.kind == "take"] or [[]]
        _, plan = max(self.finish(view, start) for start in starts)
        return plan
