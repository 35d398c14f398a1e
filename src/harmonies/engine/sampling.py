"""Filling in at random what a view hides."""

from harmonies.engine.deal import Deal, generator_for, shuffled
from harmonies.engine.position import Position
from harmonies.engine.steps import changed
from harmonies.engine.tokens import COLORS


def fill_in(seen: Position, seed: int | None) -> tuple[Position, Deal]:
    """The position with the other seats' spirit offers, and a deal of all that is left to draw."""
    generator = generator_for(seed)
    bag = shuffled([color for color, count in zip(COLORS, seen.bag, strict=True) for _ in range(count)], generator)
    deck = shuffled(sorted(seen.deck), generator)
    offers = list(seen.offers)
    hidden = [seat for seat, board in enumerate(seen.boards) if seen.spirits and not board.cards and not offers[seat]]
    if hidden:
        known = {*(board.spirit for board in seen.boards), *(spirit for offer in offers for spirit in offer)}
        unknown = iter(shuffled([spirit for spirit in seen.ruleset.spirits if spirit not in known], generator))
        for seat in hidden:
            offers[seat] = (next(unknown), next(unknown))
    fields = {name: getattr(seen, name) for name in Position.__dataclass_fields__}
    return changed(Position(**fields), offers=tuple(offers)), Deal(bag, deck, None)
