"""Finding a card's habitat on a board."""

from collections.abc import Iterable
from functools import cache
from operator import getitem

from harmonies.engine.board import Board
from harmonies.engine.cards import CARDS
from harmonies.engine.hexes import SIDES, rotate
from harmonies.engine.tokens import EXAMPLE, LANDSCAPE, TERRAIN

Site = tuple[tuple[int, str], ...]
"""A habitat laid on a board: its cells with the terrain that each needs, the cube's cell first."""


@cache
def _sites(side: str, card: str) -> tuple[tuple[Site, ...], ...]:
    """For each cell, the rotations of the habitat that fit on the board with the cube there."""
    layout = SIDES[side]
    turned = [[(rotate((q, r), turn), terrain) for q, r, terrain in CARDS[card].habitat] for turn in range(6)]
    return tuple(
        tuple(
            tuple((layout.at[q + dq, r + dr], terrain) for (dq, dr), terrain in shape)
            for shape in turned
            if all((q + dq, r + dr) in layout.at for (dq, dr), _ in shape)
        )
        for q, r in layout.axial
    )


def habitat_at(board: Board, card: str, cell: int) -> list[int] | None:
    """The cells of a standing habitat whose cube would go on `cell`, that one first."""
    stacks = board.stacks
    for site in _sites(board.side, card)[cell]:
        for spot, terrain in site:
            if TERRAIN[stacks[spot]] != terrain:
                break
        else:
            return [spot for spot, _ in site]
    return None


# Listing every cube that fits is most of the cost of listing legal actions, so it is done on bits. A picture is a
# number with one bit for each pair of a terrain and a cell; a site stands when the board's picture has all its bits.
_LANE = max(len(layout.cells) for layout in SIDES.values())
_FIRST_BIT = {terrain: number * _LANE for number, terrain in enumerate(EXAMPLE)}
_BITS = [{stack: 1 << _FIRST_BIT[terrain] + cell for stack, terrain in TERRAIN.items()} for cell in range(_LANE)]


@cache
def _site_pictures(side: str, card: str) -> tuple[int, list[list[int]]]:
    """The first bit of the terrain that receives the cube, and the pictures of each cell's sites."""
    pictures = [
        [sum(1 << _FIRST_BIT[terrain] + spot for spot, terrain in site) for site in sites]
        for sites in _sites(side, card)
    ]
    return _FIRST_BIT[CARDS[card].habitat[0][2]], pictures


def cube_cells(board: Board, cards: Iterable[str]) -> list[tuple[str, int]]:
    """Each card with each cell that can receive one of its cubes now."""
    picture = sum(map(getitem, _BITS, board.stacks))
    found = []
    for card in cards:
        first_bit, sites = _site_pictures(board.side, card)
        homes = (picture >> first_bit) % (1 << _LANE)
        while homes:
            cell = (homes & -homes).bit_length() - 1
            homes &= homes - 1
            for site in () if board.cubes[cell] else sites[cell]:
                if picture & site == site:
                    found.append((card, cell))
                    break
    return found


def fits_but_for_height(board: Board, card: str, cell: int) -> bool:
    """Whether the right landscapes stand here, whatever their heights: the commonest near miss."""
    return any(
        all(LANDSCAPE[board.stacks[spot]] == terrain.rstrip("123") for spot, terrain in site)
        for site in _sites(board.side, card)[cell]
    )
