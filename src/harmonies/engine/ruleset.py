"""Which board, cards and scoring table a game uses. The rules read these from here and nowhere else."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from harmonies.engine.cards import BASE_SET, CARDS, TUTORIAL_SET, Card
from harmonies.engine.hexes import SIDES, Layout
from harmonies.engine.scoring_tables import SCORING_TABLES, ScoringTable

_ALL_SETS = tuple(dict.fromkeys(card.set for card in CARDS.values()))
SETS = tuple(name for name in _ALL_SETS if name not in (BASE_SET, TUTORIAL_SET))
"""The expansion sets that a game may opt into."""


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Ruleset:
    """Get one from `make_ruleset`. Equal rulesets are one object, which makes them cheap keys for caches."""

    side: str
    scoring: str
    sets: tuple[str, ...]
    layout: Layout
    scoring_table: ScoringTable
    cards: Mapping[str, Card]
    animals: tuple[str, ...]
    spirits: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Ruleset {self}>"

    def __str__(self) -> str:
        return ", ".join([f"side {self.side}", self.scoring, *self.sets])

    def __reduce__(self) -> tuple[Callable[..., "Ruleset"], tuple[object, ...]]:
        return make_ruleset, (self.side, self.scoring, self.sets)

    def scored_by(self, scoring: str) -> "Ruleset":
        """The same board and cards, with another scoring table."""
        return make_ruleset(self.side, scoring, self.sets)


def make_ruleset(side: str, scoring: str, sets: Iterable[str] = ()) -> Ruleset:
    """The names must be exact; `fields.read_ruleset` takes them as people type them."""
    return _ruleset(side, scoring, tuple(sorted(set(sets), key=_ALL_SETS.index)))


@cache
def _ruleset(side: str, scoring: str, sets: tuple[str, ...]) -> Ruleset:
    cards = {card.id: card for card in CARDS.values() if card.set in (BASE_SET, *sets)}
    animals = tuple(card.id for card in cards.values() if card.kind == "animal")
    spirits = tuple(card.id for card in cards.values() if card.kind == "spirit")
    return Ruleset(side, scoring, sets, SIDES[side], SCORING_TABLES[scoring], cards, animals, spirits)
