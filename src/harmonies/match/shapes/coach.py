"""Hints, reviews and the daily deal."""

from typing import Literal

from typing_extensions import TypedDict

from harmonies.bots import coach
from harmonies.bots.review import SeatReview
from harmonies.match.shapes.scene import Board, Scene


class Advice(coach.Advice):
    """A way to finish a turn, with the pile that it uses and the board that it leaves."""

    board: Board
    pile: int


class Hint(TypedDict):
    version: int
    advice: list[Advice]


class PositionAdvice(TypedDict):
    scene: Scene
    advice: list[Advice]


class TurnReview(TypedDict):
    """`turn` counts every seat's turns from 1, and `step` is the index of its first action."""

    turn: int
    seat: int
    step: int
    played: Advice
    best: Advice
    loss: float


class Review(TypedDict):
    """`costliest` holds the numbers of up to three turns, the costliest first."""

    turns: list[TurnReview]
    seats: list[SeatReview]
    costliest: list[int]


class ReviewState(TypedDict):
    """`done` and `total` count turns."""

    status: Literal["none", "queued", "running", "done"]
    done: int
    total: int
    review: Review | None


class SoloResult(TypedDict):
    total: int
    suns: int


class Daily(TypedDict):
    """`master` is null while it is being worked out: ask again."""

    date: str
    master: SoloResult | None
