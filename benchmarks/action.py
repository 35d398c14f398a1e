"""The time to answer an action, disk write included: `python -m benchmarks.action`."""

import asyncio
import random
import time

from benchmarks.serving import connect, milliseconds, new_database, serving

GAMES = 20


async def play_games(port: int) -> list[float]:
    """Whole two-player games of random actions, one request at a time."""
    connection, rng, times = await connect(port), random.Random(0), []
    for seed in range(GAMES):
        wanted = {"seed": seed, "spirits": True, "seats": [{"kind": "human"}] * 2}
        game = await connection.request("POST", "/games", wanted)
        path, keys = f"/games/{game['id']}", ",".join(game["keys"])
        view = await connection.request("GET", path, key=keys)
        while not view["is_over"]:
            move = {"version": view["version"], "action": rng.choice(view["legal_actions"])}
            start = time.perf_counter()
            view = await connection.request("POST", f"{path}/actions", move, keys)
            times.append(time.perf_counter() - start)
    connection.writer.close()
    return times


if __name__ == "__main__":
    with new_database() as db, serving(db) as server:
        measured = asyncio.run(play_games(server.port))
    print(f"{len(measured)} actions: {milliseconds(measured)}")
