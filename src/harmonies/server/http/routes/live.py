"""The WebSocket that pushes a match's view at each change."""

import asyncio
import time
from contextlib import suppress

import orjson
from fastapi import WebSocket, WebSocketDisconnect

from harmonies.match.absence import Snapshot
from harmonies.match.errors import Refused
from harmonies.match.views.games import show_game
from harmonies.server.errors import ServerRefused
from harmonies.server.http.routes.context import api_router, keys_of, rates_of, services_of
from harmonies.server.http.statuses import STATUSES

router = api_router()

_PROTOCOL = "harmonies"
_BACKLOG = 200
_CLOSE_SECONDS = 5
# Sending on a socket that has just closed raises any of these, depending on who noticed first.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Outbox:
    """What one reader has yet to be sent. The match never waits for it: a reader too far behind is dropped."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[Snapshot | None] = asyncio.Queue(_BACKLOG)
        self._refusal: asyncio.Future[Refused] = asyncio.Future()

    def put(self, news: Snapshot | Refused | None) -> None:
        """`None` is the answer to a ping."""
        if self._refusal.done():
            return
        if isinstance(news, Refused):
            self._refusal.set_result(news)
        elif self._queue.full():
            self._refusal.set_result(ServerRefused("too_slow"))
        else:
            self._queue.put_nowait(news)

    async def deliver(self, socket: WebSocket, keys: list[str], seats: tuple[int, ...]) -> None:
        """Returns once the keys open other seats than these."""
        now_seats = seats
        while now_seats == seats:
            snapshot = await self._queue.get()
            message: object = {"pong": True}
            if snapshot is not None:
                reader = snapshot.match.reader(keys)
                message, now_seats = show_game(snapshot, reader, time.time()), reader.seats
            with suppress(*_GONE):
                await socket.send_text(orjson.dumps(message).decode())

    async def raise_refusal(self) -> None:
        raise await self._refusal


async def _answer_pings(socket: WebSocket, outbox: Outbox) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        rates_of(socket).requests.spend(socket.scope)
        if message.get("text") == "ping":
            outbox.put(None)


async def _converse(socket: WebSocket, outbox: Outbox, seats: tuple[int, ...]) -> bool:
    """Until the socket closes, or the reader's seats change, which gives `True`."""
    delivering = asyncio.create_task(outbox.deliver(socket, keys_of(socket), seats))
    tasks = [delivering, *map(asyncio.create_task, (_answer_pings(socket, outbox), outbox.raise_refusal()))]
    try:
        await next(asyncio.as_completed(tasks))
        return delivering.done()
    finally:
        for task in tasks:
            task.cancel()


async def _follow(socket: WebSocket, game_id: str) -> None:
    services, is_open = services_of(socket), True
    cache = services.cache
    rates_of(socket).requests.spend(socket.scope)
    with rates_of(socket).socket(socket.scope):
        while is_open:  # Once more when a seat is freed or restored, so as to be present at the right seats.
            seats, outbox = (await cache.read(game_id)).match.reader(keys_of(socket)).seats, Outbox()
            async with services.presence.present(game_id, seats):
                with cache.watch(await cache.read(game_id), outbox.put):
                    is_open = await _converse(socket, outbox, seats)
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
