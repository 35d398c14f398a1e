import hashlib
from dataclasses import astuple

from harmonies.engine.cards import CARDS
from tests.engine.cases import ANIMALS, SPIRITS


def test_the_released_cards_stay_as_they_are():
    """Stored games are replayed from their actions, so a changed habitat or ladder would change finished games."""
    cards = [CARDS[card] for card in ANIMALS + SPIRITS]
    rules = [(card.id, card.habitat, card.points, card.spirit and astuple(card.spirit)) for card in cards]
    assert (len(ANIMALS), len(SPIRITS)) == (32, 10)
    assert hashlib.sha256(repr(rules).encode()).hexdigest()[:16] == "fd44276b78c01ef0"
