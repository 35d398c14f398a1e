"""Since when this process has been serving without a break. Nobody counts as absent for the time before that."""

import time

from harmonies.server.store.database import Database

TICK_SECONDS = 1.0
_BREAK_SECONDS = 10.0


class Uptime:
    """A break is a restart, a failure of the database, or a time in which the process was asleep or frozen."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._awake_since = self._seen_at = time.time()

    def since(self) -> float:
        now = time.time()
        if now - self._seen_at > _BREAK_SECONDS:
            self._awake_since = now
        self._seen_at = now
        return max(self._awake_since, self._database.failed_at)

    async def tick(self) -> None:
        """To be called every `TICK_SECONDS`, so that a quiet time is not taken for a break."""
        self.since()
