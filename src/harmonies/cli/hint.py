"""`harmonies hint`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from harmonies.bots import coach
from harmonies.cli.advice import describe
from harmonies.cli.bad_input import load
from harmonies.files import read_position


def hint(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A position file or an unfinished record, or - for standard input.", readable=False
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the list of advice.")] = False,
) -> None:
    """Show the best turns for the player to move, and why."""
    view = load(file, read_position)
    ideas = coach.hint(view)
    if as_json:
        print(json.dumps(ideas))
        return

    from harmonies.cli import drawing

    out, names = drawing.console(), [drawing.player_name(None, seat) for seat in range(view.players)]
    out.print(f"{names[view.to_move]} to move, by the {view.scoring} table:", style="bold")
    out.print(drawing.draw_board(view.board))
    for number, advice in enumerate(ideas, 1):
        out.print(describe(f"Idea {number}", advice, names, "idea 2" if number == 1 else "idea 1"))
    out.print("\nThe figures assume that everyone plays like the hard bot from here on.")
