"""`harmonies score`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from harmonies.cli.bad_input import load
from harmonies.engine import scoring
from harmonies.engine.scoring_tables import SCORING_TABLES
from harmonies.files import BoardFile, read_board


def score(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A board file, or - for standard input.", readable=False)
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the score object.")] = False,
) -> None:
    """Score a board file, and explain each point."""
    read = load(file, read_board)
    if as_json:
        print(json.dumps(scoring.score(read.board, read.ruleset).to_dict()))
    else:
        _show(read)


def _show(read: BoardFile) -> None:
    from harmonies.cli import drawing  # Rich takes longer to import than --json takes to run.

    out = drawing.console()
    owner = f"{drawing.player_name([read.name], 0)}: side" if read.name else "Side"
    out.print(f"{owner} {read.board.side}, {read.scoring} table", style="bold")
    out.print(drawing.draw_board(read.board))
    out.print(drawing.explain_score(scoring.score(read.board, read.ruleset)))
    for other in SCORING_TABLES:
        if other != read.scoring:
            out.print(
                f"\nThe {other} table would give {scoring.score(read.board, read.ruleset.scored_by(other)).total}."
            )
