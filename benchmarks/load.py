"""Many tables on one process and SQLite: `python -m benchmarks.load [--stored N]`.

Each table has two players, each with a socket, and stands at a random point of a random game. Actions are sent at
random moments, whether or not earlier ones have been answered, and timed until the other player's push arrives.
"""

import argparse
import asyncio
import gc
import random
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
import psutil
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as connect_socket

from benchmarks.serving import LOOPBACK, Connection, Running, connect, milliseconds, serving
from harmonies import Game
from harmonies.match.encoding import encode
from harmonies.match.events import Acted, Opened
from harmonies.match.keys import hash_key, new_id
from harmonies.match.seats import Options, Seat
from harmonies.match.state import opened
from harmonies.match.views.summaries import digest_of
from harmonies.server.run import allow_sockets
from harmonies.server.store.games import Change, GameStore, Stored
from harmonies.server.store.urls import open_database

KEYS = ("first-key", "second-key")
FINISHED_SAMPLES = 50


def random_game(seed: int) -> Game:
    game, dice = Game.new(2, "AB"[seed % 2], spirits=True, seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(dice.choice(game.legal_actions()))
    return game


def stored_form(game: Game, steps: int) -> Change:
    seats = [Seat("human", f"Player {number}", key_hashes=(hash_key(key),)) for number, key in enumerate(KEYS)]
    opening = Opened(game.to_record() | {"actions": []}, tuple(seats), Options(hints=False, absent_after=300))
    match = opened(new_id(), opening, time.time())
    events = [Stored(0, match.updated, encode(opening))]
    for action in game.actions[:steps]:
        match = match.after(event := Acted(str(action)), match.updated)
        events.append(Stored(match.version, match.updated, encode(event)))
    return Change(match.id, events, digest_of(match), None)


async def fill(path: Path, tables: int, stored: int, steps_each: int) -> dict[str, list[str]]:
    """Store the tables in play among finished games, and give the actions that each table has left."""
    dice, changes, scripts = random.Random(0), [], {}
    for game in map(random_game, range(tables)):
        steps = dice.randrange(max(1, len(game.actions) - steps_each))
        changes.append(change := stored_form(game, steps))
        scripts[change.game_id] = [str(action) for action in game.actions[steps:]]
    finished = [stored_form(game, len(game.actions)) for game in map(random_game, range(FINISHED_SAMPLES))]
    changes += [dice.choice(finished)._replace(game_id=new_id()) for _ in range(stored - tables)]
    dice.shuffle(changes)
    database, _ = open_database(f"sqlite:///{path}")
    for start in range(0, len(changes), 100):
        await asyncio.gather(*map(GameStore(database).save, changes[start : start + 100]))
    database.close()
    return scripts


@dataclass
class Players:
    """The two clients of one table."""

    id: str
    script: list[str]
    connection: Connection
    view: dict[str, Any]
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    awaited: dict[tuple[int, int], asyncio.Future[float]] = field(default_factory=dict)

    async def follow(self, seat: int, socket: ClientConnection) -> None:
        async for message in socket:
            if arrival := self.awaited.pop((seat, orjson.loads(message)["version"]), None):
                arrival.set_result(time.perf_counter())

    async def act(self) -> float:
        start = time.perf_counter()
        async with self.lock:
            mover, version = self.view["to_move"], self.view["version"]
            arrival = self.awaited[1 - mover, version + 1] = asyncio.Future()
            move = {"version": version, "action": self.script.pop(0)}
            self.view = await self.connection.request("POST", f"/games/{self.id}/actions", move, KEYS[mover])
        return await asyncio.wait_for(arrival, 30) - start


async def seat_players(port: int, game_id: str, script: list[str]) -> tuple[Players, list[asyncio.Task[None]]]:
    connection = await connect(port)
    players = Players(game_id, script, connection, await connection.request("GET", f"/games/{game_id}"))
    url, readers = f"ws://{LOOPBACK}:{port}/api/games/{game_id}/live", []
    for seat, key in enumerate(KEYS):
        headers = {"Authorization": f"Bearer {key}"}
        socket = await connect_socket(url, additional_headers=headers, proxy=None, ping_interval=None)
        readers.append(asyncio.create_task(players.follow(seat, socket)))
    return players, readers


async def play(tables: Sequence[Players], rate: int, seconds: int) -> list[float]:
    dice, due, actions = random.Random(0), time.perf_counter(), []
    for number in range(rate * seconds):
        due += dice.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        actions.append(asyncio.create_task(tables[number % len(tables)].act()))
    return await asyncio.gather(*actions)


def megabytes(processes: Sequence[psutil.Process]) -> str:
    return f"{sum(process.memory_info().rss for process in processes) / 1e6:.0f} MB"


async def measure(server: Running, scripts: dict[str, list[str]], rate: int, seconds: int) -> None:
    gc.disable()  # This program's pauses would count as the server's.
    seated = [await seat_players(server.port, *table) for table in scripts.items()]
    start, cpu = time.perf_counter(), sum(server.process.cpu_times()[:2])
    times = await play([players for players, _ in seated], rate, seconds)
    elapsed, cpu = time.perf_counter() - start, sum(server.process.cpu_times()[:2]) - cpu
    print(f"{len(seated)} tables, {2 * len(seated)} sockets, {len(times) / elapsed:.0f} actions a second")
    print(f"action to the other player's push: {milliseconds(times)}")
    print(f"server: {1000 * cpu / len(times):.1f} ms of CPU an action, {megabytes([server.process])}")
    print(f"its bot workers: {megabytes(server.process.children())}")
    for _, readers in seated:
        for reader in readers:
            reader.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"tables": 500, "stored": 500, "rate": 200, "seconds": 60}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    given = parser.parse_args()
    steps_each = given.rate * given.seconds // given.tables + 1
    if steps_each > 60:
        parser.error("the games would end too soon: give more --tables, or fewer --seconds")
    allow_sockets(3 * given.tables)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.db")
        scripts = asyncio.run(fill(path, given.tables, given.stored, steps_each))
        print(f"{max(given.stored, given.tables)} stored games, {path.stat().st_size / 1e6:.0f} MB on disk")
        with serving(path) as server:
            asyncio.run(measure(server, scripts, given.rate, given.seconds))


if __name__ == "__main__":
    main()
