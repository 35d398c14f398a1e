"""Animal and spirit cards, read from cards.json."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from harmonies.engine.tokens import EXAMPLE

CardKind = Literal["animal", "spirit", "tutorial"]


@dataclass(frozen=True, slots=True)
class SpiritRule:
    by: Literal["groups", "heights"]
    landscape: str
    points: tuple[int, ...]

    def worth(self, size: int) -> int:
        """Points for a group of this size, or a cell of this height. The last entry means "or more"."""
        return self.points[min(size, len(self.points)) - 1]


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    kind: CardKind
    names: dict[str, str]
    habitat: tuple[tuple[int, int, str], ...]
    """Axial offsets with their terrains. The first receives the cube."""
    points: tuple[int, ...]
    """What an animal scores with 1, 2, ... cubes placed."""
    spirit: SpiritRule | None
    cubes: int

    @property
    def color(self) -> str:
        """The token that this card's cubes go on."""
        return EXAMPLE[self.habitat[0][2]][-1]


def _card(kind: CardKind, entry: dict[str, Any]) -> Card:
    rule = entry.get("scores")
    points = tuple(entry.get("points", ()))
    return Card(
        id=entry["id"],
        kind=kind,
        names=entry["name"],
        habitat=tuple((q, r, terrain) for q, r, terrain in entry["habitat"]),
        points=points,
        spirit=SpiritRule(rule["by"], rule["landscape"], tuple(rule["points"])) if rule else None,
        cubes=1 if rule else len(points),
    )


_DATA = json.loads(Path(__file__).with_name("cards.json").read_text(encoding="utf-8"))
_SECTIONS: dict[str, CardKind] = {"animals": "animal", "spirits": "spirit", "tutorial": "tutorial"}

CARDS = {entry["id"]: _card(kind, entry) for section, kind in _SECTIONS.items() for entry in _DATA[section]}
ANIMALS = tuple(card.id for card in CARDS.values() if card.kind == "animal")
SPIRITS = tuple(card.id for card in CARDS.values() if card.kind == "spirit")
MAX_UNFINISHED = 4
