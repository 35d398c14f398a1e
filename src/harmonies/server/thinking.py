"""What runs in the workers. A new worker imports this module, so it imports little."""

from harmonies.bots import make_bot
from harmonies.engine.view import View


def plan_turn(level: str, seed: int, view: View) -> list[str]:
    return [str(action) for action in make_bot(level, seed=seed).plan_turn(view)]
