"""What every request passes first: origin, rate and size. Every answer gets the security headers."""

import asyncio
import re

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from harmonies.files import MAX_BYTES
from harmonies.match.errors import Refused
from harmonies.server.errors import ServerRefused
from harmonies.server.http.answers import refusal_answer
from harmonies.server.http.origins import Origins
from harmonies.server.http.rates import Rates
from harmonies.server.settings import Settings

_FILE_ROUTES = ("/api/records", "/api/board-files")
_BODY_SECONDS = 30
_PLAIN_HOST = re.compile(r"[\w.:-]+", re.ASCII)
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]


def _policy(host: str) -> bytes:
    """Older Safaris don't count a WebSocket to the same host as 'self'."""
    return (f"{_POLICY} ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else _POLICY).encode()


async def _read_body(receive: Receive, declared: str, limit: int) -> Message:
    """The whole body as one message, or the message that the client has gone."""
    if declared.isdecimal() and (len(declared) > 18 or int(declared) > limit):
        raise ServerRefused("too_large", limit=limit)
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limit:
                    raise ServerRefused("too_large", limit=limit)
                if not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise ServerRefused("too_slow") from None
    return message


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, rates: Rates) -> None:
        self._app = app
        self._origins = Origins(settings)
        self._rates = rates
        self._body_bytes = settings.limits.body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        if scope["type"] == "http":
            return await self._request(scope, headers, receive, send)
        try:
            self._origins.check(headers)
        except Refused:
            return await send({"type": "websocket.close"})
        return await self._app(scope, receive, send)

    async def _request(self, scope: Scope, headers: dict[str, str], receive: Receive, send: Send) -> None:
        added = [*_HEADERS, (b"content-security-policy", _policy(headers.get("host", "")))]

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        try:
            self._origins.check(headers)
            if scope["path"].startswith("/api/"):
                self._rates.requests.spend(scope)
            limit = MAX_BYTES if scope["path"] in _FILE_ROUTES else self._body_bytes
            unread = [await _read_body(receive, headers.get("content-length", ""), limit)]
        except Refused as refusal:
            await refusal_answer(refusal)(scope, receive, send_secured)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if unread[0]["type"] == "http.request":
            await self._app(scope, receive_again, send_secured)
