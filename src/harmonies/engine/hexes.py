"""Board shapes: flat-topped hexes in columns, with every second column half a cell lower."""

from collections.abc import Iterable
from string import ascii_lowercase
from typing import Literal

Offset = tuple[int, int]

_DIRECTIONS: tuple[Offset, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def rotate(offset: Offset, sixths: int) -> Offset:
    """Turn an axial offset clockwise about the origin."""
    q, r = offset
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return q, r


def mirror(offset: Offset) -> Offset:
    """Swap left and right of the origin's column."""
    q, r = offset
    return -q, q + r


class Layout:
    """One side of the board. Inside the engine a cell is its index in `cells`, column by column."""

    def __init__(self, columns: Iterable[int], water: Literal["river", "islands"], suns: int) -> None:
        spots = [(column, row) for column, height in enumerate(columns) for row in range(height)]
        self.water = water
        self.suns = suns
        self.cells = tuple(f"{ascii_lowercase[column]}{row + 1}" for column, row in spots)
        self.index = {name: cell for cell, name in enumerate(self.cells)}
        self.axial = tuple((column, row - column // 2) for column, row in spots)
        self.at = {offset: cell for cell, offset in enumerate(self.axial)}
        self.neighbours = tuple(
            tuple(self.at[q + dq, r + dr] for dq, dr in _DIRECTIONS if (q + dq, r + dr) in self.at)
            for q, r in self.axial
        )

    def names(self, cells: Iterable[int]) -> tuple[str, ...]:
        return tuple([self.cells[cell] for cell in cells])

    def groups(self, cells: Iterable[int]) -> list[list[int]]:
        """Split cells into connected groups."""
        left = set(cells)
        groups = []
        while left:
            group = [min(left)]
            left.remove(group[0])
            for cell in group:
                for neighbour in self.neighbours[cell]:
                    if neighbour in left:
                        left.remove(neighbour)
                        group.append(neighbour)
            groups.append(sorted(group))
        return groups

    def span(self, group: list[int]) -> list[int]:
        """The shortest path, within a connected group, between its two farthest cells."""
        longest: list[int] = []
        for start in group:
            left = set(group) - {start}
            paths = [[start]]
            for path in paths:
                for neighbour in self.neighbours[path[-1]]:
                    if neighbour in left:
                        left.remove(neighbour)
                        paths.append([*path, neighbour])
            if len(paths[-1]) > len(longest):
                longest = paths[-1]
        return longest


SIDES = {
    "A": Layout((5, 4, 5, 4, 5), water="river", suns=1),
    "B": Layout((4, 3, 4, 3, 4, 3, 4), water="islands", suns=0),
}
