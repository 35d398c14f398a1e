"""Turning turn notices on and off."""

from typing import Annotated, Literal

from fastapi import Request, Response
from pydantic import BaseModel, Field

from harmonies.match import commands
from harmonies.server.http.answers import answer
from harmonies.server.http.routes.context import api_router, keys_of, read_match, services_of
from harmonies.server.http.shapes import NoticesState, PushKey
from harmonies.server.store.notices import Subscription

router = api_router()

Endpoint = Annotated[str, Field(max_length=2000, pattern="^[!-~]+$")]
Base64 = Annotated[str, Field(max_length=100, pattern="^[A-Za-z0-9_=-]+$")]


class PushKeys(BaseModel):
    p256dh: Base64
    auth: Base64


class PushSubscription(BaseModel):
    """As the browser's `PushSubscription.toJSON()` gives it."""

    endpoint: Endpoint
    keys: PushKeys


class NoticesOn(BaseModel):
    subscription: PushSubscription
    language: Literal["en", "ko"] = "en"


class NoticesOff(BaseModel):
    endpoint: Endpoint


async def _key_hashes(request: Request, game_id: str) -> list[str]:
    match = await read_match(request, game_id)
    seats = [match.seats[number] for number in commands.players(match, keys_of(request))]
    return [seat.key_hashes[0] for seat in seats]


@router.get("/push", response_model=PushKey)
async def push_key(request: Request) -> Response:
    """The key that a browser subscribes with."""
    return answer(PushKey(key=await services_of(request).notices.public_key()))


@router.post("/games/{id}/notices", response_model=NoticesState)
async def turn_notices_on(request: Request, id: str, wanted: NoticesOn) -> Response:
    """Tell this browser whenever one of the asker's seats is to move in this game."""
    given = wanted.subscription
    subscription = Subscription(given.endpoint, given.keys.p256dh, given.keys.auth, wanted.language)
    await services_of(request).notices.subscribe(id, await _key_hashes(request, id), subscription)
    return answer(NoticesState(on=True))


@router.delete("/games/{id}/notices", response_model=NoticesState)
async def turn_notices_off(request: Request, id: str, unwanted: NoticesOff) -> Response:
    await services_of(request).notices.unsubscribe(id, await _key_hashes(request, id), unwanted.endpoint)
    return answer(NoticesState(on=False))
