"""Making, joining and playing games."""

import time

from fastapi import Request, Response

from harmonies.match import commands, openings, seating
from harmonies.match.absence import Snapshot
from harmonies.match.events import RematchMade
from harmonies.match.keys import could_be_id, new_id, new_key
from harmonies.match.names import checked_name
from harmonies.match.setup import Setup
from harmonies.match.shapes.games import Created, GameId, GameView, Joined, Summaries
from harmonies.match.views.games import show_game
from harmonies.match.views.summaries import show_summary
from harmonies.server.http.answers import answer
from harmonies.server.http.requests import BotChoice, Join, KnownGames, Move, NewGame
from harmonies.server.http.routes.context import api_router, keys_of, rates_of, read_match, services_of

router = api_router()


def _view(snapshot: Snapshot, keys: list[str]) -> Response:
    return answer(show_game(snapshot, snapshot.match.seats_of(keys), time.time()))


@router.post("/games/{id}/actions", response_model=GameView)
async def act(request: Request, id: str, move: Move) -> Response:
    """Play an action, or `undo`. It is on disk before it is answered."""
    services, keys = services_of(request), keys_of(request)
    snapshot = await services.commits.change(
        id,
        lambda now: commands.act(now.match, keys, move.version, move.action, services.limits.steps_per_turn),
        version=move.version,
    )
    return _view(snapshot, keys)


@router.get("/games/{id}", response_model=GameView)
async def view_game(request: Request, id: str) -> Response:
    return _view(await services_of(request).cache.read(id), keys_of(request))


@router.post("/games", response_model=Created, status_code=201)
async def create_game(request: Request, wanted: NewGame) -> Response:
    services = services_of(request)
    source = await read_match(request, wanted.source.game) if wanted.source else None
    setup = Setup.from_json(wanted.model_dump(mode="json"))
    opening, keys = openings.new_match(setup, source, services.limits.name_length, time.time())
    rates_of(request).games.spend(request.scope)
    game_id = new_id()
    await services.commits.create(game_id, opening)
    return answer(Created(id=game_id, keys=keys), 201)


@router.post("/games/{id}/join", response_model=Joined)
async def join_game(request: Request, id: str, guest: Join) -> Response:
    """Sit down at the first open seat."""
    services = services_of(request)
    name, key = checked_name(guest.name, services.limits.name_length), new_key()
    match, _ = await services.commits.change(id, lambda now: seating.join(now.match, name, key))
    return answer(Joined(seat=match.seats_of([key])[0], key=key))


@router.post("/games/{id}/seats/{seat}/bot", response_model=GameView)
async def give_seat_to_bot(request: Request, id: str, seat: int, choice: BotChoice | None = None) -> Response:
    """An open seat (the host only), one's own, or that of someone who has been absent for long enough."""
    keys, level = keys_of(request), (choice or BotChoice()).level
    commits = services_of(request).commits
    return _view(await commits.change(id, lambda now: seating.give_to_bot(now, keys, seat, level, time.time())), keys)


@router.delete("/games/{id}/seats/{seat}/bot", response_model=GameView)
async def take_seat_back(request: Request, id: str, seat: int) -> Response:
    services, keys = services_of(request), keys_of(request)
    limit = services.limits.steps_per_turn
    return _view(await services.commits.change(id, lambda now: seating.take_back(now.match, keys, seat, limit)), keys)


@router.post("/games/{id}/rematch", response_model=GameId)
async def rematch(request: Request, id: str) -> Response:
    """The match's next game, made by the first player who asks. The same keys work in it."""
    services = services_of(request)
    match = await read_match(request, id)
    asking = commands.players(match, keys_of(request))
    commands.require_over(match)
    if match.rematch is None:
        rates_of(request).games.spend(request.scope)
        next_id = new_id()
        match, _ = await services.commits.change(
            id,
            lambda now: [] if now.match.rematch else [RematchMade(next_id)],
            new_game=(next_id, openings.rematch(match, asking)),
        )
    return answer({"id": match.rematch})


@router.post("/summaries", response_model=Summaries)
async def summarise_games(request: Request, known: KnownGames) -> Response:
    """A line for each of the games that a browser remembers. Unknown games and keys are left out."""
    keys = {game.id: game.keys for game in known.games if could_be_id(game.id)}
    found = await services_of(request).games.digests(list(keys))
    return answer(Summaries(games=[show_summary(*found[id], keys[id], time.time()) for id in keys if id in found]))
