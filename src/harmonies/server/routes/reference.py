"""What needs no stored game: the server's state, the catalog, the score pad and the tutorial."""

import asyncio

from fastapi import Request, Response

from harmonies import files
from harmonies.engine.board_file import read_board
from harmonies.engine.tutorial import tutorial_game
from harmonies.server.answers import answer
from harmonies.server.history import finished_turns, turns_until
from harmonies.server.present.catalog import show_catalog
from harmonies.server.present.pad import show_board_file, show_pad
from harmonies.server.present.scenes import show_scene
from harmonies.server.routes.context import FILE_BODY, api_router, services_of
from harmonies.server.schemas.catalog import Catalog
from harmonies.server.schemas.games import Health, Info
from harmonies.server.schemas.pad import BoardFile, PadResult
from harmonies.server.schemas.requests import PadBoards, TutorialActions
from harmonies.server.schemas.scene import Scene

router = api_router()


@router.get("/health", response_model=Health)
async def health(request: Request) -> Response:
    """200 when games can be served."""
    await services_of(request).database.check()
    return answer(Health(status="ok"))


@router.get("/info", response_model=Info)
async def info(request: Request) -> Response:
    services = services_of(request)
    return answer(Info(share_url=services.share_url, limits={"name_length": services.limits.name_length}))


@router.get("/catalog", response_model=Catalog)
async def catalog() -> Response:
    return answer(show_catalog())


@router.post("/score", response_model=PadResult)
async def score_boards(pad: PadBoards) -> Response:
    return answer(show_pad([read_board(board) for board in pad.boards]))


@router.post("/board-files", response_model=BoardFile, openapi_extra=FILE_BODY)
async def clean_board_file(request: Request) -> Response:
    """A board file as someone typed and saved it, in its clean form."""
    file = await asyncio.to_thread(files.read_board, await request.body())
    return answer(show_board_file(file, services_of(request).limits.name_length))


@router.post("/tutorial", response_model=Scene)
async def tutorial(played: TutorialActions) -> Response:
    """The tutorial's game after these actions, as the learner in seat 0 sees it."""
    game = tutorial_game()
    for action in played.actions:
        game.play(action)
    turns = turns_until(game, finished_turns(game), len(game.actions))
    return answer(show_scene(game.view(0), turns, may_act=True))
