"""A program at a real server's table."""

import socket
import subprocess
import sys

import httpx
import pytest

from harmonies import Game
from harmonies.bots import make_bot
from harmonies.client import join
from tests.cli.running import assert_bad_input, run
from tests.servers import Server, eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("join"), "--no-rate-limit") as running:
        yield running


class Table:
    def __init__(self, server, *kinds, **options):
        seats = [{"kind": "bot", "level": "random"} if kind == "bot" else {"kind": kind} for kind in kinds]
        made = httpx.post(f"{server.url}/api/games", json={"seats": seats, **options}, timeout=60).json()
        self.link, self._api = f"{server.url}/game/{made['id']}", f"{server.url}/api/games/{made['id']}"
        self._key = next(filter(None, made["keys"]), None)

    def call(self, path="", body=None):
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        answer = httpx.request("POST" if body else "GET", self._api + path, json=body, headers=headers, timeout=60)
        return answer.raise_for_status().json()

    def play_turn(self):
        """As the person at the table. Returns whether the game goes on."""
        view = eventually(lambda: (now := self.call()) and (now["legal_actions"] or now["is_over"]) and now)
        while view["legal_actions"]:
            action = view["legal_actions"][0]
            view = self.call("/actions", {"version": view["version"], "action": action})
            if action == "end":
                break
        return not view["is_over"]


@pytest.mark.parametrize("kinds", [("open",), ("bot", "open", "bot")], ids=len)
def test_the_client_gives_the_engines_own_views(server, kinds):
    table, bot, seen = Table(server, *kinds, side="B", spirits=True, sets=["pulse", "t-rex"]), make_bot("easy", 1), []
    with join(f" ({table.link}#x). ", "Robo") as seat:
        for view in seat.turns():
            seen.append(view)
            seat.play(bot.plan_turn(view))
    game = Game.from_record(table.call("/record"))
    starts = [0, *(step for step, action in enumerate(game.actions[:-1], 1) if action.ends_turn)]
    assert seen == [game.view(seat.number, step) for step in starts[seat.number :: len(kinds)]]
    assert seat.view == game.view(seat.number)


def test_an_action_whose_answer_was_lost_counts_once_and_the_turn_goes_on(server, monkeypatch):
    table, send = Table(server, "open"), httpx.Client.request
    with join(table.link) as seat:
        plan, sent = make_bot("easy", 1).plan_turn(seat.view), []

        def losing_first_answers(client, method, url, json, **rest):
            answer = send(client, method, url, json=json, **rest)
            if json and json not in sent:
                sent.append(json)
                raise httpx.ReadError("lost")
            return answer

        with monkeypatch.context() as patched:
            patched.setattr(httpx.Client, "request", losing_first_answers)
            seat.play(plan)
        assert (seat.view.turn, table.call()["log"][0]["actions"]) == (1, list(map(str, plan)))


def test_the_command_plays_to_the_end_through_a_restart(server):
    table = Table(server, "human", "open")
    command = [sys.executable, "-m", "harmonies", "join", table.link, "easy"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as program:
        try:
            table.play_turn()
            eventually(lambda: table.call()["seats"][1]["connected"])
            table.play_turn()
            server.restart()
            while table.play_turn():
                pass
            output, _ = program.communicate(timeout=120)
        finally:
            program.kill()
    seat = table.call()["seats"][1]
    assert (program.returncode, seat["name"], seat["program"], seat["bot_turns"]) == (0, "easy", True, 0), output
    assert "The game is over" in output


def test_a_bot_that_fails_leaves_its_seat_to_a_stand_in(server, tmp_path):
    (tmp_path / "bad.py").write_text("class Bad:\n __init__ = lambda *_, seed: None\n plan_turn = lambda *_: ['end']")
    table = Table(server, "open", "human")
    result = run("join", table.link, f"{tmp_path / 'bad.py'}:Bad")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert "illegal action 'end': Take a pile first" in result.err
    assert table.call()["seats"][0]["stand_in"]


def test_bad_input_takes_no_seat(server):
    waiting = Table(server, "human", "open")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for link, bot, words in [
            ("nonsense", "easy", "no invitation"),
            ("http://127.0.0.1:port/game/x", "easy", "no invitation"),
            (f"127.0.0.1:{closed.getsockname()[1]}/game/x", "easy", "doesn't answer"),
            (f"{server.url}/game/absent", "easy", "no such game"),
            (Table(server, "human").link, "easy", "seat"),
            (waiting.link, "absent:Bot", "no module 'absent'"),
        ]:
            assert_bad_input(run("join", link, bot), words)
    assert waiting.call()["seats"][1]["kind"] == "open"
