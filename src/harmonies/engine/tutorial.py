"""The tutorial's prepared deal: a two-player game on side A, with the hare in the row."""

from collections import Counter

from harmonies.engine.cards import TUTORIAL_SET
from harmonies.engine.deal import Deal
from harmonies.engine.game import Game
from harmonies.engine.ruleset import make_ruleset
from harmonies.engine.scoring_tables import DEFAULT_SCORING
from harmonies.engine.tokens import SUPPLY
from harmonies.engine.turns import start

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
    ruleset = make_ruleset("A", DEFAULT_SCORING, [TUTORIAL_SET])
    rest = Counter(SUPPLY) - Counter(_FIRST_DRAWS)
    deck = (*_FIRST_CARDS, *(card for card in ruleset.animals if card not in _FIRST_CARDS))
    deal = Deal((*_FIRST_DRAWS, *rest.elements()), deck, None)
    return Game(start(ruleset, deal, players=2), deal)
