"""Seats kept under a cookie, and the link that copies them to another browser."""

import pytest

from tests.server.clients import HUMAN, OPEN, Api, ok, refusal, sql


@pytest.fixture
def other(server):
    with Api(server) as client:
        yield client


def keep(api, party, *keys):
    return api.post("/keyring", json={"games": [{"id": party.id, "keys": keys}]})


def held(answer):
    return {game["id"]: game["keys"] for game in ok(answer)["games"]}


def test_the_cookie_gives_back_the_keys_that_work(api, other):
    first, second = api.new(HUMAN, HUMAN), api.new(HUMAN, HUMAN, OPEN)
    cookie = keep(api, first, first.keys[0], "wrong").headers["set-cookie"].lower()
    assert {"httponly", "samesite=strict", "max-age=34560000", "path=/api/keyring"} <= set(cookie.split("; "))
    keep(api, first, *first.keys)
    keep(api, second, second.keys[1])
    ok(api.post("/keyring", json={"games": [{"id": "gone", "keys": ["x"]}, {"id": "\0"}]}))
    assert held(api.get("/keyring")) == {first.id: first.keys, second.id: [second.keys[1]]}
    ok(second.request("DELETE", "/seats/1", 0))
    assert held(api.get("/keyring")) == {first.id: first.keys}
    stranger = other.get("/keyring")
    assert (held(stranger), "set-cookie" in stranger.headers) == ({}, False)


def test_the_cookie_opens_no_seat_and_neither_does_the_database(api):
    party = api.new(HUMAN)
    keep(api, party, *party.keys)
    cookie = {"cookie": f"harmonies_keyring={api.cookies['harmonies_keyring']}"}
    move = {"version": 0, "action": "take 1"}
    assert refusal(api.post(f"/games/{party.id}/actions", json=move, headers=cookie)) == (401, "key_needed")
    assert refusal(api.get("/keyring", headers={"origin": "https://other.example"})) == (403, "foreign_origin")
    stored = str(sql(api.server.db, "SELECT * FROM keyrings"))
    secrets = (party.keys[0], api.cookies["harmonies_keyring"], ok(api.post("/keyring/link"))["secret"])
    assert (party.id in stored, [secret for secret in secrets if secret in stored]) == (True, [])


def test_a_link_copies_every_game_and_each_browser_forgets_for_itself(api, other):
    parties = [api.new(HUMAN) for _ in range(3)]
    for client, party in zip((api, api, other), parties, strict=True):
        keep(client, party, *party.keys)
    link = ok(api.post("/keyring/link"))
    for _ in range(2):
        assert held(other.post("/keyring/copy", json=link)) == {party.id: party.keys for party in parties}
        assert held(api.delete(f"/keyring/{parties[0].id}")).keys() == {parties[1].id}
    assert len(held(other.get("/keyring"))) == 3
    for secret in (link["secret"][:-1], "한" * 32, api.cookies["harmonies_keyring"]):
        assert refusal(other.post("/keyring/copy", json={"secret": secret})) == (404, "no_such_keyring")
