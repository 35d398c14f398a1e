"""The WebSocket."""

from contextlib import ExitStack
from itertools import groupby

from tests.server.clients import BOT, HUMAN, OPEN, close_of, ok, pushed, pushed_until
from tests.servers import eventually


def connected(view):
    return [seat["connected"] for seat in view["seats"]]


def test_every_version_is_pushed_in_order_with_undo_and_each_step_of_a_bot(api):
    party = api.new(HUMAN, BOT)
    with party.socket() as socket:
        views = [pushed(socket)]
        ok(party.act(0, "take 1"))
        ok(party.act(0, "undo"))
        party.play_turn()
        last = eventually(lambda: (view := party.view())["round"] == 2 and view)
        views += [pushed(socket) for _ in range(last["version"])]
    assert [view["version"] for view in views] == list(range(last["version"] + 1))
    assert [view["step"] for view in views] == [0, 1, *range(last["step"] + 1)]


def test_spectators_who_come_and_go_each_get_every_version_from_their_first_on(api):
    party, spectators = api.new(HUMAN), []
    with ExitStack() as open_sockets:
        for version in range(40):
            spectators.append(open_sockets.enter_context(party.socket()))
            with party.socket():
                ok(party.act(0, "undo" if version % 2 else "take 1", version))
        for socket in spectators:
            first = pushed(socket)["version"]
            assert [pushed(socket)["version"] for _ in range(first, 40)] == list(range(first + 1, 41))


def test_keys_come_as_a_header_or_as_subprotocols(api):
    party = api.new(HUMAN, HUMAN, HUMAN)
    with party.socket(1) as socket:
        assert pushed(socket)["yours"] == [1]
    with party.socket(subprotocols=["harmonies", f"key.{party.keys[2]}", f"key.{party.keys[0]}"]) as socket:
        view = pushed(socket)
        assert (socket.subprotocol, view["yours"], view["seat"]) == ("harmonies", [0, 2], 0)


def test_presence_follows_the_last_tab(api):
    party = api.new(HUMAN, OPEN)
    with party.socket(0) as host:
        assert connected(pushed(host)) == [True, False]
        party.join("guest")
        with party.socket(1) as tab:
            pushed(tab)
            with party.socket(1) as second_tab:
                pushed(second_tab)
            party.step()
        views = [pushed(host) for _ in range(4)]
    assert [state for state, _ in groupby(map(connected, views))] == [[True, False], [True, True], [True, False]]
    assert [view["version"] for view in views] == [1, 1, 2, 2]


def test_a_ping_is_answered(api):
    with api.new(HUMAN).socket() as socket:
        pushed(socket)
        socket.send(b"\xff")
        socket.send("ping")
        assert pushed(socket) == {"pong": True}


def test_refusals_are_close_codes(api):
    party = api.new(HUMAN)
    with party.socket(subprotocols=["harmonies", "key.wrong"]) as socket:
        assert close_of(socket) == (4401, "unknown_key")
    party.id = "nothing"
    with party.socket() as socket:
        assert close_of(socket) == (4404, "no_such_game")


def test_a_reader_that_never_reads_is_dropped_and_holds_nobody_up(launch):
    """Huge names make views that fill the system's buffers soon."""
    api = launch("--no-rate-limit", "--max-name-length", 30_000, "--max-steps-per-turn", 5000)
    party = api.new(*[{"kind": "human", "name": "x" * 30_000}] * 2)
    with party.socket(1, max_queue=1, ping_interval=None), party.socket(0) as socket:
        pushed_until(socket, lambda view: all(connected(view)))
        for version in range(1500):
            ok(party.act(0, "undo" if version % 2 else "take 1", version))
            if not connected(pushed_until(socket, lambda view, sent=version: view["version"] > sent))[1]:
                break
        assert connected(party.view()) == [True, False]
