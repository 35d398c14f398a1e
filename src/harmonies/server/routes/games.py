"""Making, joining and playing games."""

import time

from fastapi import Request, Response

from harmonies.server import decisions, openings
from harmonies.server.absence import Snapshot
from harmonies.server.answers import answer
from harmonies.server.keys import could_be_id, new_id, new_key
from harmonies.server.names import checked_name
from harmonies.server.present.summaries import show_summary
from harmonies.server.present.tables import show_table
from harmonies.server.routes.context import api_router, keys_of, services_of
from harmonies.server.schemas.games import Created, GameId, GameView, Joined, Summaries
from harmonies.server.schemas.requests import BotChoice, Join, KnownGames, Move, NewGame
from harmonies.server.table import rematch_event

router = api_router()


def _view(snapshot: Snapshot, keys: list[str]) -> Response:
    return answer(show_table(snapshot, snapshot.table.seats_of(keys)))


@router.post("/games/{id}/actions", response_model=GameView)
async def act(request: Request, id: str, move: Move) -> Response:
    """Play an action, or `undo`. It is on disk before it is answered."""
    services, keys = services_of(request), keys_of(request)
    snapshot = await services.hall.change(
        id,
        lambda now: decisions.act(now.table, keys, move.version, move.action, services.limits.steps_per_turn),
        version=move.version,
    )
    return _view(snapshot, keys)


@router.get("/games/{id}", response_model=GameView)
async def view_game(request: Request, id: str) -> Response:
    return _view(await services_of(request).hall.read(id), keys_of(request))


@router.post("/games", response_model=Created, status_code=201)
async def create_game(request: Request, wanted: NewGame) -> Response:
    services = services_of(request)
    source = (await services.hall.read(wanted.source.game)).table if wanted.source else None
    opening, keys = openings.new_game(wanted, source, services.limits.name_length)
    services.rates.games.spend(request.scope)
    game_id = new_id()
    await services.hall.create(game_id, opening)
    return answer(Created(id=game_id, keys=keys), 201)


@router.post("/games/{id}/join", response_model=Joined)
async def join_game(request: Request, id: str, guest: Join) -> Response:
    """Sit down at the first open seat."""
    services = services_of(request)
    name, key = checked_name(guest.name, services.limits.name_length), new_key()
    table, _ = await services.hall.change(id, lambda now: decisions.join(now.table, name, key))
    return answer(Joined(seat=table.seats_of([key])[0], key=key))


@router.post("/games/{id}/seats/{seat}/bot", response_model=GameView)
async def give_seat_to_bot(request: Request, id: str, seat: int, choice: BotChoice | None = None) -> Response:
    """An open seat (the host only), one's own, or that of someone who has been absent for long enough."""
    keys, level = keys_of(request), (choice or BotChoice()).level
    hall = services_of(request).hall
    return _view(await hall.change(id, lambda now: decisions.give_to_bot(now, keys, seat, level, time.time())), keys)


@router.delete("/games/{id}/seats/{seat}/bot", response_model=GameView)
async def take_seat_back(request: Request, id: str, seat: int) -> Response:
    services, keys = services_of(request), keys_of(request)
    limit = services.limits.steps_per_turn
    return _view(await services.hall.change(id, lambda now: decisions.take_back(now.table, keys, seat, limit)), keys)


@router.post("/games/{id}/rematch", response_model=GameId)
async def rematch(request: Request, id: str) -> Response:
    """The table's next game, made by the first player who asks. The same keys work in it."""
    services = services_of(request)
    table, _ = await services.hall.read(id)
    asking = decisions.players(table, keys_of(request))
    decisions.require_over(table)
    if table.rematch is None:
        services.rates.games.spend(request.scope)
        next_id = new_id()
        table, _ = await services.hall.change(
            id,
            lambda now: [] if now.table.rematch else [rematch_event(next_id)],
            new_game=(next_id, openings.rematch(table, asking)),
        )
    return answer({"id": table.rematch})


@router.post("/summaries", response_model=Summaries)
async def summarise_games(request: Request, known: KnownGames) -> Response:
    """A line for each of the games that a browser remembers. Unknown games and keys are left out."""
    keys = {game.id: game.keys for game in known.games if could_be_id(game.id)}
    found = await services_of(request).games.digests(list(keys))
    return answer(Summaries(games=[show_summary(*found[id], keys[id]) for id in keys if id in found]))
