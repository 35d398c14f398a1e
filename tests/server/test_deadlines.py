"""Turns that run out, and absence, with nobody connected, across restarts and across processes."""

import json
import time
from types import SimpleNamespace

from harmonies.server.runtime.uptime import Uptime
from tests.server.clients import BOT, HUMAN, ok, refusal, sql
from tests.servers import eventually


def kinds_stored(db, party):
    rows = sql(db, f"SELECT event FROM events WHERE game_id = '{party.id}' ORDER BY version")
    return [json.loads(event)["type"] for (event,) in rows]


def test_a_deadline_that_passed_during_downtime_fires_once_among_several_processes(launch, db, compiled_bots):
    api = launch("--no-rate-limit", db=db)
    parties = [api.new(HUMAN, HUMAN, turn_seconds=5) for _ in range(3)]
    deadline = parties[-1].view()["deadline"]
    api.server.kill()
    eventually(lambda: time.time() > deadline)
    others = [launch("--no-rate-limit", db=db) for _ in range(2)]
    # Read from the database, since no request may be needed to make it happen.
    eventually(lambda: all("action" in kinds_stored(db, party) for party in parties))
    for party in parties:
        first = party.through(others[0]).view()["log"][0]
        assert (first["seat"], first["played_by"]) == (0, "clock")
        assert kinds_stored(db, party).index("action") == 2


def test_a_deadline_is_stored_with_each_turn_and_outlives_a_restart(launch, db):
    party = launch(db=db).new(HUMAN, HUMAN, turn_seconds=3600)
    first, second = party.view()["deadline"], party.play_turn()["deadline"]
    party.api.server.restart()
    assert first < second == party.view()["deadline"] == sql(db, "SELECT deadline FROM games")[0][0]


def test_downtime_is_nobodys_absence(launch):
    party = launch().new(HUMAN, HUMAN, absent_after=3600)
    party.api.server.kill()
    sql(party.api.server.db, "UPDATE events SET at = at - 7200")
    party.api.server.start()
    assert ok(party.request("GET", ""))["seats"][0]["replaceable_in"] > 3000
    assert refusal(party.request("POST", "/seats/0/bot", 1, json=BOT)) == (409, "not_absent")


def test_sleep_and_a_failed_database_are_downtime_too(monkeypatch):
    clock, database = SimpleNamespace(now=100), SimpleNamespace(failed_at=0)
    monkeypatch.setattr("harmonies.server.runtime.uptime.time", SimpleNamespace(time=lambda: clock.now))
    uptime, seen = Uptime(database), []
    for clock.now, database.failed_at in ((105, 0), (110, 0), (900, 0), (905, 903), (910, 903)):
        seen.append(uptime.since())
    assert seen == [100, 100, 900, 903, 903]
