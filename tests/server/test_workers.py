"""What goes on while a worker thinks, or after it dies. Suspending a worker makes it think for as long as needed."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.server.clients import BOT, HUMAN, ok, random_record, refusal, sql
from tests.servers import PATIENCE, eventually


@pytest.fixture
def api(launch):
    """A server whose one bot worker has started."""
    api = launch("--no-rate-limit", "--bot-workers", 1, "--lease-seconds", 0.5)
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


def test_tables_of_bots_alone_do_not_crowd_out_people(api):
    with suspended(api.server):
        crowd = [api.new(BOT, BOT) for _ in range(6)]
        party = api.new(BOT, HUMAN)
        party.view()
    eventually(lambda: all(table.view()["version"] for table in crowd))

    def first_turn_at(table):
        return sql(api.server.db, f"SELECT at FROM events WHERE game_id = '{table.id}' AND version = 1")

    assert first_turn_at(party) < first_turn_at(crowd[-1])


def test_a_dead_worker_is_replaced(api):
    with suspended(api.server) as worker:
        party = api.new(BOT, HUMAN)
        worker.kill()
    assert party.play_turn()["round"] == 2


def test_only_so_many_hints_wait_and_a_dead_worker_is_a_refusal(api):
    party = api.new(HUMAN)
    with ThreadPoolExecutor(21) as pool, suspended(api.server) as worker:
        try:
            answers = as_completed([pool.submit(party.request, "GET", "/hint", 0) for _ in range(21)], PATIENCE)
            assert refusal(next(answers).result()) == (429, "queue_full")
            worker.kill()
            assert refusal(next(answers).result()) == (503, "coach_unavailable")
        finally:
            api.server.kill()


def test_bots_play_on_while_a_review_takes_for_ever(launch):
    api = launch("--no-rate-limit", "--bot-workers", 1)
    reviewed = api.imported(random_record())
    ok(reviewed.request("POST", "/review"))
    with suspended(api.server):
        assert api.new(BOT, HUMAN).play_turn()["round"] == 2
        assert ok(reviewed.request("GET", "/review"))["status"] == "running"
