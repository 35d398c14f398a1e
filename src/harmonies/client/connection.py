"""Requests to one game on a server, and word of its changes. Both outlast a lost connection."""

import json
import re
import time
from contextlib import ExitStack, suppress
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from harmonies.engine.errors import HarmoniesError

_LINK = re.compile(r"(?P<scheme>https?://)?(?P<site>[^/\s?#]+)/game/(?P<id>[\w-]+)\W*(?:[?#].*)?", re.IGNORECASE)
_ANSWER_SECONDS = 15
_QUIET_SECONDS = 20
"""A socket that has been silent for this long may be dead, so the game is read again."""
_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 4.0


class ClientError(HarmoniesError):
    """The link is bad, or the server refuses. `code` is the server's, or `bad_link` or `unreachable`."""


class Connection:
    def __init__(self, link: str) -> None:
        bad_link = ClientError("bad_link", f"'{link[:80]}' is no invitation: one looks like https://HOST/game/ID.")
        if not (parts := _LINK.fullmatch(link.strip().lstrip("<("))):
            raise bad_link
        self._site = (parts["scheme"] or "http://").lower() + parts["site"]
        self._game = f"{self._site}/api/games/{parts['id']}"
        try:
            httpx.URL(self._game)
        except httpx.InvalidURL:
            raise bad_link from None
        self._http = httpx.Client(timeout=_ANSWER_SECONDS)
        self._socket: ClientConnection | None = None
        self._socket_closer = ExitStack()
        self.key = ""

    @property
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}

    def request(self, method: str, path: str = "", body: object = None, *, persist: bool = True) -> Any:
        """Every request that we make is safe to repeat. With `persist`, it is repeated until the server answers."""
        pause = _FIRST_PAUSE
        while True:
            try:
                answer = self._http.request(method, self._game + path, json=body, headers=self._headers)
                if not (answer.is_server_error or answer.status_code in (408, 429)) or not persist:
                    return self._read(answer)
            except (httpx.RequestError, UnicodeError) as error:
                if not persist:
                    raise ClientError("unreachable", f"{self._site} doesn't answer ({error}).") from error
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _read(self, answer: httpx.Response) -> Any:
        try:
            body = dict(answer.json())
            refusal = None if answer.is_success else ClientError(body["code"], body["message"], body.get("params"))
        except (ValueError, TypeError, KeyError):
            moved = f", but points to {answer.headers['location']}" if answer.has_redirect_location else ""
            cause = f"{self._site} doesn't answer as a Harmonies server (status {answer.status_code}){moved}."
            raise ClientError("bad_link", cause) from None
        if refusal:
            raise refusal
        return body

    def wait_for_change(self, version: int) -> None:
        """Return when the game may have left this version. The open socket also shows the seat as present."""
        try:
            if self._socket is None:
                address = f"ws{self._game.removeprefix('http')}/live"
                opening = connect(address, additional_headers=self._headers, max_queue=None)
                self._socket = self._socket_closer.enter_context(opening)
            with suppress(TimeoutError):
                while json.loads(self._socket.recv(_QUIET_SECONDS))["version"] <= version:
                    pass
        except (OSError, WebSocketException):
            self._drop_socket()
            time.sleep(1)  # Where no socket can be had, this is how often the game is read.

    def _drop_socket(self) -> None:
        self._socket_closer.close()
        self._socket = None

    def close(self) -> None:
        self._drop_socket()
        self._http.close()
