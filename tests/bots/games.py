"""Seeded games and positions for the bots' tests."""

import itertools
from functools import cache

from harmonies import Game
from harmonies.bots import make_bot

MODES = list(itertools.product((1, 2, 3, 4), "AB", ("guide", "rulebook"), (False, True)))


def finish(game, *names, seed=0):
    """Let bots play to the end; with fewer names than seats, they repeat."""
    while not game.is_over:
        for action in make_bot(names[game.to_move % len(names)], seed).plan_turn(game.view(game.to_move)):
            game.play(action)
    return game


@cache
def played(names, mode=(2, "A", "rulebook", True), seed=0, sets=()):
    """Shared between tests: copy it before changing it."""
    return finish(Game.new(*mode, seed=seed, sets=sets), *names.split(), seed=seed)


def views(game):
    """The view of the seat to move before each action."""
    return [game.view(game.view(None, step).to_move, step) for step in range(len(game.actions))]


def turn_starts(game):
    return [0, *(step for step, action in enumerate(game.actions[:-1], 1) if action.ends_turn)]


def up_to(game, step):
    record = game.to_record()
    return Game.from_record({**record, "actions": record["actions"][:step]})


def after_turn(view, actions):
    """The view just before the turn's last action, which must be a legal end."""
    for action in actions[:-1]:
        view = view.after(action)
    assert str(actions[-1]) in [str(action) for action in view.legal_actions() if action.ends_turn]
    return view


def with_other_secrets(game):
    """The same game so far, but with the rest of the bag and of the deck in reverse."""
    record, view = game.to_record(), game.view(None)
    for key, left in (("bag", sum(view.bag)), ("deck", len(view.deck))):
        drawn = len(record[key]) - left
        record[key] = record[key][:drawn] + record[key][drawn:][::-1]
    assert record != game.to_record()
    return Game.from_record(record)
