"""Two-player tables in play, set up and driven through the public API alone, so that any release can be measured."""

import asyncio
import random
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as connect_socket
from websockets.exceptions import ConnectionClosed

from benchmarks.serving import LOOPBACK, Connection, connect
from harmonies import Game

_VERSION = re.compile(rb'"version":(\d+)')


def random_game(seed: int) -> Game:
    game, chance = Game.new(2, "AB"[seed % 2], spirits=True, seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(chance.choice(game.legal_actions()))
    return game


@dataclass
class Players:
    """The clients of one table."""

    id: str
    keys: list[str]
    script: list[str]
    connection: Connection
    to_move: int
    version: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    awaited: dict[tuple[int, int], asyncio.Future[float]] = field(default_factory=dict)
    sockets: list[tuple[ClientConnection, asyncio.Task[None]]] = field(default_factory=list)

    async def watch(self, port: int, number: int) -> None:
        """The first two sockets are the players', and the rest are spectators'."""
        headers = {"Authorization": f"Bearer {self.keys[number]}"} if number < len(self.keys) else {}
        url = f"ws://{LOOPBACK}:{port}/api/games/{self.id}/live"
        socket = await connect_socket(url, additional_headers=headers, proxy=None, ping_interval=None)
        await socket.recv()
        self.sockets.append((socket, asyncio.create_task(self._follow(number, socket))))

    async def _follow(self, number: int, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while message := await socket.recv(decode=False):
                found = _VERSION.search(message) if number < len(self.keys) else None
                if found and (arrival := self.awaited.pop((number, int(found[1])), None)):
                    arrival.set_result(time.perf_counter())

    async def act(self) -> float:
        """The seconds from sending the next action until the other player's push arrives."""
        start = time.perf_counter()
        async with self.lock:
            arrival = self.awaited[1 - self.to_move, self.version + 1] = asyncio.Future()
            move = {"version": self.version, "action": self.script.pop(0)}
            view = await self.connection.request("POST", f"/games/{self.id}/actions", move, self.keys[self.to_move])
            self.to_move, self.version = view["to_move"], view["version"]
        return await asyncio.wait_for(arrival, 30) - start

    def leave(self) -> None:
        self.connection.writer.close()
        for socket, following in self.sockets:
            following.cancel()
            socket.transport.abort()


async def store_finished(port: int, count: int) -> list[str]:
    connection = await connect(port)
    records = (random_game(number).to_record() for number in range(count))
    ids = [(await connection.request("POST", "/records", record))["id"] for record in records]
    connection.writer.close()
    return ids


async def seat_tables(ports: Sequence[int], count: int, sockets: int, steps_left: int, late: bool) -> list[Players]:
    """Each stands at a random point of a random game of its own, or if `late`, just `steps_left` before its end.

    With several `ports`, the two players of a table are connected to different processes.
    """
    sources, chance, tables = await store_finished(ports[0], count), random.Random(0), []
    for number in range(count):
        actions = [str(action) for action in random_game(number).actions]
        last = len(actions) - steps_left
        step = last if late else chance.randrange(last + 1)
        connection = await connect(ports[number % len(ports)])
        wanted = {"seats": [{"kind": "human"}] * 2, "source": {"game": sources[number], "step": step}}
        made = await connection.request("POST", "/games", wanted)
        view = await connection.request("GET", f"/games/{made['id']}")
        tables.append(players := Players(made["id"], made["keys"], actions[step:], connection, view["to_move"]))
        await asyncio.gather(*map(players.watch, cycle(ports), range(sockets)))
    return tables


async def play(tables: Sequence[Players], rate: int, count: int) -> list[float]:
    """Send actions at random moments, whether or not earlier ones have been answered, and time each."""
    chance, due, actions = random.Random(0), time.perf_counter(), []
    for number in range(count):
        due += chance.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        actions.append(asyncio.create_task(tables[number % len(tables)].act()))
    return await asyncio.gather(*actions)
