"""The numbers on the reference cards."""

from typing import NamedTuple


class ScoringTable(NamedTuple):
    """Points for heights 1, 2 and 3."""

    trees: tuple[int, int, int]
    mountains: tuple[int, int, int]


SCORING_TABLES = {
    "guide": ScoringTable(trees=(2, 5, 8), mountains=(0, 5, 10)),
    "rulebook": ScoringTable(trees=(1, 3, 7), mountains=(1, 3, 7)),
}
DEFAULT_SCORING = "guide"

FIELD_POINTS = 5
FIELD_SIZE = 2
BUILDING_POINTS = 5
BUILDING_COLORS = 3
ISLAND_POINTS = 5
RIVER_POINTS = (0, 2, 5, 8, 11, 15)
RIVER_EXTRA = 4

SUN_THRESHOLDS = (40, 70, 90, 110, 130, 140, 150, 160)
SPIRIT_SUNS = {"none": 2, "groups": 1, "heights": 0, "herd": 0}


def river_points(length: int) -> int:
    beyond = max(0, length - len(RIVER_POINTS))
    return RIVER_POINTS[length - beyond - 1] + RIVER_EXTRA * beyond
