"""The `harmonies` command. Each subcommand is the function of its name in the module of its name."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import typer

from harmonies.cli.bad_input import BadInput, report
from harmonies.engine.errors import HarmoniesError

__all__ = ["main"]

_COMMANDS = ("serve", "score", "replay", "review", "hint", "arena", "join", "delete")
_HELP = ["-h", "--help"]


def _app(commands: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False, context_settings={"help_option_names": _HELP}, pretty_exceptions_enable=False
    )

    @app.callback()
    def harmonies() -> None:
        """Play, score and study the board game Harmonies. With no command, `serve` runs."""

    for name in commands:
        app.command(name)(getattr(import_module(f"{__name__}.{name}"), name))
    return app


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in _HELP):
        words.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name that the console can't show must not end the command.
    # Only the command that runs is imported, so that `score` doesn't wait for the server's libraries.
    app = _app(words[:1] if words[0] in _COMMANDS else _COMMANDS)
    try:
        sys.exit(app(words, prog_name="harmonies", standalone_mode=False) or 0)
    except (BadInput, HarmoniesError) as error:
        sys.exit(report(str(error)))
    except typer.TyperException as error:
        command = f"harmonies {words[0]}" if words[0] in _COMMANDS else "harmonies"
        sys.exit(report(f"{error.format_message().rstrip('.')}. See '{command} --help'.".replace("?.", "?")))
    except typer.Abort:
        sys.exit(130)
