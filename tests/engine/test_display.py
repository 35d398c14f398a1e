"""How the engine's values show themselves, in a notebook and elsewhere."""

from xml.etree import ElementTree

from harmonies import Game
from tests.engine.cases import finished, play


def texts(thing):
    picture = ElementTree.fromstring(thing._repr_svg_())
    return [element.text for element in picture.iter() if element.text]


def test_reprs_are_short_and_say_where_the_game_stands():
    game = play(Game.new(2, seed=7), "take 1, place green a1, card " + Game.new(2, seed=7).view(0).row[0])
    card = game.view(0).board.cards[0][0]
    assert repr(game) == "<Game side A, guide; round 1, seat 0 to move; score 2:0>"
    assert repr(game.view(1)) == "<View of seat 1: side A, guide; round 1, seat 0 to move; score 2:0>"
    assert repr(game.view(0).board).startswith(f"<Board side A, 22 empty cells, {card} 0/")
    assert repr(game.score(0)).startswith("<Score 2 by guide: trees 2, mountains 0,")


def test_a_picture_shows_every_token_and_keeps_names_as_text():
    game = finished(Game.new(3, "B", spirits=True, seed=1, sets=("pulse", "t-rex")))
    game.names = ["<b>&", "민수", ""]
    board = game.view(0).boards[0]
    assert f"total {game.score(0).total}, by the guide table" in texts(game.score(0))
    assert texts(board).count("gray") == sum(stack.count("gray") for stack in board.stacks) > 0
    assert any(text.endswith(f"<b>&: {game.score(0).total}") for text in texts(game))


def test_a_views_picture_holds_only_its_own_offer():
    game = Game.new(2, spirits=True, seed=1)
    own, other = game.to_record()["spirits"]
    assert set(texts(game.view(0))) & {*own, *other} == set(own)
