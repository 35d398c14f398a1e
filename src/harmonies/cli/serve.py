"""`harmonies serve`, which is also what `harmonies` alone runs."""

import io
import threading
import webbrowser
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from harmonies.cli.bad_input import BadInput
from harmonies.server.errors import StartError
from harmonies.server.settings import DEFAULT_HOST, DEFAULT_PORT, Limits, Settings

if TYPE_CHECKING:
    from harmonies.server.run import Listening

DatabaseUrl = Annotated[
    str | None, typer.Option(help="sqlite:///FILE or postgresql://…", metavar="URL", envvar="HARMONIES_DB")
]


def _hosting(text: str, *names: str, **options: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Hosting", **options)


def _limit(text: str) -> Any:
    return typer.Option(help=text, min=1, metavar="N", rich_help_panel="Limits")


def _origin(url: str) -> str:
    """As a browser writes it in the Origin header."""
    try:
        parts = urlsplit(url.lower())
        default_port = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and parts.path in ("", "/") and not (parts.query or parts.username):
            netloc = parts.netloc.rpartition(":")[0] if parts.port == default_port else parts.netloc
            return f"{parts.scheme}://{netloc}"
    except (KeyError, ValueError):
        pass
    raise BadInput("--public-url: give an address with no path, such as https://games.example.org.")


def _print_qr(url: str) -> None:
    import segno
    from rich.console import Console

    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    Console().print(drawing.getvalue(), style="bright_white on black", end="", soft_wrap=True)


def _announce(settings: Settings, share: bool, browser: bool, listening: "Listening") -> None:
    if settings.port is None and listening.port != DEFAULT_PORT:
        typer.echo(f"Port {DEFAULT_PORT} is busy, so this server uses port {listening.port}.")
    typer.echo(f"Harmonies is at {listening.url}")
    if listening.share_urls:
        typer.echo(f"Other devices reach it at {' or '.join(listening.share_urls)}")
        if share:
            _print_qr(listening.share_urls[0])
    elif share:
        typer.echo("This computer seems to be on no network, so other devices can't reach it.")
    typer.echo(f"Games are kept in {listening.database}. Press Ctrl+C to stop.")
    if browser:
        threading.Thread(target=webbrowser.open, args=(listening.url,), daemon=True).start()


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default=DEFAULT_HOST)] = None,
    port: Annotated[
        int | None,
        typer.Option(help="0 picks any.", min=0, max=65535, show_default=f"{DEFAULT_PORT}, or the next free"),
    ] = None,
    db: DatabaseUrl = None,
    share: Annotated[bool, typer.Option("--share", help="Serve the home network, and show a QR code.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the browser.")] = False,
    public_url: Annotated[str | None, _hosting("The address that players use, behind a proxy.", metavar="URL")] = None,
    allow_host: Annotated[list[str] | None, _hosting("Another name to answer to; repeatable.", metavar="NAME")] = None,
    trusted_proxy: Annotated[
        list[str] | None, _hosting("A proxy whose X-Forwarded-For is believed; repeatable.", metavar="ADDRESS")
    ] = None,
    push_host: Annotated[
        list[str] | None, _hosting("Another push service for turn notices; repeatable.", metavar="HOST")
    ] = None,
    expire_days: Annotated[
        int | None, _hosting("Delete games that have not changed for this long.", min=1, max=36_500, metavar="N")
    ] = None,
    bot_workers: Annotated[int, _hosting("Bots that think at once.", min=1, max=60)] = Settings.bot_workers,
    cached_games: Annotated[int, _hosting("Recent games kept in memory.", min=1)] = Settings.cached_games,
    lease_seconds: Annotated[
        float, _hosting("Time until a dead process's work is taken over.", min=0.1, max=3600)
    ] = Settings.lease_seconds,
    no_warm_up: Annotated[
        bool, _hosting("Load the bots at their first turn, not at the start.", "--no-warm-up")
    ] = False,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", help="Lift the limits for each address.", rich_help_panel="Limits")
    ] = False,
    requests_per_minute: Annotated[int, _limit("For each address.")] = Limits.requests_per_minute,
    games_per_hour: Annotated[int, _limit("New games and reviews, for each address.")] = Limits.games_per_hour,
    hints_per_minute: Annotated[int, _limit("For each address.")] = Limits.hints_per_minute,
    max_sockets_per_address: Annotated[int, _limit("Open pages, for each address.")] = Limits.sockets_per_address,
    max_sockets: Annotated[int, _limit("Open pages, in all.")] = Limits.sockets,
    max_body_bytes: Annotated[int, _limit("The size of a request, files aside.")] = Limits.body_bytes,
    max_name_length: Annotated[int, _limit("Characters in a name.")] = Limits.name_length,
    max_steps_per_turn: Annotated[int, _limit("Steps in a turn before undo is refused.")] = Limits.steps_per_turn,
    max_queued_reviews: Annotated[int, _limit("Reviews that may wait.")] = Limits.queued_reviews,
) -> None:
    """Start the game's server, and open it in the browser."""
    from harmonies.server.run import run

    settings = Settings(
        db=db,
        host=host or ("0.0.0.0" if share else DEFAULT_HOST),
        port=port,
        public_url=public_url and _origin(public_url),
        allowed_hosts=tuple(allow_host or ()),
        trusted_proxies=tuple(trusted_proxy or Settings.trusted_proxies),
        push_hosts=tuple(push_host or ()),
        expire_days=expire_days,
        bot_workers=bot_workers,
        cached_games=cached_games,
        lease_seconds=lease_seconds,
        warm_up=not no_warm_up,
        limits=Limits(
            body_bytes=max_body_bytes,
            name_length=max_name_length,
            steps_per_turn=max_steps_per_turn,
            requests_per_minute=requests_per_minute,
            games_per_hour=games_per_hour,
            hints_per_minute=hints_per_minute,
            sockets_per_address=max_sockets_per_address,
            sockets=max_sockets,
            queued_reviews=max_queued_reviews,
            per_address=not no_rate_limit,
        ),
    )
    try:
        run(settings, partial(_announce, settings, share, not no_browser))
    except StartError as error:
        raise BadInput(str(error)) from error
