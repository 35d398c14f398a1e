import json
import string

import pytest

from harmonies import Game, IllegalAction
from harmonies.bots import make_bot
from harmonies.bots.coach import hint
from harmonies.bots.facts import FACTS, facts_of, in_english
from harmonies.engine.actions import Action
from tests.bots.games import after_turn, played, turn_starts, up_to, views, with_other_secrets


def choices(view, actions):
    steps = [Action.parse(action) for action in actions]
    colors = sorted(action.color for action in steps if action.kind == "place")
    return str([colors, sorted(action for action in steps if action.kind in ("card", "spirit", "discard"))])


@pytest.mark.parametrize("players", [1, 2, 4])
def test_three_different_turns_best_first(players):
    game = played("normal", (players, "A", "guide", True))
    for step in turn_starts(game)[:5:4]:
        view = views(game)[step]
        hints = hint(view)
        assert len({choices(view, advice["actions"]) for advice in hints}) == len(hints) == 3
        scores = [advice["expected_score"] for advice in hints]
        assert scores == sorted(scores, reverse=True)
        assert 80 < scores[0] < 170
        for advice in hints:
            after_turn(view, advice["actions"])
            assert advice["facts"]
        assert json.loads(json.dumps(hints)) == hints


def test_hints_from_every_point_of_a_turn():
    game = played("normal")
    start, end = turn_starts(game)[4:6]
    for view in views(game)[start:end]:
        hints = hint(view)
        assert len({after_turn(view, advice["actions"]).board for advice in hints}) == len(hints) > 0
        assert len(hints) == 3 or not view.hand


def test_the_last_turns_hint_is_exact():
    game = played("normal")
    view = views(game)[turn_starts(game)[-1]]
    for advice in hint(view):
        final = after_turn(view, advice["actions"])
        if final.ending or final.board.empty_cells <= 2:
            assert advice["expected_score"] == final.score(1).total
    assert max(advice["expected_score"] for advice in hint(view)) >= game.score(1).total


def test_hints_know_no_secrets():
    game = up_to(played("normal"), turn_starts(played("normal"))[8])
    assert hint(game.view(0), 2) == hint(with_other_secrets(game).view(0), 2)


def test_refusals():
    with pytest.raises(IllegalAction, match="another seat"):
        hint(Game.new(2).view(None))
    with pytest.raises(ValueError, match="at least one"):
        hint(Game.new(2).view(0), 0)


def chances_to_end_and_win():
    """The last seat of a round could win at once by filling its board, where `hard` plays on for more points."""
    for seed in range(40):
        game = played("hard", seed=seed)
        for view in (views(game)[step] for step in turn_starts(game)[1::2][-3:]):
            if view.board.empty_cells <= 5 and not view.ending:
                greedy, hard = (after_turn(view, make_bot(name, 0).plan_turn(view)) for name in ("greedy", "hard"))
                if greedy.board.empty_cells <= 2 < hard.board.empty_cells:
                    yield view, greedy.score(1).total - greedy.score(0).total


def test_master_and_hints_time_the_end_to_win():
    def ends_and_wins(view, actions):
        after = after_turn(view, actions)
        return after.board.empty_cells <= 2 and after.score(1).total > after.score(0).total

    told = False
    for view in (view for view, lead in chances_to_end_and_win() if lead > 0):
        assert ends_and_wins(view, make_bot("master", 0).plan_turn(view))
        first = hint(view)[0]
        if told := first["facts"][0] == {"code": "best_chance", "params": {"percent": 100}}:
            assert ends_and_wins(view, first["actions"])
            break
    assert told


def all_turns():
    modes = [(players, "A", "guide", True) for players in (1, 2, 3)]
    for game in [played(name, mode, seed) for name in ("normal", "easy hard") for mode in modes for seed in range(3)]:
        starts, positions = turn_starts(game), views(game)
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            yield positions[start], game.actions[start:end]


def test_facts_are_true_and_match_their_documentation():
    told = set()
    for view, actions in all_turns():
        facts, after = facts_of(view, actions), after_turn(view, actions)
        by_code = {fact["code"]: fact["params"] for fact in facts}
        told.update(by_code)
        for fact in facts:
            assert set(fact["params"]) == {
                name for _, name, _, _ in string.Formatter().parse(FACTS[fact["code"]]) if name
            }
            assert "{" not in in_english(fact, "ABC")
        was, now = view.score(view.to_move), after.score(view.to_move)
        assert sum(fact["params"]["points"] for fact in facts if fact["code"] == "cubes") == now.animals - was.animals
        if "landscape" in by_code:
            category = by_code["landscape"]["category"]
            assert by_code["landscape"]["points"] == getattr(now, category) - getattr(was, category)
        triggers = not view.ending and (after.board.empty_cells <= 2 or sum(view.bag) < (9 if view.players == 1 else 3))
        assert any(code.startswith("ends_game") for code in by_code) == triggers
        if "ends_game_ahead" in by_code:
            totals = sorted(after.score(seat).total for seat in range(view.players))
            assert (totals[-1], by_code["ends_game_ahead"]["lead"]) == (now.total, now.total - totals[-2])
        if "denies_color" in by_code:
            assert not any(by_code["denies_color"]["color"] in pile for pile in after.piles)
        if "finishes_card" in by_code:
            assert by_code["finishes_card"]["card"] not in after.board.unfinished
    assert told == set(FACTS) - {"best_chance"}
