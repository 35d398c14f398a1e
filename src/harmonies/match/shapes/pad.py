"""The score pad's answers."""

from typing import NotRequired

from typing_extensions import TypedDict

from harmonies.match.shapes.scene import Board, Color, Score, Scoring, Side, Suns


class OtherTable(TypedDict):
    scoring: Scoring
    scores: list[Score]
    winners: list[int]


class PadResult(TypedDict):
    """`suns` is given for a single board. `other` is the result under the other scoring table."""

    boards: list[Board]
    scores: list[Score]
    winners: list[int]
    tie_break: bool
    suns: Suns | None
    other: OtherTable


class BoardFile(TypedDict):
    side: Side
    scoring: Scoring
    name: str | None
    cells: dict[str, list[Color]]
    cards: dict[str, int]
    cubes: NotRequired[dict[str, str]]


class PadFile(TypedDict):
    boards: list[BoardFile]
