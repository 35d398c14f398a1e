"""The WebSocket that pushes a match's view at each change."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket

from harmonies.match.errors import Refused
from harmonies.server.http.outbox import GONE, Audiences, Outbox
from harmonies.server.http.routes.context import api_router, keys_of, rates_of, services_of
from harmonies.server.http.statuses import STATUSES
from harmonies.server.runtime.presence import Visit

router = api_router()

_PROTOCOL = "harmonies"
_CLOSE_SECONDS = 5


async def _listen(socket: WebSocket, outbox: Outbox, visit: Visit) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        rates_of(socket).requests.spend(socket.scope)
        if (text := message.get("text")) == "ping":
            outbox.put_pong()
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
    cache, keys = services.cache, keys_of(socket)
    audiences: Audiences = socket.app.state.audiences
    rates_of(socket).requests.spend(socket.scope)
    with rates_of(socket).socket(socket.scope):
        while is_open:  # Once more when a seat is freed or restored, so as to be present at the right seats.
            seats = (await cache.read(game_id)).match.reader(keys).seats
            outbox = Outbox(socket, keys, seats)
            async with services.presence.present(game_id, seats, is_looking) as visit:
                snapshot = await cache.read(game_id)
                with cache.watch(snapshot, outbox.put) if keys else audiences.join(snapshot, outbox):
                    is_open, is_looking = await _converse(socket, outbox, visit), visit.is_looking
    await cache.refresh(game_id)


@router.websocket("/games/{id}/live")
async def follow_game(socket: WebSocket, id: str) -> None:
    """Refusals come after the handshake, as close codes, since a page can't read those of a failed one."""
    await socket.accept(_PROTOCOL if _PROTOCOL in socket.scope["subprotocols"] else None)
    try:
        await _follow(socket, id)
    except Refused as refusal:
        with suppress(*GONE):
            await asyncio.wait_for(socket.close(4000 + STATUSES[refusal.code], refusal.code), _CLOSE_SECONDS)
