"""The seats connected to this process, kept up to date in the database for all processes to see."""

import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from harmonies.match.errors import Refused
from harmonies.server.store.presence import Place, PresenceStore

_LEASES = 3
"""Presence outlasts other leases, since renewing it touches a row for every socket."""


class Presence:
    def __init__(self, store: PresenceStore, lease_seconds: float) -> None:
        self.renew_seconds = lease_seconds
        self._store = store
        self._sockets: Counter[Place] = Counter()
        self._unsaved: set[Place] = set()

    @asynccontextmanager
    async def present(self, game_id: str, seats: Sequence[int]) -> AsyncIterator[None]:
        places = [(game_id, seat) for seat in seats]
        self._sockets.update(places)
        try:
            await self._save(places)
            yield
        finally:
            for place in places:
                self._sockets[place] -= 1
                if not self._sockets[place]:
                    del self._sockets[place]
            await self._save(places)

    async def renew(self) -> None:
        await self._save(list(self._unsaved))
        # Rows go missing when this process was silent for so long that another cleared them.
        if self._sockets and await self._store.renew(self._until()) < len(self._sockets):
            await self._save(list(self._sockets))

    def _until(self) -> float:
        return time.time() + _LEASES * self.renew_seconds

    async def _save(self, places: Sequence[Place]) -> None:
        """What can't be saved now, or changes meanwhile, is saved with the next renewal: watching needs no write."""
        if not places:
            return
        connected = {place: place in self._sockets for place in places}
        saved: dict[Place, bool] = {}
        with suppress(Refused):
            await self._store.mark(connected, self._until())
            saved = connected
        for place in places:
            if saved.get(place) == (place in self._sockets):
                self._unsaved.discard(place)
            else:
                self._unsaved.add(place)
