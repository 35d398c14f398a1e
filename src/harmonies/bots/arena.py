"""Bots against each other. Every game is played through the engine, so a kernel's mistake can't pass for strength."""

import math
import statistics
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, TypedDict

from harmonies.bots import make_bot
from harmonies.engine.game import Game

_Z = 1.96
_SEEDS_APART = 1_000_003


class Match(NamedTuple):
    """What to play: one bot a seat, and the mode."""

    bots: tuple[str, ...]
    side: str
    scoring: str
    spirits: bool
    seed: int


class Pairing(NamedTuple):
    match: Match
    deal: int
    rotation: int
    """Bot number `rotation` sits in seat 0."""


class Result(NamedTuple):
    """One game. The lists have an entry for each bot, in the match's order rather than by seat."""

    deal: int
    scores: list[int]
    wins: list[float]
    seconds: list[float]
    turns: int
    """Of each bot."""
    record: dict[str, Any]


class Standing(TypedDict):
    name: str
    mean: float
    mean_interval: list[float] | None
    win_rate: float
    win_interval: list[float]
    seconds_per_turn: float


def pairings(match: Match, games: int) -> Iterator[Pairing]:
    """Each deal is played once with each bot first, unless all bots are the same and that would only repeat it."""
    rotations = len(match.bots) if len(set(match.bots)) > 1 else 1
    for game in range(games):
        yield Pairing(match, game // rotations, game % len(match.bots))


@cache
def warm_up(match: Match) -> None:
    """Compile or load what these bots need, so that it doesn't count as time a turn."""
    for name in set(match.bots):
        make_bot(name, 0).plan_turn(Game.new(players=2, seed=0).view(0))


def play(pairing: Pairing) -> Result:
    match, players = pairing.match, len(pairing.match.bots)
    seed = match.seed * _SEEDS_APART + pairing.deal
    game = Game.new(players, match.side, match.scoring, match.spirits, seed)
    seats = [(bot - pairing.rotation) % players for bot in range(players)]
    game.names = [match.bots[seats.index(seat)] for seat in range(players)]
    warm_up(match)
    bots, seconds = [make_bot(name, seed) for name in game.names], [0.0] * players
    while not game.is_over:
        seat = game.to_move
        view, started = game.view(seat), time.thread_time()
        actions = bots[seat].plan_turn(view)
        seconds[seat] += time.thread_time() - started
        for action in actions:
            game.play(action)
    winners = game.winners
    return Result(
        deal=pairing.deal,
        scores=[game.score(seat).total for seat in seats],
        wins=[(seat in winners) / len(winners) for seat in seats],
        seconds=[seconds[seat] for seat in seats],
        turns=game.view(None).turn // players,
        record=game.to_record(),
    )


def _mean_interval(mean: float, by_deal: Iterable[list[int]]) -> list[float] | None:
    """Games on one deal share their luck, so the deals are the samples. One deal gives no interval."""
    means = [statistics.fmean(scores) for scores in by_deal]
    if len(means) < 2:
        return None
    margin = _Z * statistics.stdev(means) / math.sqrt(len(means))
    return [mean - margin, mean + margin]


def _wilson_interval(rate: float, games: int) -> list[float]:
    centre = rate + _Z**2 / (2 * games)
    margin = _Z * math.sqrt(rate * (1 - rate) / games + (_Z / (2 * games)) ** 2)
    return [min(max((centre + side * margin) / (1 + _Z**2 / games), 0.0), 1.0) for side in (-1, 1)]


def standings(match: Match, results: Sequence[Result]) -> list[Standing]:
    """Each bot's figures, with 95% intervals. A shared win counts as a share of one."""
    table = []
    for bot, name in enumerate(match.bots):
        by_deal: dict[int, list[int]] = {}
        for result in results:
            by_deal.setdefault(result.deal, []).append(result.scores[bot])
        mean = statistics.fmean(result.scores[bot] for result in results)
        rate = statistics.fmean(result.wins[bot] for result in results)
        table.append(
            Standing(
                name=name,
                mean=mean,
                mean_interval=_mean_interval(mean, by_deal.values()),
                win_rate=rate,
                win_interval=_wilson_interval(rate, len(results)),
                seconds_per_turn=sum(one.seconds[bot] for one in results) / sum(one.turns for one in results),
            )
        )
    return table
