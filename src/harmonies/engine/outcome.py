"""Who won, and a solo player's suns."""

from collections.abc import Sequence
from typing import NamedTuple

from harmonies.engine.board import Board
from harmonies.engine.cards import CARDS
from harmonies.engine.hexes import SIDES
from harmonies.engine.scoring import score
from harmonies.engine.tables import SPIRIT_SUNS, SUN_THRESHOLDS


class Outcome(NamedTuple):
    winners: list[int]
    tie_break: bool
    """Whether several had the best total, so that cubes were counted."""


class Suns(NamedTuple):
    """A solo result, by where each sun comes from."""

    points: int
    side: int
    spirit: int

    @property
    def total(self) -> int:
        return sum(self)


def outcome(boards: Sequence[Board], scoring: str) -> Outcome:
    ranks = [(score(board, scoring).total, board.animal_cubes) for board in boards]
    best = max(ranks)
    return Outcome(
        winners=[seat for seat, rank in enumerate(ranks) if rank == best],
        tie_break=sum(total == best[0] for total, _ in ranks) > 1,
    )


def suns(board: Board, scoring: str) -> Suns:
    total = score(board, scoring).total
    rule = CARDS[board.spirit].spirit if board.spirit else None
    return Suns(
        points=sum(total >= threshold for threshold in SUN_THRESHOLDS),
        side=SIDES[board.side].suns,
        spirit=SPIRIT_SUNS[rule.by if rule else "none"],
    )
