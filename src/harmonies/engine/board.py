"""One player's landscape and cards."""

from typing import NamedTuple

from harmonies.engine.cards import CARDS
from harmonies.engine.hexes import SIDES
from harmonies.engine.tokens import BASES, Stack


class Board(NamedTuple):
    """Immutable. `stacks` and `cubes` run parallel to `cells`."""

    side: str
    stacks: tuple[Stack, ...]
    cubes: tuple[str | None, ...]
    """The card whose cube stands on each cell."""
    cards: tuple[tuple[str, int], ...]
    """Each card taken, the spirit included, with the number of its cubes placed."""

    @property
    def cells(self) -> tuple[str, ...]:
        return SIDES[self.side].cells

    @property
    def empty_cells(self) -> int:
        return self.stacks.count(())

    @property
    def unfinished(self) -> list[str]:
        """The cards that still have cubes, and so count toward the limit of four."""
        return [card for card, placed in self.cards if placed < CARDS[card].cubes]

    @property
    def spirit(self) -> str | None:
        return next((card for card, _ in self.cards if CARDS[card].spirit), None)

    @property
    def animal_cubes(self) -> int:
        """The tie-break: cubes placed, without the spirit's."""
        return sum(placed for card, placed in self.cards if not CARDS[card].spirit)


def empty_board(side: str) -> Board:
    size = len(SIDES[side].cells)
    return Board(side, ((),) * size, (None,) * size, ())


def open_cells(board: Board, color: str) -> list[int]:
    """Where a token of this colour may go."""
    bases, cubes = BASES[color], board.cubes
    return [cell for cell, stack in enumerate(board.stacks) if stack in bases and not cubes[cell]]


def with_token(board: Board, color: str, cell: int) -> Board:
    stacks = list(board.stacks)
    stacks[cell] += (color,)
    return Board(board.side, tuple(stacks), board.cubes, board.cards)


def with_card(board: Board, card: str) -> Board:
    return Board(board.side, board.stacks, board.cubes, (*board.cards, (card, 0)))


def with_cube(board: Board, card: str, cell: int) -> Board:
    cubes = list(board.cubes)
    cubes[cell] = card
    cards = tuple((held, placed + (held == card)) for held, placed in board.cards)
    return Board(board.side, board.stacks, tuple(cubes), cards)
