"""The web application."""

from functools import partial
from pathlib import Path

from fastapi import FastAPI

from harmonies.server.http.answers import EXPECTED, handle_error
from harmonies.server.http.guard import Guard
from harmonies.server.http.outbox import Audiences
from harmonies.server.http.page import STATIC, page_app
from harmonies.server.http.previews import preview_tags
from harmonies.server.http.rates import Rates
from harmonies.server.http.routes import coach, games, keyring, lists, live, notices, records, reference, seats
from harmonies.server.http.shortcut import ActionShortcut
from harmonies.server.runtime.services import Services


def api() -> FastAPI:
    """The routes alone, which is all that their description needs."""
    app = FastAPI(
        title="Harmonies",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,  # Both documentation pages load scripts from other hosts.
        redoc_url=None,
        redirect_slashes=False,
        separate_input_output_schemas=False,
        exception_handlers=dict.fromkeys((*EXPECTED, Exception), handle_error),
        lifespan=lambda app: app.state.services.running(),
    )
    for module in (games, seats, lists, keyring, live, records, coach, notices, reference):
        app.router.routes += module.router.routes  # `include_router` would build them all again, at every start.
    return app


def create_app(services: Services, static: Path = STATIC) -> Guard:
    app = api()
    app.state.services = services
    app.state.audiences = Audiences(services.cache)
    app.state.rates = rates = Rates(services.limits)
    app.router.default = page_app(static, app.router.not_found, partial(preview_tags, services))
    return Guard(ActionShortcut(app), services.settings, rates)
