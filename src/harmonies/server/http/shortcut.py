"""A short way to the route that plays an action. FastAPI's layers would cost a fifth of an action's processor time.

Only a well-formed request takes it. Any other goes the usual way, so FastAPI still words every refusal of a request.
"""

import re

from fastapi import FastAPI, Request
from pydantic import ValidationError
from starlette.types import Message, Receive, Scope, Send

from harmonies.server.http.answers import EXPECTED, handle_error
from harmonies.server.http.requests import Move
from harmonies.server.http.routes.games import act

_PATH = re.compile(r"/api/games/([^/]+)/actions")
_JSON = (b"content-type", b"application/json")


class ActionShortcut:
    def __init__(self, app: FastAPI) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not path or _JSON not in scope["headers"]:
            return await self._app(scope, receive, send)
        scope["app"] = self._app
        request = Request(scope, receive)
        try:
            body = await request.body()
            try:
                move = Move.model_validate_json(body)
            except ValidationError:
                return await self._app(scope, _replaying(body), send)
            response = await act(request, path[1], move)
        except Exception as error:
            await (await handle_error(request, error))(scope, receive, send)
            if not isinstance(error, EXPECTED):
                raise
        else:
            await response(scope, receive, send)


def _replaying(body: bytes) -> Receive:
    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    return receive
