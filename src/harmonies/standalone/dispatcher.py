"""Answers the page's requests, as a server would."""

import json
import re
from base64 import b64decode
from urllib.parse import parse_qsl

from harmonies.engine.errors import HarmoniesError
from harmonies.match.errors import Refused
from harmonies.server.http.statuses import STATUSES
from harmonies.standalone import playing, sharing, studying
from harmonies.standalone.bot_work import BotWorker
from harmonies.standalone.browser import Browser
from harmonies.standalone.errors import SiteRefused
from harmonies.standalone.library import Library
from harmonies.standalone.requests import Request

ROUTES = {**playing.routes, **sharing.routes, **studying.routes}
_STATUSES = STATUSES | {"device_full": 507}


class Dispatcher:
    def __init__(self, browser: Browser) -> None:
        self._bot_worker = BotWorker(browser)
        self._library = Library(browser, self._bot_worker)

    async def _routed(self, method: str, address: str, content: bytes, keys: list[str]) -> object:
        path, _, query = address.partition("?")
        request = Request(self._library, self._bot_worker, content, keys, dict(parse_qsl(query)))
        for (wanted, pattern), route in ROUTES.items():
            if method == wanted and (found := re.fullmatch(re.sub(r"{\w+}", "([^/]+)", pattern), path)):
                return await route(request, *found.groups())
        raise SiteRefused("needs_server")

    async def answer(self, method: str, address: str, content: str, keys: str) -> str:
        """The JSON of a status and a body. `content` is in Base64, and `keys` are joined by commas."""
        try:
            return json.dumps(
                [200, await self._routed(method, address, b64decode(content), keys.split(",") if keys else [])]
            )
        except (Refused, HarmoniesError) as error:
            body = {"code": error.code, "message": error.message, "params": error.params}
            return json.dumps([_STATUSES.get(error.code, 422), body])
