"""Every refusal, by its code."""

import pytest

from harmonies import Action, Game, IllegalAction, MalformedAction
from harmonies.engine.refusals import MESSAGES
from tests.engine.cases import board, finished, play, rigged

BAG = "blue gray red  brown green yellow"
DECK = "bee bear wolf bat boar"
START = board(
    a1="blue",
    a2="green",
    b1="blue",
    c1="gray gray gray",
    c2="gray gray",
    c3="brown brown",
    e1="blue",
    e2="brown green",
    cards={"frog": 1, "condor": 2},
    cubes={"a1": "frog"},
)
PLACED = "take 1, place blue a5, place gray c5, place red e5"


def table():
    return rigged(BAG, DECK, start=START)


def solo():
    return rigged(BAG, DECK, players=1)


def with_spirits():
    return rigged(spirits=[["lion", "owl"], ["cat", "ram"]])


def full_hand():
    return rigged(BAG, DECK, start=board(cards={"frog": 0, "duck": 3, "ray": 0, "lion": 0}))


def over():
    return finished(Game.new(1, seed=1))


REFUSED = [
    (over, "", "take 1", "game_over"),
    (table, "take 1", "place pink a5", "unknown_color"),
    (table, "", "card dodo", "unknown_card"),
    (table, "take 1", "place blue g1", "unknown_cell"),
    (with_spirits, "", "take 1", "spirit_first"),
    (with_spirits, "", "card otter", "spirit_first"),
    (with_spirits, "", "spirit cat", "spirit_not_offered"),
    (with_spirits, "spirit lion", "spirit owl", "no_spirit_choice"),
    (table, "", "spirit lion", "no_spirit_choice"),
    (table, "take 1", "take 2", "pile_already_taken"),
    (table, "", "take 0", "no_such_pile"),
    (table, "", "take 6", "no_such_pile"),
    (solo, "", "take 4", "no_such_pile"),
    (table, "", "place blue a5", "pile_first"),
    (table, "", "end", "pile_first"),
    (table, "take 1", "place green a5", "token_not_in_hand"),
    (table, "take 1, place blue a5", "place blue a4", "token_not_in_hand"),
    (table, "take 1", "place gray a1", "cube_in_the_way"),
    (table, "", "cube frog a1", "cube_in_the_way"),
    (table, "take 1", "place blue b1", "ground_only"),
    (table, "take 2", "place yellow c3", "ground_only"),
    (table, "take 1", "place gray c1", "too_high"),
    (table, "take 1", "place red c2", "too_high"),
    (table, "take 1", "place red c3", "too_high"),
    (table, "take 2", "place brown c3", "too_high"),
    (table, "take 2", "place green c2", "wrong_base"),
    (table, "take 2", "place green a2", "wrong_base"),
    (table, "take 1", "place gray c3", "wrong_base"),
    (table, "card bee", "card bear", "card_already_taken"),
    (table, "", "card otter", "card_not_in_row"),
    (full_hand, "", "card bee", "fifth_card"),
    (table, "", "cube duck b1", "card_not_held"),
    (table, "", "cube condor c1", "card_finished"),
    (table, "", "cube frog e1", "wrong_height"),
    (table, "", "cube frog a2", "no_habitat"),
    (table, "", "cube frog a5", "no_habitat"),
    (table, "take 1, place blue a5, place gray c5", "end", "tokens_in_hand"),
    (solo, "take 1", "discard bee", "tokens_in_hand"),
    (solo, PLACED, "discard otter", "card_not_in_row"),
    (table, PLACED, "discard bee", "discard_solo_only"),
    (solo, f"{PLACED}, card bee", "discard bear", "discard_after_card"),
]
ELSEWHERE = {
    "nothing_to_undo": lambda: table().undo(),
    "not_your_turn": lambda: table().view(1).after("take 1"),
    "hidden_draw": lambda: play(table(), PLACED).view(0).after("end"),
}


@pytest.mark.parametrize(("make", "before", "action", "code"), REFUSED)
def test_refusal_has_its_code_and_changes_nothing(make, before, action, code):
    game = play(make(), before)
    state = game.view(0), game.actions
    with pytest.raises(IllegalAction) as caught:
        game.play(action)
    assert caught.value.code == code
    assert str(caught.value) == MESSAGES[code].format(**caught.value.params)
    assert (game.view(0), game.actions) == state


@pytest.mark.parametrize("code", ELSEWHERE)
def test_refusals_of_undo_and_views(code):
    with pytest.raises(IllegalAction) as caught:
        ELSEWHERE[code]()
    assert caught.value.code == code


def test_every_code_is_tried():
    assert {code for *_, code in REFUSED} | set(ELSEWHERE) == set(MESSAGES)


@pytest.mark.parametrize(
    "action",
    ["", "pass", "take", "take one", "take -1", "take ²", "take " + "9" * 5000, "end now", None, 3, Action("fly")],
    ids=lambda action: repr(action)[:20],
)
def test_what_is_no_action_is_malformed(action):
    with pytest.raises(MalformedAction, match="is not an action") as caught:
        table().play(action)
    assert caught.value.code == "malformed_action"
    assert len(str(caught.value)) < 200


def test_notation_forgives_case_and_spaces():
    assert Action.parse("  Place  BLUE A1\n") == Action("place", color="blue", cell="a1")


@pytest.mark.parametrize(
    "word", ["x" * 10_000, "\x1b[2J", "\ud800", "{card}"], ids=["long", "escape", "half", "braces"]
)
def test_a_refusal_quotes_only_a_little_harmless_text(word):
    with pytest.raises(IllegalAction) as caught:
        table().play(f"card {word}")
    for text in (str(caught.value), caught.value.params["card"]):
        assert text.isprintable()
        assert len(text) < 100
