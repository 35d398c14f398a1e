"""One player's landscape and cards."""

from functools import cached_property
from typing import NamedTuple

from harmonies.engine.ruleset import SETS, Ruleset, make_ruleset
from harmonies.engine.tables import DEFAULT_SCORING
from harmonies.engine.tokens import BASES, Stack

Cubes = tuple[str | None, ...]
"""The card whose cube stands on each cell."""
HeldCards = tuple[tuple[str, int], ...]
"""Each card taken, the spirit included, with the number of its cubes placed."""


class _Contents(NamedTuple):
    side: str
    stacks: tuple[Stack, ...]
    cubes: Cubes
    cards: HeldCards


class Board(_Contents):
    """Immutable. `stacks` and `cubes` run parallel to `cells`."""

    @cached_property
    def _ruleset(self) -> Ruleset:
        """`make_board` sets this to the game's. A board that a program builds by hand may hold cards of any set."""
        return make_ruleset(self.side, DEFAULT_SCORING, SETS)

    @property
    def cells(self) -> tuple[str, ...]:
        return self._ruleset.layout.cells

    @property
    def empty_cells(self) -> int:
        return self.stacks.count(())

    @property
    def unfinished(self) -> list[str]:
        """The cards that still have cubes, and so count toward the limit of four."""
        cards = self._ruleset.cards
        return [card for card, placed in self.cards if placed < cards[card].cubes]

    @property
    def spirit(self) -> str | None:
        return next((card for card, _ in self.cards if card in self._ruleset.spirits), None)

    @property
    def animal_cubes(self) -> int:
        """The tie-break: cubes placed, without the spirit's."""
        return sum(placed for card, placed in self.cards if card not in self._ruleset.spirits)


def make_board(ruleset: Ruleset, stacks: tuple[Stack, ...], cubes: Cubes, cards: HeldCards) -> Board:
    board = tuple.__new__(Board, (ruleset.side, stacks, cubes, cards))
    board._ruleset = ruleset
    return board


def empty_board(ruleset: Ruleset) -> Board:
    size = len(ruleset.layout.cells)
    return make_board(ruleset, ((),) * size, (None,) * size, ())


def open_cells(board: Board, color: str) -> list[int]:
    """Where a token of this colour may go."""
    bases, cubes = BASES[color], board.cubes
    return [cell for cell, stack in enumerate(board.stacks) if stack in bases and not cubes[cell]]


def with_token(board: Board, color: str, cell: int) -> Board:
    stacks = list(board.stacks)
    stacks[cell] += (color,)
    return make_board(board._ruleset, tuple(stacks), board.cubes, board.cards)


def with_card(board: Board, card: str) -> Board:
    return make_board(board._ruleset, board.stacks, board.cubes, (*board.cards, (card, 0)))


def with_cube(board: Board, card: str, cell: int) -> Board:
    cubes = list(board.cubes)
    cubes[cell] = card
    cards = tuple([(held, placed + (held == card)) for held, placed in board.cards])
    return make_board(board._ruleset, board.stacks, tuple(cubes), cards)
