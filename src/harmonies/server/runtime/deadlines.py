"""Ending turns whose time has run out, whether or not anyone is connected.

Any process may do it. It happens once, because it is a change like any other, and that change clears the deadline.
"""

import asyncio
import time
from contextlib import suppress

from harmonies.match import commands
from harmonies.match.errors import Refused
from harmonies.server.runtime.commits import Commits
from harmonies.server.store.games import GameStore

POLL_SECONDS = 0.5
_AT_ONCE = 20


async def end_late_turns(store: GameStore, commits: Commits, lease_seconds: float) -> None:
    async def end(game_id: str) -> None:
        with suppress(Refused):  # It comes up again when the claim lapses, and must not hold up the others.
            await commits.change(game_id, lambda now: commands.run_out(now.match, time.time()))

    while ids := await store.claim_deadlines(_AT_ONCE, time.time() + lease_seconds):
        await asyncio.gather(*map(end, ids))
