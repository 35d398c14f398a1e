"""Making games and playing them over HTTP."""

import pytest
from pydantic import TypeAdapter

from harmonies import Game
from harmonies.match.shapes.games import GameView
from tests.server.clients import BOT, HUMAN, OPEN, ok, random_record, refusal
from tests.servers import eventually


def timeless(view):
    """Without the countdowns of absence, which run between any two views."""
    return view | {"seats": [seat | {"replaceable_in": None} for seat in view["seats"]]}


def test_a_game_follows_the_engine_to_its_end(api):
    options = {"side": "B", "scoring": "rulebook", "spirits": True}
    record = random_record(2, **options)
    party, game = api.new(HUMAN, {"kind": "human", "name": "준"}, seed=5, **options), Game.new(2, seed=5, **options)
    both = party.headers(0, 1)
    view = party.view(0, 1)
    for version, action in enumerate(record["actions"]):
        assert (view["version"], view["to_move"], view["seat"]) == (version, game.to_move, game.to_move)
        assert view["legal_actions"] == [str(legal) for legal in game.legal_actions()]
        view = ok(api.post(f"/games/{party.id}/actions", json={"version": version, "action": action}, headers=both))
        game.play(action)
        assert view["scores"] == [game.score(seat).to_dict() for seat in (0, 1)]
        assert TypeAdapter(GameView).validate_python(view, strict=True) == view
    assert (view["status"], view["is_over"], view["to_move"], view["winners"]) == ("over", True, None, game.winners)
    assert [action for turn in view["log"] for action in turn["actions"]] == record["actions"]
    for seat in (0, 1):
        gained = sum(turn["points"] for turn in view["log"] if turn["seat"] == seat)
        assert gained == game.score(seat).total - Game.new(2, **options).score(seat).total
    assert ok(party.request("GET", "/record")) == record | {"names": ["Mina", "준"]}
    assert refusal(party.act(0, "take 1")) == (422, "game_over")


def test_only_people_get_keys(api):
    party = api.new(BOT, HUMAN, OPEN, HUMAN)
    assert [bool(key) for key in party.keys] == [False, True, False, True]
    assert [party.view(seat)["is_host"] for seat in (1, 3)] == [True, False]


def test_first_rotates_seats_and_keys_together(api):
    party = api.new(HUMAN, {"kind": "human", "name": "B"}, OPEN, first=1)
    assert [seat["name"] for seat in party.view()["seats"]] == ["B", None, "Mina"]
    assert (party.view(2)["seat"], party.view(2)["is_host"], party.keys[1]) == (2, True, None)
    assert {bool(api.new(HUMAN, OPEN, first="random").keys[0]) for _ in range(30)} == {True, False}


def test_refusals_change_nothing(api):
    party, other = api.new(HUMAN, HUMAN), api.new(HUMAN)
    path, move = f"/games/{party.id}/actions", {"version": 0, "action": "take 1"}
    assert refusal(api.post(path, json=move)) == (401, "key_needed")
    assert refusal(api.post(path, json=move, headers=other.headers(0))) == (401, "unknown_key")
    assert refusal(api.get(f"/games/{party.id}", headers=other.headers(0))) == (401, "unknown_key")
    assert refusal(party.act(1, "take 1")) == (403, "not_your_turn")
    assert refusal(api.post("/games/nothing/actions", json=move, headers=party.headers(0))) == (404, "no_such_game")
    assert refusal(party.act(0, "take 1", version=1)) == (409, "stale_version")
    assert refusal(party.act(0, "dance")) == (422, "malformed_action")
    assert refusal(party.act(0, "end")) == (422, "pile_first")
    assert party.act(0, "take 9").json()["params"] == {"pile": 9}
    assert party.view()["version"] == 0


def test_an_action_sent_again_is_not_applied_again(api):
    party = api.new(HUMAN)
    ok(party.act(0, "take 1", version=0))
    ok(party.act(0, "undo", version=1))
    assert refusal(party.act(0, "take 1", version=0)) == (409, "stale_version")
    assert (party.view()["version"], party.view()["hand"]) == (2, [])


def test_undo_stays_within_the_turn(api):
    party = api.new(HUMAN, HUMAN)
    before = party.view(0)
    assert refusal(party.act(0, "undo")) == (422, "nothing_to_undo")
    taken = ok(party.act(0, "take 2"))
    assert (before["choices"]["can_undo"], taken["choices"]["can_undo"]) == (False, True)
    assert "undo" not in taken["legal_actions"]
    assert refusal(party.act(1, "undo")) == (403, "not_your_turn")
    assert timeless(ok(party.act(0, "undo"))) == timeless(before) | {"version": 2}
    party.play_turn()
    assert refusal(party.act(0, "undo")) == (403, "not_your_turn")
    assert refusal(party.act(1, "undo")) == (422, "nothing_to_undo")


def test_only_the_seat_to_move_is_offered_actions(api):
    party = api.new(HUMAN, HUMAN)
    assert party.view(0)["legal_actions"]
    for view in (party.view(1), party.view()):
        assert (view["legal_actions"], view["choices"]) == ([], None)


def test_a_person_and_a_bot_finish_a_game(api):
    party = api.new({"kind": "bot", "level": "easy"}, HUMAN, spirits=True)
    view = party.finish()
    assert Game.from_record(ok(party.request("GET", "/record"))).winners == view["winners"] != []


def test_bots_alone_play_to_the_end(api):
    party = api.new(BOT, BOT, BOT)
    eventually(lambda: party.view()["is_over"])
    assert len(party.view()["log"]) % 3 == 0


def test_solo_has_suns(api):
    party = api.finished(HUMAN)
    assert party.view()["suns"]["total"] == Game.from_record(ok(party.request("GET", "/record"))).suns


@pytest.mark.parametrize(
    ("body", "place"),
    [
        ({"seats": []}, "seats"),
        ({"seats": [HUMAN] * 5}, "seats"),
        ({"seats": [{"kind": "bot", "level": "genius"}]}, "seats.0.level"),
        ({"seats": [HUMAN], "side": "C"}, "side"),
        ({"seats": [HUMAN], "first": 1}, "body"),
        ({"seats": [HUMAN], "seed": 1, "daily": "2025-01-01"}, "body"),
    ],
)
def test_a_malformed_game_names_the_place(api, body, place):
    response = api.post("/games", json=body)
    assert (*refusal(response), response.json()["params"]["place"]) == (422, "malformed_request", place)


@pytest.mark.parametrize(
    "name", ["민아", "👨‍👩‍👧‍👦 家", "<img src=x onerror=alert(1)>", "'; DROP TABLE games; --", "x" * 40]
)
def test_names_stay_text(api, name):
    party = api.new({"kind": "human", "name": name}, OPEN)
    party.join(f" {name} ")
    assert [seat["name"] for seat in party.view()["seats"]] == [name, f"{name[:38]} 2"]


def test_games_outlive_the_cache_and_the_process(launch, db):
    api = launch("--cached-games", 1, db=db)
    parties = [api.new(HUMAN, HUMAN, spirits=True) for _ in range(2)]
    for _ in range(3):
        views = [timeless(party.step()) for party in parties]
    api.server.restart()
    assert [timeless(party.view(0)) for party in parties] == views
    assert parties[0].step()["version"] == 4
