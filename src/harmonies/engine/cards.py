"""Every card that exists, read from cards.json. A game uses those of its `Ruleset`."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, get_args

from harmonies.engine.hexes import mirror, rotate
from harmonies.engine.tokens import EXAMPLE, LANDSCAPE

CardKind = Literal["animal", "spirit", "tutorial"]
SpiritScoring = Literal["groups", "heights", "herd"]
Habitat = tuple[tuple[int, int, str], ...]
"""Axial offsets with their terrains. The first receives the cube."""

BASE_SET = "base"
TUTORIAL_SET = "tutorial"
MAX_UNFINISHED = 4


@dataclass(frozen=True, slots=True)
class SpiritRule:
    by: SpiritScoring
    landscape: str | None
    """A herd is made of cubes, so it has no landscape."""
    points: tuple[int, ...]

    def __post_init__(self) -> None:
        if self.by not in get_args(SpiritScoring):
            raise ValueError(f"A spirit scores by {', '.join(get_args(SpiritScoring))}, not by {self.by!r}.")
        if self.by != "herd" and self.landscape not in LANDSCAPE.values():
            raise ValueError(f"A spirit can't score the landscape {self.landscape!r}, since there is none such.")

    def worth(self, size: int) -> int:
        """Points for a group of this size, or a cell of this height. The last entry means "or more"."""
        return self.points[min(size, len(self.points)) - 1]


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    set: str
    kind: CardKind
    names: dict[str, str]
    habitat: Habitat
    points: tuple[int, ...]
    """What an animal scores with 1, 2, ... cubes placed."""
    spirit: SpiritRule | None
    cubes: int

    @property
    def home(self) -> str:
        """The terrain that this card's cubes go on."""
        return self.habitat[0][2]

    @property
    def color(self) -> str:
        """The token that this card's cubes go on."""
        return EXAMPLE[self.home][-1]

    @cached_property
    def shapes(self) -> tuple[Habitat, ...]:
        """Each different way that the habitat may lie: its rotations, then those of its mirror image."""
        different: dict[frozenset[tuple[int, int, str]], Habitat] = {}
        for shape in (*_rotations(self.habitat), *_rotations(_mirror_image(self.habitat))):
            different.setdefault(frozenset(shape), shape)
        return tuple(different.values())

    @property
    def mirrored(self) -> bool:
        """Whether its mirror image is a shape that no rotation gives."""
        return frozenset(_mirror_image(self.habitat)) not in map(frozenset, _rotations(self.habitat))


def _rotations(habitat: Habitat) -> list[Habitat]:
    return [tuple((*rotate((q, r), sixths), terrain) for q, r, terrain in habitat) for sixths in range(6)]


def _mirror_image(habitat: Habitat) -> Habitat:
    return tuple((*mirror((q, r)), terrain) for q, r, terrain in habitat)


def _card(card_set: str, entry: dict[str, Any]) -> Card:
    rule = entry.get("scores")
    points = tuple(entry.get("points", ()))
    return Card(
        id=entry["id"],
        set=card_set,
        kind="tutorial" if card_set == TUTORIAL_SET else "spirit" if rule else "animal",
        names=entry["name"],
        habitat=tuple((q, r, terrain) for q, r, terrain in entry["habitat"]),
        points=points,
        spirit=SpiritRule(rule["by"], rule.get("landscape"), tuple(rule["points"])) if rule else None,
        cubes=1 if rule else len(points),
    )


_DATA = json.loads(Path(__file__).with_name("cards.json").read_text(encoding="utf-8"))

CARDS = {entry["id"]: _card(card_set, entry) for card_set, entries in _DATA.items() for entry in entries}
"""For names, catalogs and reading files. The rules ask the game's `Ruleset` instead."""
