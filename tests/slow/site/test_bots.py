"""The bots, compiled to WebAssembly, play what the native ones play."""

from collections import Counter

from harmonies import Game
from harmonies.bots import BOT_NAMES
from harmonies.engine.ruleset import SETS
from harmonies.match.bot_play import plan_turn
from tests.slow.site.playing import backup_of, open_backup, stored_actions


def games_of_bots():
    others = [name for name in BOT_NAMES if name not in ("hard", "master")]
    return {
        "hard4": (Game.new(4, "A", "guide", True, 1, SETS), ["hard"] * 4),
        "hard3": (Game.new(3, "B", "rulebook", True, 2, SETS), ["hard"] * 3),
        "hard2": (Game.new(2, "A", "rulebook", False, 3), ["hard"] * 2),
        "solo": (Game.new(1, "B", "guide", True, 4, SETS), ["hard"]),
        "master": (Game.new(2, "A", "rulebook", True, 5), ["master", "hard"]),
        **{
            f"others{seed}": (Game.new(4, "AB"[seed % 2], "guide", True, seed, SETS), (others * 5)[4 * seed :][:4])
            for seed in range(5)
        },
    }


def test_every_turn_is_legal_and_is_the_native_bots(visit, host):
    games, page, compared = games_of_bots(), visit(), Counter()
    open_backup(page, backup_of(games))
    for id, (game, levels) in games.items():
        page.goto(f"{host.url}#/game/{id}")
        native = []
        while not game.is_over:
            compared[levels[game.to_move]] += 1
            for action in plan_turn(levels[game.to_move], id, game.view(game.to_move)):
                game.play(action)
                native.append(action)
        page.wait_for_selector(".results", timeout=240_000)
        assert stored_actions(page, id) == native, id
        page.keyboard.press("Escape")
        page.wait_for_selector(".results", state="detached")
    assert set(compared) == set(BOT_NAMES)
    assert compared.total() - compared["random"] - compared["easy"] >= 200, "positions that the kernels played"
