"""A host deletes a game, or has old ones expire."""

import pytest

from harmonies.cli import main
from harmonies.server.store import schema
from tests.push_service import PushService
from tests.server.clients import HUMAN, close_of, ok, pushed, refusal, sql
from tests.servers import eventually

YEAR = 365 * 24 * 3600


def status_of(*words):
    with pytest.raises(SystemExit) as ended:
        main(words)
    return ended.value.code


def test_a_game_is_deleted_whole_while_it_is_being_played(launch, db, capsys):
    with PushService() as push:
        api = launch("--push-host", push.host, db=db)
        party, kept = api.new(HUMAN), api.new(HUMAN)
        ok(party.request("POST", "/notices", 0, json={"subscription": push.subscribe().subscription}))
    sql(db, f"INSERT INTO jobs VALUES ('review', '{party.id}', 0, NULL, 1, 1, '{{}}', '')")
    with party.socket(0) as socket:
        pushed(socket)
        assert status_of("delete", f"{api.server.url}/game/{party.id}#key=x", "--db", db) == 0
        assert close_of(socket) == (4404, "no_such_game")
    assert refusal(party.act(0, "take 1", version=0)) == (404, "no_such_game")
    kept.step()
    eventually(lambda: not any(party.id in str(sql(db, f"SELECT * FROM {name}")) for name in schema.metadata.tables))
    assert status_of("delete", party.id, "--db", db) == 2
    assert f"There is no game '{party.id}'" in capsys.readouterr().err


def test_old_games_expire_only_if_the_host_asks(launch, db):
    api = launch(db=db)
    old, timed, recent = api.new(HUMAN), api.new(HUMAN, turn_seconds=3600), api.new(HUMAN)
    sql(db, f"UPDATE games SET updated = updated - {YEAR} WHERE id <> '{recent.id}'")
    api.server.restart()
    old.view()
    launch("--expire-days", 300, db=db)
    eventually(lambda: old.request("GET", "").status_code == 404)
    assert set(sql(db, "SELECT game_id FROM events")) == {(timed.id,), (recent.id,)}
