"""Hints, reviews and the daily deal."""

from typing import Literal

from typing_extensions import TypedDict

from harmonies.server.schemas.scene import Board


class Fact(TypedDict):
    """A reason for a turn. The codes are those of `harmonies.bots.facts.FACTS`."""

    code: str
    params: dict[str, str | int]


class Advice(TypedDict):
    """A way to finish a turn, with the pile that it uses and the board that it leaves."""

    actions: list[str]
    expected_score: float
    facts: list[Fact]
    board: Board
    pile: int


class Hint(TypedDict):
    version: int
    advice: list[Advice]


class TurnReview(TypedDict):
    """`turn` counts every seat's turns from 1, and `step` is the index of its first action."""

    turn: int
    seat: int
    step: int
    played: Advice
    best: Advice
    loss: float


class SeatReview(TypedDict):
    total_loss: float
    mean_loss: float
    costliest: list[int]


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
