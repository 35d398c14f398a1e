"""The tutorial's game, which is never stored."""

from collections.abc import Iterable

from harmonies.engine.tutorial import tutorial_game
from harmonies.match.history import finished_turns, turns_until
from harmonies.match.shapes.scene import Scene
from harmonies.match.views.scenes import show_scene


def show_tutorial(actions: Iterable[str]) -> Scene:
    """The position after these actions, as the learner in seat 0 sees it."""
    game = tutorial_game()
    for action in actions:
        game.play(action)
    turns = turns_until(game, finished_turns(game), len(game.actions))
    return show_scene(game.view(0), turns, may_act=True)
