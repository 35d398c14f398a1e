"""The store, on both databases; schema versions; backups; and what the first release wrote."""

import asyncio
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from harmonies.files import read_record
from harmonies.match.errors import Refused
from harmonies.server.errors import StartError
from harmonies.server.store.games import Change, GameStore, Stored
from harmonies.server.store.jobs import Job, JobStore
from harmonies.server.store.presence import PresenceStore
from harmonies.server.store.urls import open_database
from tests.server.clients import HUMAN, Party, ok, sql
from tests.servers import PATIENCE, eventually

FIXTURES = Path(__file__).parents[1] / "fixtures"
PAST, FUTURE = 1.0, time.time() + 10**6


@pytest.fixture
def database(db):
    opened, _ = open_database(db)
    yield opened
    opened.close()


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


def change(game_id, *versions, lease=None):
    return Change(game_id, [Stored(version, 0.5, {"n": "한"}) for version in versions], {"at": versions[-1]}, lease)


async def together(*calls):
    return await asyncio.gather(*calls)


def test_a_version_is_stored_once_and_only_after_the_one_before(database, run):
    store = GameStore(database)
    assert run(store.save(change("a", 0)))
    assert not run(store.save(change("a", 2)))
    assert sorted(run(together(*(store.save(change("a", 1, 2)) for _ in range(5))))) == [False] * 4 + [True]
    assert run(store.load("a", 1)) == (change("a", 1, 2).events, {})
    assert run(store.digests(["a", "b"])) == {"a": ({"at": 2}, {})}
    assert run(store.latest(["a", "b"])) == {"a": (2, {})}


def test_a_change_and_the_game_that_it_makes_are_stored_together_or_not_at_all(database, run):
    store = GameStore(database)
    run(together(store.save(change("a", 0)), store.save(change("taken", 0))))
    assert not run(store.save(change("a", 5), change("b", 0)))
    with pytest.raises(Refused):
        run(store.save(change("a", 1), change("taken", 0)))
    assert run(store.latest(["a", "b"])) == {"a": (0, {})}


def test_commits_wait_for_the_disk(database, db, run):
    setting, safe = ("PRAGMA synchronous", 2) if db.startswith("sqlite") else ("SHOW synchronous_commit", "on")
    assert run(database.write(lambda connection: connection.exec_driver_sql(setting).scalar())) == safe


def test_a_lapsed_bot_lease_goes_to_one_claimant(database, run):
    store = GameStore(database)
    for game_id, lease in {"lapsed": PAST, "renewed": PAST, "held": FUTURE, "person": None}.items():
        run(store.save(change(game_id, 0, lease=lease)))
    run(store.renew_bot_turns(["renewed"], FUTURE))
    run(store.renew_bot_turns(["person"], PAST))
    assert sorted(run(together(*(store.claim_bot_turns(9, FUTURE) for _ in range(3))))) == [[], [], ["lapsed"]]


def test_a_seat_is_connected_while_any_process_has_it(database, run):
    games, first, second = GameStore(database), PresenceStore(database), PresenceStore(database)
    run(together(first.mark({("a", 0): True}, FUTURE), second.mark({("a", 0): True, ("a", 1): True}, FUTURE)))
    run(first.mark({("a", 0): False}, FUTURE))
    assert run(games.load("a"))[1] == {0: None, 1: None}
    assert run(second.renew(PAST)) == 2
    left = run(games.load("a"))[1]
    assert PAST == left[1] < left[0] < FUTURE


def test_jobs_go_in_order_and_return_to_the_queue_when_their_lease_lapses(database, run):
    store, first, second = JobStore(database), Job("review", "a"), Job("review", "b")
    assert [run(store.add(job, 9, 2)) for job in (first, first, second, Job("review", "c"))] == [True] * 3 + [False]
    assert [run(store.claim(FUTURE)) for _ in range(3)] == [first, second, None]
    run(store.renew(first, FUTURE, 4))
    assert run(store.state(first)) == ("running", 4, 9, None)
    run(store.renew(first, PAST, 5))
    assert run(store.state(first)).status == "queued"
    assert run(store.claim(FUTURE)) == first
    for late in (store.finish(first, [1]), store.finish(first, [2]), store.renew(first, PAST, 1), store.drop(first)):
        run(late)
    assert (run(store.state(first)), run(store.claim(FUTURE))) == (("done", 9, 9, [1]), None)


def test_postgres_announces_a_change_to_other_processes(postgres, run):
    db = postgres.new_database()
    (speaker, _), (listener, _) = open_database(db), open_database(db)

    async def first_heard():
        heard = []
        listening = asyncio.create_task(listener.listen(heard.append))
        async with asyncio.timeout(PATIENCE):
            while not heard:
                await listener.write(lambda connection: listener.announce(connection, "own"))
                await GameStore(speaker).save(change(f"other{time.time_ns()}", 0))
        listening.cancel()
        return heard[0]

    assert run(first_heard()).startswith("other")
    speaker.close()
    listener.close()


def test_a_newer_schema_is_refused_untouched(db):
    sql(db, "CREATE TABLE schema_version (version integer)")
    sql(db, "INSERT INTO schema_version VALUES (2)")
    file = Path(db.removeprefix("sqlite:///"))
    before = file.is_file() and file.read_bytes()
    with pytest.raises(StartError, match=r"schema version 2, newer than the 1 .* update Harmonies"):
        open_database(db)
    assert (file.is_file() and file.read_bytes()) == before
    assert sql(db, "SELECT * FROM schema_version") == [(2,)]
    sql(db, "CREATE TABLE games (mine integer)")  # This would fail if the server had made its own.


def test_another_programs_database_is_refused(db):
    sql(db, "CREATE TABLE games (title text)")
    with pytest.raises(StartError, match="another program"):
        open_database(db)


def check_restored(party, backup, restore):
    """Back up a running server in the middle of a turn, and play on from the backup."""
    at_backup = party.step()
    backup()
    party.step()
    restored = party.through(restore())
    assert (restored.view()["version"], restored.view()["log"]) == (1, at_backup["log"])
    assert restored.play_turn()["round"] == 2


def test_backup_and_restore_on_sqlite(launch, tmp_path):
    def backup():
        with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
            connection.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])

    check_restored(launch().new(HUMAN), backup, lambda: launch(db=f"sqlite:///{tmp_path / 'backup.db'}"))


def test_backup_and_restore_on_postgres(launch, postgres):
    live, empty = postgres.new_database(), postgres.new_database()

    def restore():
        postgres.run("pg_restore", "--no-owner", "--dbname", empty, "backup.dump")
        return launch(db=empty)

    dump = ("pg_dump", "--format=custom", "--file", "backup.dump", live)
    check_restored(launch(db=live).new(HUMAN), lambda: postgres.run(*dump), restore)


def test_the_first_releases_record_opens():
    game = read_record((FIXTURES / "record-1.json").read_bytes())
    expected = json.loads((FIXTURES / "database-1.json").read_text(encoding="utf-8"))["finished"]["view"]
    assert [game.score(seat).to_dict() for seat in range(game.players)] == expected["scores"]
    assert (game.is_over, game.winners) == (True, expected["winners"])


def test_the_first_releases_database_opens_and_its_games_go_on(launch, tmp_path):
    shutil.copy(FIXTURES / "database-1.sqlite", tmp_path / "games.db")
    api, games = launch(), json.loads((FIXTURES / "database-1.json").read_text(encoding="utf-8"))
    parties = {name: Party(api, game["id"], game["keys"]) for name, game in games.items()}
    for name, party in parties.items():
        view, expected = party.view(*party.everyone), games[name]["view"]
        assert {key: view[key] for key in expected} == expected
    assert len(ok(api.post("/summaries", json={"games": [{"id": p.id} for p in parties.values()]}))["games"]) == 6
    assert ok(parties["finished"].request("GET", "/review"))["review"]["costliest"]
    assert ok(api.get("/daily/2025-01-01"))["master"]["total"] > 0
    assert parties["waiting"].join("late") == 2
    assert ok(parties["mid_turn"].act(1, "undo"))["hand"] == []
    eventually(lambda: parties["bot_to_move"].view(1)["legal_actions"])
