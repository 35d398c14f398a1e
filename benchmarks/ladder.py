"""The bots' strength, as docs/bots.md gives it: `python benchmarks/ladder.py [levels] [master] [modes] [review]`.

With no argument it measures all four. Scores depend only on the seed; times are processor time.
"""

import itertools
import math
import statistics
import sys
import time
from collections.abc import Sequence
from typing import Any

from harmonies import Game
from harmonies.bots import make_bot, warm_up
from harmonies.bots.arena import GameResult, Report, run_arena
from harmonies.bots.parallel import mapper
from harmonies.bots.review import review_game

GAMES = 200
REVIEWS = 10
SEED = 1


def mean_and_margin(values: Sequence[float]) -> str:
    return f"{statistics.fmean(values):.1f} ± {1.96 * statistics.stdev(values) / math.sqrt(len(values)):.1f}"


def play(*bots: str, **options: Any) -> tuple[Report, list[list[int]]]:
    """The report, and each game's scores in the order of `bots`."""
    scores: list[list[int]] = []

    def keep(result: GameResult, _: int) -> None:
        scores.append([score for _, score in sorted(zip(result.bots, result.scores, strict=True))])

    mode: dict[str, Any] = {"scoring": "rulebook", "spirits": True, **options}
    return run_arena(bots, GAMES, seed=SEED, workers=None, on_game=keep, **mode), scores


def level(name: str, below: str) -> None:
    report, scores = play(name, name)
    seconds = statistics.fmean(bot["seconds_per_turn"] for bot in report["bots"])
    print(f"{name}: {mean_and_margin([statistics.fmean(game) for game in scores])}, {seconds:.4f} s a turn")
    own, other = play(name, below)[0]["bots"]
    wins = "{:.1%} ({:.0%} to {:.0%})".format(own["win_rate"], *own["win_interval"])
    print(f"  against {below}: wins {wins}, scores {own['mean']:.1f} to {other['mean']:.1f}")
    print(f"  solo: {mean_and_margin([game[0] for game in play(name)[1]])}")


def levels() -> None:
    for name, below in (("greedy", "random"), ("easy", "random"), ("normal", "easy"), ("hard", "normal")):
        level(name, below)


def master() -> None:
    level("master", "hard")


def modes() -> None:
    """`hard` at a table of `greedy`s, against their mean. Alone, both play the same deals."""
    for players, side, scoring, spirits in itertools.product((4, 3, 2, 1), "AB", ("guide", "rulebook"), (False, True)):
        mode = {"side": side, "scoring": scoring, "spirits": spirits}
        _, scores = play("hard", *["greedy"] * (players - 1), **mode)
        if players == 1:
            scores = [own + other for own, other in zip(scores, play("greedy", **mode)[1], strict=True)]
        leads = [own - statistics.fmean(others) for own, *others in scores]
        print(f"{players} players, side {side}, {scoring}, spirits {spirits}: hard leads by {mean_and_margin(leads)}")


def _review(seed: int) -> tuple[float, float, float, bool]:
    """The losses a turn of `hard` and `greedy`, the seconds, and whether one random turn of `hard`'s is found."""
    warm_up()
    played: list[GameResult] = []
    run_arena(
        ["hard", "greedy"], 1, scoring="rulebook", spirits=True, seed=seed, on_game=lambda game, _: played.append(game)
    )
    game = Game.from_record(played[0].record)
    start = time.process_time()
    hard, greedy = (seat["mean_loss"] for seat in review_game(game)["seats"])
    seconds = time.process_time() - start
    game, blunder = Game.new(2, "A", "rulebook", True, seed), 5 + seed
    while not game.is_over:
        view = game.view(game.to_move)
        for action in make_bot("random" if view.turn + 1 == blunder else "hard", seed).plan_turn(view):
            game.play(action)
    return hard, greedy, seconds, blunder in review_game(game)["costliest"]


def review() -> None:
    with mapper() as run_all:
        hard, greedy, seconds, found = zip(*run_all(_review, range(REVIEWS)), strict=True)
    print(f"points given away a turn: hard {mean_and_margin(hard)}, greedy {mean_and_margin(greedy)}")
    print(f"a review takes {statistics.fmean(seconds):.1f} s, at most {max(seconds):.1f} s")
    print(f"a planted random turn is among the three costliest in {sum(found)} of {REVIEWS} games")


def main() -> int:
    parts = {part.__name__: part for part in (levels, master, modes, review)}
    if unknown := set(sys.argv[1:]) - set(parts):
        print(f"There is no part {unknown.pop()!r}: the parts are {', '.join(parts)}.", file=sys.stderr)
        return 2
    warm_up()
    for name in sys.argv[1:] or parts:
        parts[name]()
    return 0


if __name__ == "__main__":
    sys.exit(main())
