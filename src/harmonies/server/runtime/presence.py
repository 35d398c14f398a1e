"""The seats connected to this process, kept up to date in the database for all processes to see."""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from harmonies.match.errors import Refused
from harmonies.server.store.presence import Place, PresenceStore, State

_LEASES = 3
"""Presence outlasts other leases, since renewing it touches a row for every socket."""


@dataclass(eq=False)
class Visit:
    """One socket's stay at its seats."""

    places: list[Place]
    is_looking: bool


class Presence:
    def __init__(self, store: PresenceStore, lease_seconds: float, on_arrival: Callable[[str], None]) -> None:
        self.renew_seconds = lease_seconds
        self._store = store
        self._on_arrival = on_arrival
        self._visits: dict[Place, list[Visit]] = {}
        self._unsaved: set[Place] = set()

    @asynccontextmanager
    async def present(self, game_id: str, seats: Sequence[int], is_looking: bool) -> AsyncIterator[Visit]:
        visit = Visit([(game_id, seat) for seat in seats], is_looking)
        for place in visit.places:
            self._visits.setdefault(place, []).append(visit)
            self._on_arrival(game_id)
        try:
            await self._save(visit.places)
            yield visit
        finally:
            for place in visit.places:
                self._visits[place].remove(visit)
                if not self._visits[place]:
                    del self._visits[place]
            await self._save(visit.places)

    async def look(self, visit: Visit, is_looking: bool) -> None:
        """The page has come on screen, or gone into the background."""
        if visit.is_looking != is_looking:
            visit.is_looking = is_looking
            await self._save(visit.places)

    async def renew(self) -> None:
        await self._save(list(self._unsaved))
        # Rows go missing when this process was silent for so long that another cleared them.
        if self._visits and await self._store.renew(self._until()) < len(self._visits):
            await self._save(list(self._visits))

    def _until(self) -> float:
        return time.time() + _LEASES * self.renew_seconds

    def _state(self, place: Place) -> State:
        if place not in self._visits:
            return "gone"
        return "looking" if any(visit.is_looking for visit in self._visits[place]) else "hidden"

    async def _save(self, places: Sequence[Place]) -> None:
        """What can't be saved now, or changes meanwhile, is saved with the next renewal: watching needs no write."""
        if not places:
            return
        states = {place: self._state(place) for place in places}
        saved: dict[Place, State] = {}
        with suppress(Refused):
            await self._store.mark(states, self._until())
            saved = states
        for place in places:
            if saved.get(place) == self._state(place):
                self._unsaved.discard(place)
            else:
                self._unsaved.add(place)
