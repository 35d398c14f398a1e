"""The bots' strength, as docs/bots.md gives it: `python benchmarks/ladder.py [levels] [master] [modes] [review]`.

With no argument it measures all four. Scores depend only on the seed; times are processor time.
"""

import itertools
import math
import statistics
import sys
import time
from collections.abc import Sequence

from harmonies import Game
from harmonies.bots import make_bot, warm_up
from harmonies.bots.arena import Match, Result, pairings, play, standings
from harmonies.bots.parallel import Mapper, mapper
from harmonies.bots.review import review_game

GAMES = 200
REVIEWS = 10
SEED = 1


def headline(*bots: str) -> Match:
    return Match(bots, "A", "rulebook", True, SEED)


def mean_and_margin(values: Sequence[float]) -> str:
    return f"{statistics.fmean(values):.1f} ± {1.96 * statistics.stdev(values) / math.sqrt(len(values)):.1f}"


def results(run_all: Mapper, match: Match) -> list[Result]:
    return list(run_all(play, pairings(match, GAMES)))


def level(run_all: Mapper, name: str, below: str) -> None:
    games = results(run_all, headline(name, name))
    seconds = statistics.fmean(bot["seconds_per_turn"] for bot in standings(headline(name, name), games))
    print(f"{name}: {mean_and_margin([statistics.fmean(game.scores) for game in games])}, {seconds:.4f} s a turn")
    own, other = standings(headline(name, below), results(run_all, headline(name, below)))
    wins = "{:.1%} ({:.0%} to {:.0%})".format(own["win_rate"], *own["win_interval"])
    print(f"  against {below}: wins {wins}, scores {own['mean']:.1f} to {other['mean']:.1f}")
    print(f"  solo: {mean_and_margin([game.scores[0] for game in results(run_all, headline(name))])}")


def levels(run_all: Mapper) -> None:
    for name, below in (("greedy", "random"), ("easy", "random"), ("normal", "easy"), ("hard", "normal")):
        level(run_all, name, below)


def master(run_all: Mapper) -> None:
    level(run_all, "master", "hard")


def modes(run_all: Mapper) -> None:
    """`hard` at a table of `greedy`s, against their mean. Alone, both play the same deals."""
    for players, side, scoring, spirits in itertools.product((4, 3, 2, 1), "AB", ("guide", "rulebook"), (False, True)):
        match = Match(("hard", *["greedy"] * (players - 1)), side, scoring, spirits, SEED)
        scores = [game.scores for game in results(run_all, match)]
        if players == 1:
            alone = results(run_all, match._replace(bots=("greedy",)))
            scores = [own + other.scores for own, other in zip(scores, alone, strict=True)]
        leads = [own - statistics.fmean(others) for own, *others in scores]
        print(f"{players} players, side {side}, {scoring}, spirits {spirits}: hard leads by {mean_and_margin(leads)}")


def _review(seed: int) -> tuple[float, float, float, bool]:
    """The losses a turn of `hard` and `greedy`, the seconds, and whether one random turn of `hard`'s is found."""
    warm_up()
    game = Game.from_record(play(list(pairings(headline("hard", "greedy"), 2 * seed + 1))[-1]).record)
    start = time.process_time()
    hard, greedy = (seat["mean_loss"] for seat in review_game(game)["seats"])
    seconds = time.process_time() - start
    game, blunder = Game.new(2, "A", "rulebook", True, seed), 5 + seed
    while not game.is_over:
        view = game.view(game.to_move)
        for action in make_bot("random" if view.turn + 1 == blunder else "hard", seed).plan_turn(view):
            game.play(action)
    return hard, greedy, seconds, blunder in review_game(game)["costliest"]


def review(run_all: Mapper) -> None:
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
    with mapper() as run_all:
        for name in sys.argv[1:] or parts:
            parts[name](run_all)
    return 0


if __name__ == "__main__":
    sys.exit(main())
