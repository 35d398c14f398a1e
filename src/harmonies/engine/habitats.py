"""Finding a card's habitat on a board."""

from collections.abc import Iterable
from functools import cache
from operator import getitem
from typing import NamedTuple

from harmonies.engine.board import Board
from harmonies.engine.cards import Card
from harmonies.engine.hexes import Layout
from harmonies.engine.ruleset import Ruleset
from harmonies.engine.tokens import EXAMPLE, LANDSCAPE, TERRAIN, Stack

Site = tuple[tuple[int, str], ...]
"""A habitat laid on a board: its cells with the terrain that each needs, the cube's cell first."""


@cache
def _sites(layout: Layout, card: Card) -> tuple[tuple[Site, ...], ...]:
    """For each cell, the shapes of the habitat that fit on the board with the cube there."""
    return tuple(
        tuple(
            tuple((layout.at[q + dq, r + dr], terrain) for dq, dr, terrain in shape)
            for shape in card.shapes
            if all((q + dq, r + dr) in layout.at for dq, dr, _ in shape)
        )
        for q, r in layout.axial
    )


def habitat_at(board: Board, ruleset: Ruleset, card: str, cell: int) -> list[int] | None:
    """The cells of a standing habitat whose cube would go on `cell`, that one first."""
    stacks = board.stacks
    for site in _sites(ruleset.layout, ruleset.cards[card])[cell]:
        for spot, terrain in site:
            if TERRAIN[stacks[spot]] != terrain:
                break
        else:
            return [spot for spot, _ in site]
    return None


# Listing every cube that fits is most of the cost of listing legal actions, so it is done on bits. A board's bitmap has
# a bit for each pair of a terrain and a cell. A site stands when the board's bitmap has all the bits of the site's.


def _bit(layout: Layout, terrain: str, cell: int) -> int:
    return 1 << list(EXAMPLE).index(terrain) * len(layout.cells) + cell


def _bitmap(layout: Layout, site: Site) -> int:
    return sum(_bit(layout, terrain, cell) for cell, terrain in site)


@cache
def _stack_bits(layout: Layout) -> list[dict[Stack, int]]:
    return [{stack: _bit(layout, TERRAIN[stack], cell) for stack in TERRAIN} for cell in range(len(layout.cells))]


@cache
def _site_bitmaps(layout: Layout, card: Card) -> tuple[int, dict[int, tuple[int, list[int]]]]:
    """All the bits that could receive the card's cube, and for each of them its cell and the bitmaps of its sites."""
    homes = {
        _bit(layout, card.home, cell): (cell, [_bitmap(layout, site) for site in sites])
        for cell, sites in enumerate(_sites(layout, card))
    }
    return sum(homes), homes


def cube_cells(board: Board, ruleset: Ruleset, cards: Iterable[str]) -> list[tuple[str, int]]:
    """Each card with each cell that can receive one of its cubes now."""
    bitmap = sum(map(getitem, _stack_bits(ruleset.layout), board.stacks))
    found = []
    for card in cards:
        home_bits, homes = _site_bitmaps(ruleset.layout, ruleset.cards[card])
        candidates = bitmap & home_bits
        while candidates:
            lowest = candidates & -candidates
            candidates ^= lowest
            cell, sites = homes[lowest]
            for site in () if board.cubes[cell] else sites:
                if bitmap & site == site:
                    found.append((card, cell))
                    break
    return found


def fits_but_for_height(board: Board, ruleset: Ruleset, card: str, cell: int) -> bool:
    """Whether the right landscapes stand here, whatever their heights: the commonest near miss."""
    return any(
        all(LANDSCAPE[board.stacks[spot]] == terrain.rstrip("123") for spot, terrain in site)
        for site in _sites(ruleset.layout, ruleset.cards[card])[cell]
    )


class Need(NamedTuple):
    """One cell of a habitat that is being built."""

    cell: int
    terrain: str
    missing: Stack
    """The tokens still to be put there, from the bottom up."""


@cache
def _tokens_to(stack: Stack, terrain: str) -> Stack | None:
    """The fewest tokens that make a stack into this terrain, if any do."""
    goals = [goal for goal, made in TERRAIN.items() if made == terrain and goal[: len(stack)] == stack]
    return goals[0][len(stack) :] if goals else None


def _needs(board: Board, site: Site) -> list[Need] | None:
    needs: list[Need] = []
    for cell, terrain in site:
        missing = _tokens_to(board.stacks[cell], terrain)
        if missing is None or (board.cubes[cell] and (missing or not needs)):
            return None
        needs.append(Need(cell, terrain, missing))
    return needs


def nearest_habitat(board: Board, ruleset: Ruleset, card: str) -> list[Need] | None:
    """Where the fewest more tokens would let a cube be placed, the cube's cell first. `None` if nowhere is left."""
    possible = (_needs(board, site) for sites in _sites(ruleset.layout, ruleset.cards[card]) for site in sites)
    return min(filter(None, possible), key=lambda needs: sum(len(need.missing) for need in needs), default=None)
