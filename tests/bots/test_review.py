import json
from functools import cache

import pytest

from harmonies import Game
from harmonies.bots import make_bot
from harmonies.bots.review import review_game
from tests.bots.games import after_turn, finish, played, turn_starts, up_to, with_other_secrets
from tests.cli.running import assert_bad_input, run


@cache
def reviewed():
    game, steps = played("hard greedy"), []
    return game, review_game(game, lambda *step: steps.append(step)), steps


def test_every_turn_has_an_entry():
    game, review, steps = reviewed()
    starts = turn_starts(game)
    assert [(turn["turn"], turn["seat"], turn["step"]) for turn in review["turns"]] == [
        (number + 1, number % 2, step) for number, step in enumerate(starts)
    ]
    assert [action for turn in review["turns"] for action in turn["played"]["actions"]] == game.to_record()["actions"]
    assert steps == [(done, len(starts)) for done in range(len(starts) + 1)]
    assert json.loads(json.dumps(review)) == review
    for turn in review["turns"]:
        after_turn(game.view(turn["seat"], turn["step"]), turn["best"]["actions"])
        gap = turn["best"]["expected_score"] - turn["played"]["expected_score"]
        assert turn["loss"] == pytest.approx(max(gap, 0))
    losses = sorted((turn["loss"] for turn in review["turns"]), reverse=True)
    assert [review["turns"][number - 1]["loss"] for number in review["costliest"]] == losses[:3]
    assert sum(seat["total_loss"] for seat in review["seats"]) == pytest.approx(sum(losses))


def test_greedy_loses_clearly_more_than_hard():
    hard, greedy = reviewed()[1]["seats"]
    assert greedy["mean_loss"] > max(2 * hard["mean_loss"], 2)


def test_a_planted_blunder_is_among_the_costliest():
    sound = played("hard", (1, "B", "guide", False))
    game = up_to(sound, turn_starts(sound)[4])
    for action in make_bot("random", 0).plan_turn(game.view(0)):
        game.play(action)
    assert 5 in review_game(finish(game, "hard"))["costliest"]


def test_a_turn_is_judged_on_what_was_known_then():
    """Neither what was still to be drawn nor how the game went on changes it. An unfinished turn is left out."""
    game, review, _ = reviewed()
    opening = with_other_secrets(up_to(game, turn_starts(game)[2] + 1))
    assert review_game(opening)["turns"] == review["turns"][:2]


def test_a_game_with_no_turn():
    seat = {"total_loss": 0.0, "mean_loss": 0.0, "costliest": []}
    assert review_game(Game.new(2)) == {"turns": [], "seats": [seat, seat], "costliest": []}


def test_the_command(tmp_path):
    game, review, _ = reviewed()
    file, record = tmp_path / "game.json", up_to(game, turn_starts(game)[2]).to_record()
    file.write_text(json.dumps({**record, "names": ["[bold]Ann", "보람"]}), encoding="utf-8")
    assert json.loads(run("review", file, "--json").out)["turns"] == review["turns"][:2]
    shown = run("review", file)
    assert (shown.status, shown.err) == (0, "")
    assert all(words in shown.out for words in ("[bold]Ann gave away", "Turn 2, 보람", "Better (expects"))
    assert_bad_input(run("review", tmp_path / "none.json"), "none.json")
