"""The tutorial's prepared deal: a two-player game on side A, with the hare in the row."""

from collections import Counter

from harmonies.engine.cards import ANIMALS
from harmonies.engine.deal import Deal
from harmonies.engine.game import Game
from harmonies.engine.tables import DEFAULT_SCORING
from harmonies.engine.tokens import SUPPLY

_FIRST_DRAWS = (
    *("gray", "brown", "blue"),  # pile 1: the learner's first turn
    *("yellow", "yellow", "green"),  # pile 2: the opponent's
    *("red", "blue", "brown"),
    *("green", "red", "yellow"),
    *("blue", "blue", "gray"),
    *("gray", "gray", "green"),  # refills pile 1: the learner's second turn
    *("brown", "yellow", "red"),
    *("blue", "green", "brown"),
)
_FIRST_CARDS = ("hare", "ladybug", "otter", "bear", "duck", "koala", "flamingo")


def tutorial_game() -> Game:
    rest = Counter(SUPPLY) - Counter(_FIRST_DRAWS)
    deck = (*_FIRST_CARDS, *(card for card in ANIMALS if card not in _FIRST_CARDS))
    return Game(Deal((*_FIRST_DRAWS, *rest.elements()), deck, None), 2, "A", DEFAULT_SCORING)
