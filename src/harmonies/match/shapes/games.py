"""Answers about stored games."""

from typing import Literal

from typing_extensions import TypedDict

from harmonies.match.shapes.scene import Scene, Scoring, Side

Status = Literal["waiting", "playing", "over"]


class Refusal(TypedDict):
    """`code` is stable, and `params` holds what `message` speaks of, so that a page can translate it."""

    code: str
    message: str
    params: dict[str, str | int]


class Seat(TypedDict):
    """`stand_in`: a bot of this `level` plays for the person. `replaceable_in`: seconds until one may, if absent."""

    kind: Literal["human", "bot", "open"]
    name: str | None
    level: str | None
    connected: bool
    stand_in: bool
    replaceable_in: int | None


class GameView(Scene):
    """`seat` is the reader, among `yours`. `seeded` says that the game's creator could know the draws."""

    id: str
    version: int
    status: Status
    seats: list[Seat]
    seat: int | None
    yours: list[int]
    is_host: bool
    seeded: bool
    hints: bool
    absent_after: int
    rematch: str | None
    daily: str | None
    imported: bool


class GameSummary(TypedDict):
    id: str
    status: Status
    side: Side
    scoring: Scoring
    spirits: bool
    seats: list[Seat]
    yours: list[int]
    to_move: int | None
    round: int
    totals: list[int]
    winners: list[int]
    suns: int | None
    daily: str | None
    rematch: str | None
    updated: float


class Summaries(TypedDict):
    games: list[GameSummary]


class GameId(TypedDict):
    id: str


class Created(GameId):
    """`keys` has an entry a seat, in the order of play."""

    keys: list[str | None]


class Joined(TypedDict):
    seat: int
    key: str


class ReplayTurn(TypedDict):
    """The actions from index `step` up to `end`, and every seat's total after them."""

    seat: int
    step: int
    end: int
    totals: list[int]


class Replay(TypedDict):
    seats: list[Seat]
    side: Side
    scoring: Scoring
    spirits: bool
    is_over: bool
    actions: list[str]
    turns: list[ReplayTurn]
