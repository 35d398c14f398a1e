"""The WebSocket that pushes a match's view at each change."""

import asyncio
from collections import deque
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from harmonies.match.absence import Snapshot
from harmonies.match.errors import Refused
from harmonies.match.state import Reader
from harmonies.server.errors import ServerRefused
from harmonies.server.http.encoded_views import EncodedView, encoded_view
from harmonies.server.http.routes.context import api_router, keys_of, rates_of, services_of
from harmonies.server.http.sockets import frame_writer
from harmonies.server.http.statuses import STATUSES
from harmonies.server.runtime.presence import Visit

router = api_router()

_PROTOCOL = "harmonies"
_PONG = '{"pong":true}'
_SPECTATOR = Reader()
_BACKLOG = 200
_CLOSE_SECONDS = 5
# Sending on a socket that has just closed raises any of these, depending on who noticed first.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Outbox:
    """What one reader has yet to be sent. The match never waits for it: a reader too far behind is dropped."""

    def __init__(self, socket: WebSocket, seats: tuple[int, ...]) -> None:
        self._socket = socket
        self._write = frame_writer(socket.scope)
        self._keys = keys_of(socket)
        self._seats = seats
        self._backlog: deque[Snapshot | None] = deque()
        self._catching_up: asyncio.Task[None] | None = None
        self.ended: asyncio.Future[Refused | None] = asyncio.Future()
        """Done with a refusal, or with `None` once the reader's keys open other seats than before."""

    def put(self, news: Snapshot | Refused | None) -> None:
        """`None` is the answer to a ping."""
        if self.ended.done():
            return
        if isinstance(news, Refused):
            self._end(news)
        elif len(self._backlog) >= _BACKLOG:
            self._end(ServerRefused("too_slow"))
        elif self._backlog or news is None or not self._write(self._encode(news).frame):
            self._backlog.append(news)
            if len(self._backlog) == 1:
                self._catching_up = asyncio.create_task(self._catch_up())

    def close(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()

    def _end(self, refusal: Refused | None) -> None:
        if not self.ended.done():
            self.ended.set_result(refusal)

    def _encode(self, snapshot: Snapshot) -> EncodedView:
        reader = _SPECTATOR
        if self._keys:
            try:
                reader = snapshot.match.reader(self._keys)
            except Refused as refusal:
                self._end(refusal)
            if reader.seats != self._seats:
                self._end(None)
        return encoded_view(snapshot, reader)

    async def _catch_up(self) -> None:
        while self._backlog:
            news = self._backlog[0]
            with suppress(*_GONE):
                await self._socket.send_text(_PONG if news is None else self._encode(news).json.decode())
            self._backlog.popleft()


async def _listen(socket: WebSocket, outbox: Outbox, visit: Visit) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        rates_of(socket).requests.spend(socket.scope)
        if (text := message.get("text")) == "ping":
            outbox.put(None)
        elif text in ("visible", "hidden"):
            await services_of(socket).presence.look(visit, text == "visible")


async def _converse(socket: WebSocket, outbox: Outbox, visit: Visit) -> bool:
    """Until the socket closes, or the reader's seats change, which gives `True`."""
    listening = asyncio.create_task(_listen(socket, outbox, visit))
    try:
        await asyncio.wait((listening, outbox.ended), return_when=asyncio.FIRST_COMPLETED)
        if listening.done():
            listening.result()
            return False
        if refusal := outbox.ended.result():
            raise refusal
        return True
    finally:
        listening.cancel()
        outbox.close()


async def _follow(socket: WebSocket, game_id: str) -> None:
    services, is_open, is_looking = services_of(socket), True, True
    cache = services.cache
    rates_of(socket).requests.spend(socket.scope)
    with rates_of(socket).socket(socket.scope):
        while is_open:  # Once more when a seat is freed or restored, so as to be present at the right seats.
            seats = (await cache.read(game_id)).match.reader(keys_of(socket)).seats
            outbox = Outbox(socket, seats)
            async with services.presence.present(game_id, seats, is_looking) as visit:
                with cache.watch(await cache.read(game_id), outbox.put):
                    is_open, is_looking = await _converse(socket, outbox, visit), visit.is_looking
    await cache.refresh(game_id)


@router.websocket("/games/{id}/live")
async def follow_game(socket: WebSocket, id: str) -> None:
    """Refusals come after the handshake, as close codes, since a page can't read those of a failed one."""
    await socket.accept(_PROTOCOL if _PROTOCOL in socket.scope["subprotocols"] else None)
    try:
        await _follow(socket, id)
    except Refused as refusal:
        with suppress(*_GONE):
            await asyncio.wait_for(socket.close(4000 + STATUSES[refusal.code], refusal.code), _CLOSE_SECONDS)
