"""Finding a card's habitat on a board."""

from collections.abc import Iterable
from functools import cache

from harmonies.engine.board import Board
from harmonies.engine.cards import CARDS
from harmonies.engine.hexes import SIDES, rotate
from harmonies.engine.tokens import LANDSCAPE, TERRAIN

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


def cube_cells(board: Board, cards: Iterable[str]) -> list[tuple[str, int]]:
    """Each card with each cell that can receive one of its cubes now."""
    terrains = [TERRAIN[stack] for stack in board.stacks]
    found = []
    for card in cards:
        habitat = CARDS[card].habitat
        home = habitat[0][2]
        if home in terrains and habitat[1][2] in terrains:
            found += [
                (card, cell)
                for cell, terrain in enumerate(terrains)
                if terrain == home and not board.cubes[cell] and habitat_at(board, card, cell)
            ]
    return found


def fits_but_for_height(board: Board, card: str, cell: int) -> bool:
    """Whether the right landscapes stand here, whatever their heights: the commonest near miss."""
    return any(
        all(LANDSCAPE[board.stacks[spot]] == terrain.rstrip("123") for spot, terrain in site)
        for site in _sites(board.side, card)[cell]
    )
