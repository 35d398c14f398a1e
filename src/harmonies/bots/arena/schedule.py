"""Which games are played: every group of bots that fills the seats meets on the same deals."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from harmonies.bots.arena.entrants import Entrant
from harmonies.bots.arena.figures import is_clear
from harmonies.bots.arena.games import GameResult, Seating


class MeetingReport(TypedDict):
    bots: list[str]
    games: int
    wins: list[float]
    stronger: str | None
    """With `until_clear`, the bot that the test found stronger, if it found one."""


class Meeting:
    """The games of one group of bots. Results must be added in the order of their seatings."""

    def __init__(self, bots: tuple[int, ...], entrants: Sequence[Entrant], games: int, until_clear: bool) -> None:
        self._bots = bots
        self._names = [entrants[bot].name for bot in bots]
        self._most_games = games
        self._until_clear = until_clear
        # Each deal is played once with each bot first, unless all bots are the same and that would only repeat it.
        self._games_a_deal = len(bots) if any(entrants[bot] != entrants[bots[0]] for bot in bots) else 1
        self._wins: list[list[float]] = []
        self._deals_won = [0, 0]

    @property
    def _is_clear(self) -> bool:
        return self._until_clear and is_clear(*self._deals_won)

    @property
    def is_done(self) -> bool:
        return len(self._wins) == self._most_games or self._is_clear

    def next_seatings(self, count: int) -> Iterator[Seating]:
        for game in range(len(self._wins), min(len(self._wins) + count, self._most_games)):
            first = game % len(self._bots)
            yield Seating(game // self._games_a_deal, self._bots[first:] + self._bots[:first])

    def add(self, result: GameResult) -> None:
        self._wins.append([result.wins[result.bots.index(bot)] for bot in self._bots])
        if self._until_clear and len(self._wins) % 2 == 0:
            # A deal that each bot won once, from the same seat, says nothing about which is stronger.
            one, other = map(sum, zip(*self._wins[-2:], strict=True))
            if one != other:
                self._deals_won[one < other] += 1

    def report(self) -> MeetingReport:
        return MeetingReport(
            bots=self._names,
            games=len(self._wins),
            wins=[sum(wins) for wins in zip(*self._wins, strict=True)],
            stronger=self._names[self._deals_won[0] < self._deals_won[1]] if self._is_clear else None,
        )
