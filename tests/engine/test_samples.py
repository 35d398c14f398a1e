"""A view turned into a playable game."""

import pickle
from collections import Counter

import pytest

from harmonies import FormatError, Game, IllegalAction
from tests.engine.cases import finished, plain_turn, random_steps

MODES = [(1, False, ()), (1, True, ("t-rex",)), (2, True, ("pulse",)), (4, True, ("pulse", "t-rex")), (4, False, ())]


@pytest.mark.parametrize(("players", "spirits", "sets"), MODES)
def test_a_sample_agrees_with_its_view_and_plays_to_the_end(players, spirits, sets):
    for step, game in enumerate(random_steps(Game.new(players, "B", spirits=spirits, seed=5, sets=sets), 5)):
        for seat in (game.to_move, (game.to_move + 1) % players, None):
            view = game.view(seat)
            sample = view.sample(step)
            assert sample.view(seat) == view
            if step % 20 == 0:
                end = finished(sample).view(None)
                cards = [card for board in end.boards for card, _ in board.cards]
                assert len(cards) == len(set(cards))
                assert all(bool(board.spirit) == spirits for board in end.boards)
    assert game.view(0).sample(0).winners == game.winners


def test_equal_views_give_equal_samples_whatever_they_hide():
    record = Game.new(2, spirits=True, seed=1).to_record()
    spare = [card for card in Game.new(2).ruleset.spirits if all(card not in offer for offer in record["spirits"])]
    other = {
        **record,
        "bag": record["bag"][:15] + record["bag"][:14:-1],
        "deck": record["deck"][:5] + record["deck"][:4:-1],
        "spirits": [record["spirits"][0], spare[:2]],
    }
    one, two = (Game.from_record(each).view(0).sample(9) for each in (record, other))
    assert pickle.dumps(one) == pickle.dumps(one.copy())
    assert one.view(1) == two.view(1)
    assert finished(one).view(None) == finished(two).view(None)


def test_hidden_draws_follow_what_is_left():
    view = Game.new(2, seed=1).view(0)
    drawn = Counter(color for seed in range(1500) for color in plain_turn(view.sample(seed)).view(0).piles[0])
    shares = [drawn[color] / 4500 for color in ("blue", "gray", "brown", "green", "yellow", "red")]
    assert shares == pytest.approx([count / sum(view.bag) for count in view.bag], abs=0.02)


def test_a_rivals_offer_may_be_any_spirit_but_ones_own():
    view = Game.new(2, spirits=True, seed=1, sets="t-rex").view(0)
    offered = {card for seed in range(60) for card in view.sample(seed).view(1).offers[1]}
    assert offered == set(view.ruleset.spirits) - set(view.offers[0])


def test_a_sample_has_no_past():
    sample = plain_turn(Game.new(2, seed=1)).view(1).sample(0)
    with pytest.raises(IllegalAction, match="nothing to take back"):
        sample.undo()
    with pytest.raises(FormatError, match="no record"):
        sample.to_record()
