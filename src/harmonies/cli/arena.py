"""`harmonies arena`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from harmonies.bots import BOT_NAMES
from harmonies.bots.arena import Match, Result, Standing, pairings, play, standings, warm_up
from harmonies.bots.parallel import ClusterError, cores, mapper
from harmonies.cli.bad_input import BadInput
from harmonies.engine.deal import MAX_PLAYERS
from harmonies.engine.fields import Names, read_ruleset
from harmonies.engine.tables import DEFAULT_SCORING

_BOT = Names("bot", dict.fromkeys(BOT_NAMES, ()))


def arena(
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help=f"One a seat: {', '.join(BOT_NAMES)}.")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games in all.")] = 100,
    side: Annotated[str, typer.Option(help="A or B.")] = "A",
    scoring: Annotated[str, typer.Option(help="guide or rulebook.")] = DEFAULT_SCORING,
    spirits: Annotated[bool, typer.Option(help="Play with spirits.")] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes to use; by default, one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write each game's record here.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print games and bots.")] = False,
) -> None:
    """Play bots against each other, with the seats rotated over the same deals."""
    from harmonies.cli.progress import progress_bar

    if len(bots) > MAX_PLAYERS:
        raise BadInput(f"BOT: a game has 1 to {MAX_PLAYERS} players, not {len(bots)}.")
    names = tuple(_BOT.read(name, f"bot {number}") for number, name in enumerate(bots, 1))
    ruleset = read_ruleset(side, scoring, ())
    match = Match(names, ruleset.side, ruleset.scoring, spirits, seed)
    if save:
        with _saving(save):
            save.mkdir(parents=True, exist_ok=True)

    results: list[Result] = []
    try:
        with progress_bar() as bar, mapper(min(workers or cores(), games), scheduler) as run_all:
            task = bar.add_task("Playing", total=games)
            if scheduler is None:
                warm_up(match)  # Compile once, and let the other processes load the cache.
            for result in run_all(play, pairings(match, games)):
                results.append(result._replace(record={}))
                if save:
                    with _saving(save):
                        file = save / f"game-{len(results):0{len(str(games))}}.json"
                        file.write_text(json.dumps(result.record) + "\n", encoding="utf-8")
                bar.advance(task)
    except ClusterError as error:
        raise BadInput(f"--scheduler: {error}.") from None

    table = standings(match, results)
    if as_json:
        print(json.dumps({**match._asdict(), "games": games, "bots": table}))
    else:
        _show(match, games, table)


@contextmanager
def _saving(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"--save {folder}: can't be written: {(error.strerror or str(error)).lower()}.") from None


def _show(match: Match, games: int, table: list[Standing]) -> None:
    from harmonies.cli import drawing

    rows = drawing.plain_table("Bot", "Mean score", "95%", "Wins", "95%", "Seconds a turn")
    for bot in table:
        rows.add_row(
            bot["name"],
            f"{bot['mean']:.1f}",
            "{:.1f} to {:.1f}".format(*bot["mean_interval"]) if bot["mean_interval"] else "",
            f"{bot['win_rate']:.1%}",
            "{:.0%} to {:.0%}".format(*bot["win_interval"]),
            f"{bot['seconds_per_turn']:.4f}",
        )
    out = drawing.console()
    spirits = "with" if match.spirits else "without"
    out.print(f"Games: {games}. Side {match.side}, {match.scoring} table, {spirits} spirits, seed {match.seed}.\n")
    out.print(rows)
