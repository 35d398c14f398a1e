"""Finished games: their records and replays."""

import asyncio
from typing import Any

from fastapi import Request, Response

from harmonies.files import read_record
from harmonies.server import openings
from harmonies.server.answers import answer
from harmonies.server.errors import Refused
from harmonies.server.keys import new_id
from harmonies.server.present.tables import show_record, show_replay, show_replay_step
from harmonies.server.routes.context import FILE_BODY, api_router, finished_table, services_of
from harmonies.server.schemas.games import GameId, Replay
from harmonies.server.schemas.scene import Scene

router = api_router()


@router.get("/games/{id}/record", response_model=dict[str, Any])
async def download_record(request: Request, id: str) -> Response:
    return answer(show_record(await finished_table(request, id)))


@router.post("/records", response_model=GameId, status_code=201, openapi_extra=FILE_BODY)
async def import_record(request: Request) -> Response:
    """Store a record file, finished or not, as a game that can be replayed and reviewed."""
    services = services_of(request)
    services.rates.games.spend(request.scope)
    game, game_id = await asyncio.to_thread(read_record, await request.body()), new_id()
    await services.hall.create(game_id, openings.imported(game, services.limits.name_length))
    return answer(GameId(id=game_id), 201)


@router.get("/games/{id}/replay", response_model=Replay)
async def replay(request: Request, id: str) -> Response:
    return answer(show_replay(await finished_table(request, id)))


@router.get("/games/{id}/replay/{step}", response_model=Scene)
async def replay_step(request: Request, id: str, step: int) -> Response:
    """The position after the first `step` actions."""
    table = await finished_table(request, id)
    if not 0 <= step <= len(table.game.actions):
        raise Refused("no_such_step", step=step)
    return answer(show_replay_step(table, step))
