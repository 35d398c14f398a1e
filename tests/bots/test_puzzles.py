from datetime import date, timedelta

from harmonies.bots import make_bot
from harmonies.bots.coach import hint
from harmonies.bots.puzzles import all_puzzles, daily_puzzle
from harmonies.bots.review import grade_turn
from training.puzzles import is_puzzle

DAY = date(2027, 1, 1)


def test_each_day_has_another_position_at_the_start_of_a_turn():
    games = [daily_puzzle(DAY + timedelta(days)) for days in range(len(all_puzzles()))]
    assert len({game.view(None) for game in games}) == len(games) > 1
    assert all(game.actions[-1].ends_turn and not game.is_over for game in games)


def test_playing_a_puzzle_does_not_change_it():
    daily_puzzle(DAY).play("take 1")
    assert not daily_puzzle(DAY).view(None).pile_taken


def test_the_answer_is_clear_and_is_not_the_greedy_turn():
    """If this fails after training, find the puzzles again."""
    for days in range(3):
        game = daily_puzzle(DAY + timedelta(days))
        view = game.view(game.to_move)
        assert is_puzzle(view)
        assert grade_turn(view, hint(view)[0]["actions"])["grade"] == "best"
        assert grade_turn(view, make_bot("greedy", 0).plan_turn(view))["grade"] not in ("best", "good")
