import os
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from harmonies import Game, IllegalAction
from harmonies.bots import BOT_NAMES, make_bot, warm_up
from harmonies.bots.kernels import jit
from harmonies.bots.weights import WEIGHTS_FILE, for_kernels
from harmonies.engine.tutorial import tutorial_game
from tests.bots.games import MODES, after_turn, finish, played, turn_starts, up_to, views, with_other_secrets


def test_the_names():
    assert BOT_NAMES == ("random", "greedy", "easy", "normal", "hard", "master")
    with pytest.raises(ValueError, match=r"no bot 'expert'.*master"):
        make_bot("expert")


@pytest.mark.parametrize("mode", MODES[::3])
def test_bots_finish_games_in_all_kinds_of_modes(mode):
    for names in ("hard easy greedy random", "normal"):
        assert played(names, mode).is_over


@pytest.mark.parametrize("mode", [(1, "A", "rulebook", True), (3, "B", "guide", True), (4, "A", "guide", False)])
def test_master_plays_first_and_last_turns_with_any_number_of_players(mode):
    game = played("normal", mode)
    starts, positions = turn_starts(game), views(game)
    for step in [0, *starts[-game.players - 1 :]]:
        after_turn(positions[step], make_bot("master", 0).plan_turn(positions[step]))


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.parametrize("players", [1, 2])
def test_a_turn_can_be_finished_from_any_point(name, players):
    positions = views(played("random", (players, "B", "guide", True))) + views(
        played("normal", (players, "A", "guide", True))
    )
    for view in positions[:: 19 if name == "master" else 2]:
        actions = make_bot(name, 1).plan_turn(view)
        after_turn(view, actions)
        assert not any(action.ends_turn for action in actions[:-1])


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_seed_and_a_view_decide_the_turn(name):
    game = up_to(played("normal"), turn_starts(played("normal"))[6])
    other = with_other_secrets(game)
    assert make_bot(name, 5).plan_turn(game.view(0)) == make_bot(name, 5).plan_turn(other.view(0))


@pytest.mark.parametrize("name", ["random", "greedy", "easy", "normal"])
def test_seeds_differ_and_repeat(name):
    first, again, other = (finish(Game.new(1, seed=3), name, seed=seed).actions for seed in (1, 1, 2))
    assert first == again != other


def test_threads_do_not_disturb_each_other():
    bot, positions = make_bot("hard", 0), views(played("normal"))[::4]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(bot.plan_turn, positions)) == list(map(bot.plan_turn, positions))


def test_a_bot_refuses_a_view_that_is_not_to_move():
    for view, code in [(Game.new(2).view(1), "not_your_turn"), (played("random").view(0), "game_over")]:
        with pytest.raises(IllegalAction) as refusal:
            make_bot("hard").plan_turn(view)
        assert refusal.value.code == code


def test_the_tutorials_card_is_no_surprise():
    warm_up()
    game = tutorial_game()
    game.play("card hare")
    assert finish(game, "hard", "easy").is_over


def test_each_level_outscores_the_one_below():
    means = [
        statistics.mean(played(name, seed=seed).score(seat).total for seed in range(8) for seat in range(2))
        for name in ("random", "easy", "normal", "hard")
    ]
    assert means[0] < 35
    assert 55 < means[1] < 80 < means[2] < 105 < means[3]


def test_easy_leaves_no_cube_unplaced():
    game = played("easy")
    ends = [view for view, action in zip(views(game), game.actions, strict=True) if action.ends_turn]
    assert game.score(0).animals > 0
    assert not [action for view in ends for action in view.legal_actions() if action.kind == "cube"]


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env={**os.environ, **environment}, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")


def test_a_first_game_needs_no_compiler():
    python(
        "import sys, harmonies, harmonies.bots as bots, harmonies.bots.coach, harmonies.bots.review\n"
        "for name in ('easy', 'random'): bots.make_bot(name).plan_turn(harmonies.Game.new(2).view(0))\n"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )


def test_kernels_run_where_no_cache_can_be_written(tmp_path):
    not_a_folder = tmp_path / "file"
    not_a_folder.touch()
    python(
        "import harmonies\n"
        "from harmonies.bots.kernels import encoding, turns\n"
        "assert turns.set_clock.stats.cache_path is None\n"
        "assert encoding.encode(harmonies.Game.new(1).view(0))[0]['turns_left'] == 12",
        NUMBA_CACHE_DIR=str(not_a_folder / "cache"),
        NUMBA_CACHE_LOCATOR_CLASSES="UserProvidedCacheLocator",
    )


def test_kernels_release_the_gil():
    assert jit.kernel(lambda: None).targetoptions["nogil"]


def test_the_weights_are_small_and_plain():
    assert WEIGHTS_FILE.stat().st_size < 10_000_000
    weights = np.load(WEIGHTS_FILE, allow_pickle=False)
    assert np.isfinite(weights).all()
    with pytest.raises(ValueError, match="train again"):
        for_kernels(weights[1:])
