"""Who won, and a solo player's suns."""

from collections.abc import Sequence
from typing import NamedTuple

from harmonies.engine.board import Board
from harmonies.engine.ruleset import Ruleset
from harmonies.engine.scoring import score
from harmonies.engine.scoring_tables import SPIRIT_SUNS, SUN_THRESHOLDS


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


def outcome(boards: Sequence[Board], ruleset: Ruleset) -> Outcome:
    ranks = [(score(board, ruleset).total, board.animal_cubes) for board in boards]
    best = max(ranks)
    return Outcome(
        winners=[seat for seat, rank in enumerate(ranks) if rank == best],
        tie_break=sum(total == best[0] for total, _ in ranks) > 1,
    )


def suns(board: Board, ruleset: Ruleset) -> Suns:
    total = score(board, ruleset).total
    rule = ruleset.cards[board.spirit].spirit if board.spirit else None
    return Suns(
        points=sum(total >= threshold for threshold in SUN_THRESHOLDS),
        side=ruleset.layout.suns,
        spirit=SPIRIT_SUNS[rule.by if rule else "none"],
    )
