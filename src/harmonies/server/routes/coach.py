"""Hints, reviews and the daily deal."""

from datetime import date

from fastapi import Request, Response

from harmonies.server import decisions
from harmonies.server.answers import answer
from harmonies.server.daily import daily_game
from harmonies.server.errors import Refused
from harmonies.server.jobs import DAILY, REVIEW
from harmonies.server.present.advice import show_advice, show_review
from harmonies.server.routes.context import api_router, finished_table, keys_of, services_of
from harmonies.server.schemas.coach import Daily, Hint, ReviewState
from harmonies.server.store.jobs import Job, JobState
from harmonies.server.table import Table

router = api_router()


async def _queued(request: Request, job: Job, total: int) -> JobState:
    """The job's state, once it has been queued if it had not been."""
    services = services_of(request)
    state = await services.jobs.state(job)
    if state.status != "none":
        return state
    services.rates.games.spend(request.scope)
    if not await services.jobs.add(job, total, services.limits.queued_reviews):
        raise Refused("queue_full")
    services.run_jobs()
    return JobState("queued", total=total)


def _review_state(table: Table, state: JobState) -> Response:
    review = state.result and show_review(table.game, state.result)
    return answer(ReviewState(status=state.status, done=state.done, total=len(table.turns), review=review))


@router.get("/games/{id}/hint", response_model=Hint)
async def hint(request: Request, id: str) -> Response:
    """The best ways to finish one's turn, from one's own view."""
    services = services_of(request)
    table, _ = await services.hall.read(id)
    yours = decisions.players(table, keys_of(request))
    if not table.options.hints:
        raise Refused("hints_off")
    decisions.require_turn(table, yours)
    services.rates.hints.spend(request.scope)
    view = table.game.view(table.to_move)
    advice = await services.hints.advise(view)
    return answer(Hint(version=table.version, advice=[show_advice(view, turn) for turn in advice]))


@router.post("/games/{id}/review", response_model=ReviewState)
async def start_review(request: Request, id: str) -> Response:
    """Queue a finished game's review, unless it has one."""
    table = await finished_table(request, id)
    return _review_state(table, await _queued(request, Job(REVIEW, id), len(table.turns)))


@router.get("/games/{id}/review", response_model=ReviewState)
async def poll_review(request: Request, id: str) -> Response:
    table = await finished_table(request, id)
    return _review_state(table, await services_of(request).jobs.state(Job(REVIEW, id)))


@router.get("/daily/{day}", response_model=Daily)
async def daily(request: Request, day: date) -> Response:
    """What master makes of a day's solo deal."""
    daily_game(day)  # Refuses a day that has no deal.
    state = await _queued(request, Job(DAILY, day.isoformat()), 1)
    return answer(Daily(date=day.isoformat(), master=state.result))
