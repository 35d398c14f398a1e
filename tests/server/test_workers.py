"""What goes on while a worker thinks, or after it dies. Suspending a worker makes it think for as long as needed."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.server.clients import BOT, HUMAN, Api, ok, pushed, random_record, refusal, sql
from tests.servers import PATIENCE, eventually, is_running

UNHEALTHY = (503, "bots_unavailable")
PATIENT = ("--lease-seconds", 600)
"""So that a suspended worker is not taken for a frozen one."""


@pytest.fixture
def api(launch):
    """A server whose one bot worker has started."""
    api = launch("--no-rate-limit", "--bot-workers", 1, *PATIENT)
    api.new(BOT, HUMAN).step()
    return api


@contextmanager
def suspended(server):
    (worker,) = eventually(lambda: server.workers)
    worker.suspend()
    try:
        yield worker
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.resume()


def test_a_seat_is_the_bots_until_taken_back_and_then_its_plan_is_dropped(api):
    party = api.new(HUMAN, HUMAN)
    with suspended(api.server):
        ok(party.request("POST", "/seats/0/bot", 0, json={"level": "random"}))
        assert refusal(party.act(0, "take 1")) == (403, "bot_is_playing")
        back = ok(party.request("DELETE", "/seats/0/bot", 0))
    api.new(BOT, HUMAN).step()  # The worker takes turns in order, so the first plan has come back by now.
    assert party.view()["version"] == back["version"]


def first_turn_at(party):
    return sql(party.api.server.db, f"SELECT at FROM events WHERE game_id = '{party.id}' AND version = 1")


@pytest.mark.parametrize("seats", [(BOT, BOT), (BOT, BOT, BOT, HUMAN)], ids=["bots alone", "a person who never comes"])
def test_unattended_games_do_not_crowd_out_a_person_or_another_address(api, seats):
    with suspended(api.server), Api(api.server, "192.0.2.1") as elsewhere:
        crowd = [api.new(*seats) for _ in range(80)]
        neighbours, party = elsewhere.new(*seats), api.new(BOT, HUMAN)
        with party.socket(1) as socket:
            pushed(socket)
    eventually(lambda: all(map(first_turn_at, [crowd[-1], neighbours, party])))
    assert max(first_turn_at(party), first_turn_at(neighbours)) < first_turn_at(crowd[-1])


def test_a_dead_worker_is_replaced_and_its_work_is_done(api):
    with suspended(api.server) as worker:
        party = api.new(BOT, HUMAN)
        worker.kill()
    assert party.play_turn()["round"] == 2


def test_a_frozen_worker_shows_in_the_health_check_and_is_replaced(launch):
    api = launch("--bot-workers", 1)
    api.new(BOT, HUMAN).step()
    with suspended(api.server) as worker:
        party = api.new(BOT, HUMAN)
        assert refusal(eventually(lambda: (health := api.get("/health")).is_error and health)) == UNHEALTHY
        assert party.play_turn()["round"] == 2
        assert not is_running(worker)
    eventually(lambda: api.get("/health").is_success)


def test_an_addresss_hints_fill_only_its_own_share_and_a_refusal_costs_nothing(launch, compiled_bots):
    api = launch("--bot-workers", 1, "--hints-per-minute", 21, *PATIENT)
    api.new(BOT, HUMAN).step()
    with ThreadPoolExecutor(22) as pool, Api(api.server, "192.0.2.1") as elsewhere:
        party, neighbour = api.new(HUMAN), elsewhere.new(HUMAN)
        with suspended(api.server):
            crowd = [pool.submit(party.request, "GET", "/hint", 0) for _ in range(21)]
            assert refusal(next(as_completed(crowd, PATIENCE)).result()) == (429, "queue_full")
            assert refusal(party.request("GET", "/hint", 0)) == (429, "queue_full")  # Not too_fast.
            asked = pool.submit(neighbour.request, "GET", "/hint", 0)
        try:
            assert ok(asked.result())["advice"]
        finally:
            api.server.kill()


def test_an_addresss_jobs_fill_only_its_own_share_and_a_refusal_costs_nothing(launch):
    api = launch("--games-per-hour", 11, *PATIENT)
    ok(api.get("/daily/2025-01-01"))
    with suspended(api.server), Api(api.server, "192.0.2.1") as elsewhere:
        answers = [api.get(f"/daily/2025-01-{day:02}") for day in range(2, 14)]
        assert [refusal(answer) for answer in answers if answer.is_error] == [(429, "queue_full")] * 3
        assert refusal(api.post("/records", content=b"{}"))[0] == 422
        api.new(HUMAN)
        reviewed = elsewhere.imported(random_record(turns=1))
        ok(reviewed.request("POST", "/review"))
        eventually(lambda: ok(reviewed.request("GET", "/review"))["status"] in ("running", "done"))
        assert sql(api.server.db, "SELECT subject FROM jobs WHERE kind = 'daily' AND result IS NOT NULL") == []


def test_bots_play_on_while_a_review_takes_for_ever(launch):
    api = launch("--no-rate-limit", "--bot-workers", 1, *PATIENT)
    reviewed = api.imported(random_record())
    ok(reviewed.request("POST", "/review"))
    with suspended(api.server):
        assert api.new(BOT, HUMAN).play_turn()["round"] == 2
        assert ok(reviewed.request("GET", "/review"))["status"] == "running"
