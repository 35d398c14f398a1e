"""Two server processes on one database."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from harmonies import Game
from tests.server.clients import BOT, HUMAN, Api, ok, pushed, pushed_until, refusal, sql
from tests.servers import Server, eventually, is_running

OPTIONS = ("--no-rate-limit", "--lease-seconds", 0.5)


@pytest.fixture
def pair(launch, db):
    return launch(*OPTIONS, db=db), launch(*OPTIONS, db=db)


def test_of_requests_racing_at_one_version_exactly_one_wins(pair):
    party = pair[0].new(HUMAN)
    racers = [party.through(api) for api in pair * 2]
    gun = Barrier(len(racers))

    def race(racer, action, version):
        gun.wait()
        return racer.act(0, action, version)

    # Watched, so that each process trusts what it remembers, and only the database can tell who was first.
    with racers[0].socket(), racers[1].socket(), ThreadPoolExecutor(len(racers)) as pool:
        for version in range(30):
            assert {racer.view()["version"] for racer in racers} == {version}
            actions = ["undo"] * 4 if version % 2 else ["take 1", "take 2", "take 3", "take 1"]
            answers = list(pool.map(race, racers, actions, [version] * 4))
            (winner,) = [answer.json() for answer in answers if answer.is_success]
            assert [refusal(answer) for answer in answers if answer.is_error] == [(409, "stale_version")] * 3
            assert {racer.view()["pile_taken"] for racer in racers} == {winner["pile_taken"]}


def test_each_step_made_through_one_reaches_pages_of_the_other(pair):
    party = pair[0].new(HUMAN, BOT)
    with party.through(pair[1]).socket() as socket:
        pushed(socket)
        party.play_turn()
        last = eventually(lambda: (view := party.view())["round"] == 2 and view)
        assert [pushed(socket)["version"] for _ in range(last["version"])] == list(range(1, last["version"] + 1))


def test_a_player_may_switch_process_at_every_step(pair):
    party, view = pair[0].new(HUMAN), None
    for number in range(12):
        view = party.through(pair[number % 2]).step(view)
    assert view["version"] == 12


def test_presence_crosses_processes_and_ends_with_a_dead_one(pair):
    party = pair[0].new(HUMAN, HUMAN, absent_after=1)
    there = party.through(pair[1])
    with party.socket(0) as socket, there.socket(1):
        pushed_until(socket, lambda view: view["seats"][1]["connected"])
        pair[1].server.kill()
        pushed_until(socket, lambda view: not view["seats"][1]["connected"])
        eventually(lambda: party.request("POST", "/seats/1/bot", 0, json={"level": "random"}).is_success)
        eventually(lambda: party.view()["seats"][0]["connected"])


def test_a_dead_processs_bot_turns_are_played_once_by_another(pair, db):
    parties = [pair[0].new(BOT, BOT).through(pair[1]) for _ in range(4)]
    workers = eventually(lambda: pair[0].server.workers)
    pair[0].server.kill()
    for party in parties:
        eventually(lambda party=party: party.view()["is_over"])
        assert len(Game.from_record(ok(party.request("GET", "/record"))).actions) == party.view()["version"]
    assert sql(db, "SELECT id FROM games WHERE bot_lease IS NOT NULL") == []
    eventually(lambda: not any(map(is_running, workers)), "the dead server's workers to end")


def test_processes_may_start_together_on_an_empty_database(tmp_path, db):
    servers = [Server(tmp_path, db=db) for _ in range(3)]
    try:
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(Server.start, servers))
        with Api(servers[0]) as first, Api(servers[2]) as last:
            assert first.new(HUMAN).through(last).step()["version"] == 1
    finally:
        for server in servers:
            server.kill()
