"""A game's review: what each turn gave away, judged only on what its player could know then."""

from collections.abc import Callable, Sequence

from typing_extensions import TypedDict

from harmonies.bots.coach import Advice, compare
from harmonies.engine.game import Game

__all__ = ["Review", "SeatReview", "TurnReview", "review_game"]

_COSTLIEST = 3


class TurnReview(TypedDict):
    turn: int
    """From 1, counting every seat's turns."""
    seat: int
    step: int
    """The index, in the record's actions, of the turn's first."""
    played: Advice
    best: Advice
    loss: float
    """Points of expected final score; never negative."""


class SeatReview(TypedDict):
    total_loss: float
    mean_loss: float
    costliest: list[int]


class Review(TypedDict):
    turns: list[TurnReview]
    seats: list[SeatReview]
    costliest: list[int]
    """The numbers of up to three turns, the costliest first. A turn that lost nothing is never one of them."""


def _costliest(turns: Sequence[TurnReview]) -> list[int]:
    return [turn["turn"] for turn in sorted(turns, key=lambda turn: -turn["loss"])[:_COSTLIEST] if turn["loss"]]


def _summary(turns: Sequence[TurnReview]) -> SeatReview:
    total = sum((turn["loss"] for turn in turns), 0.0)
    mean = total / max(len(turns), 1)
    return SeatReview(total_loss=round(total, 1), mean_loss=round(mean, 2), costliest=_costliest(turns))


def review_game(game: Game, progress: Callable[[int, int], None] | None = None) -> Review:
    """Review every finished turn. `progress` is told the turns done and their number, at first and after each."""
    actions = game.actions
    ends = [step for step, action in enumerate(actions, 1) if action.ends_turn]
    turns: list[TurnReview] = []
    if progress:
        progress(0, len(ends))
    for start, end in zip([0, *ends], ends, strict=False):
        seat = len(turns) % game.players
        played, best = compare(game.view(seat, start), actions[start:end])
        loss = round(max(best["expected_score"] - played["expected_score"], 0.0), 1)
        turns.append(TurnReview(turn=len(turns) + 1, seat=seat, step=start, played=played, best=best, loss=loss))
        if progress:
            progress(len(turns), len(ends))
    seats = [_summary(turns[seat :: game.players]) for seat in range(game.players)]
    return Review(turns=turns, seats=seats, costliest=_costliest(turns))
