"""Whose work goes to a worker next: people who are waiting for it first, and addresses in turn."""

from collections.abc import Collection, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from itertools import count

current_address: ContextVar[str] = ContextVar("current_address", default="")
"""The address whose request is being served; empty for work that the server takes up by itself."""


class Need(IntEnum):
    """The most pressing first."""

    TURN = 0
    """A bot's turn that someone is waiting for."""
    ADVICE = 1
    UNATTENDED = 2


@dataclass(eq=False)
class Asker:
    """Both fields may change while the work waits, as when a player arrives."""

    address: str
    need: Need

    @property
    def is_present(self) -> bool:
        return self.need != Need.UNATTENDED


def _is_served(asker: Asker, running: Collection[Asker]) -> bool:
    return any(other.address == asker.address and other.is_present >= asker.is_present for other in running)


class Scheduler:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._ticks = count(1)
        self._served_at: dict[str, int] = {}

    def next(self, waiting: Sequence[Asker], running: Collection[Asker]) -> int | None:
        """The index of the one to serve, of those `waiting` in their order of arrival.

        The last worker is kept from an address that already has one, so that a newcomer finds it free. Only a
        present person may take it while their address's unattended work is running.
        """
        is_last = len(running) >= self._workers - 1
        ranks = [
            (not asker.is_present, self._served_at.get(asker.address, 0), asker.need, index)
            for index, asker in enumerate(waiting)
            if not (is_last and _is_served(asker, running))
        ]
        return min(ranks)[-1] if ranks else None

    def note_served(self, asker: Asker, waiting: Sequence[Asker]) -> None:
        """Addresses with nothing waiting are forgotten, so that this stays small."""
        self._served_at = {other.address: self._served_at.get(other.address, 0) for other in waiting}
        self._served_at[asker.address] = next(self._ticks)
