"""Today's bots against an earlier release's: `python benchmarks/release.py PYTHON OURS THEIRS [--games N]`.

PYTHON is the interpreter of an environment that has the release installed. Its bot plays in a process of its own, and
today's engine checks every action. Times are processor time. A line of figures follows each deal, which is played once
with each bot first, so the run may be stopped at any point.
"""

import json
import math
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from harmonies import Game
from harmonies.bots import make_bot, warm_up

FIRST_DEAL = 9_000_000
"""No tuning uses the deals from here on."""

Player = Callable[[Game], tuple[list[str], float]]
"""Gives the turn of the seat to move, and the seconds that it took."""

_THEIR_LOOP = """
import json, sys, time
from harmonies import Game
from harmonies.bots import make_bot, warm_up

warm_up()
for line in sys.stdin:
    game = Game.from_record(json.loads(line))
    view, start = game.view(game.to_move), time.process_time()
    actions = make_bot(sys.argv[1], seed=0).plan_turn(view)
    print(json.dumps([list(map(str, actions)), time.process_time() - start]), flush=True)
"""


def our_player(name: str) -> Player:
    def play(game: Game) -> tuple[list[str], float]:
        view, start = game.view(game.to_move), time.process_time()
        return list(map(str, make_bot(name, seed=0).plan_turn(view))), time.process_time() - start

    warm_up()
    return play


def their_player(process: "subprocess.Popen[str]") -> Player:
    def play(game: Game) -> tuple[list[str], float]:
        assert process.stdin
        assert process.stdout
        print(json.dumps(game.to_record()), file=process.stdin, flush=True)
        actions, seconds = json.loads(process.stdout.readline())
        return actions, seconds

    return play


def finish(game: Game, players: list[Player], seconds: dict[Player, list[float]]) -> Game:
    while not game.is_over:
        player = players[game.to_move]
        actions, taken = player(game)
        seconds[player].append(taken)
        for action in actions:
            game.play(action)
    return game


def with_margin(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values)) if values[1:] else math.inf
    return f"{statistics.fmean(values):.1f} ± {margin:.1f}"


def compare(
    python: Path,
    ours: str,
    theirs: str,
    games: int = 400,
    players: Annotated[int, typer.Option(help="Ours takes one seat, and theirs the rest. Alone, both play.")] = 2,
    side: str = "A",
    scoring: str = "rulebook",
    spirits: bool = True,
    first_deal: int = FIRST_DEAL,
) -> None:
    command = [str(python), "-I", "-c", _THEIR_LOOP, theirs]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        us, them = our_player(ours), their_player(process)
        seconds: dict[Player, list[float]] = {us: [], them: []}
        by_deal: list[list[float]] = []
        for deal in range(first_deal, first_deal + games // players):
            results = []
            for seat in range(players):
                game = Game.new(players, side, scoring, spirits, deal)
                alone = finish(game.copy(), [them], seconds) if players == 1 else None
                finish(game, [us if other == seat else them for other in range(players)], seconds)
                totals = [game.score(other).total for other in range(players)]
                own = totals.pop(seat)
                if alone:
                    totals, win = [alone.score(0).total], float(own > alone.score(0).total)
                else:
                    win = (seat in game.winners) / len(game.winners)
                results.append((100 * win, own, own - statistics.fmean(totals)))
            by_deal.append([statistics.fmean(column) for column in zip(*results, strict=True)])
            wins, score, lead = (with_margin(list(column)) for column in zip(*by_deal, strict=True))
            times = " to ".join(f"{statistics.fmean(taken):.3f}" for taken in seconds.values())
            figures = f"wins {wins}%, scores {score}, leads by {lead}, {times} s a turn"
            print(f"{len(by_deal) * players} games: {figures}", flush=True)


if __name__ == "__main__":
    typer.run(compare)
