"""The reasons given for a turn. Each is a fact that the engine confirms, never the network's opinion."""

from collections import Counter
from collections.abc import Iterator, Sequence

from typing_extensions import TypedDict

from harmonies.engine.actions import Action
from harmonies.engine.board import Board, open_cells, with_token
from harmonies.engine.cards import CARDS, MAX_UNFINISHED
from harmonies.engine.habitats import cube_cells
from harmonies.engine.ruleset import Ruleset
from harmonies.engine.scoring import CATEGORIES
from harmonies.engine.tokens import COLORS
from harmonies.engine.turns import end_trigger
from harmonies.engine.view import View

FACTS = {
    "ends_game_ahead": "triggers the end of the game with a lead of {lead}",
    "ends_game_behind": "triggers the end of the game, trailing by {gap}",
    "ends_game": "triggers the end of the game",
    "best_chance": "gives up points for the best chance to win, about {percent}%",
    "keeps_spirit": "keeps the {card} as the spirit",
    "wakes_spirit": "places the cube of the {card} spirit",
    "cubes": "places cubes of the {card} ({count}), for {points} points",
    "finishes_card": "finishes the {card}, which frees a place for a card",
    "landscape": "adds {points} for {category}",
    "takes_card": "takes the {card}",
    "prepares": "leaves a habitat of the {card} one {color} token short",
    "denies_card": "takes the {card}, whose habitat already stands on the board of {seat}",
    "denies_color": "takes the only pile with {color}, which {seat} needs for the {card}",
    "discards": "discards the {card}, for a new card",
    "empty_cells": "leaves {count} cells empty",
}
"""Every code, in the order of telling, with its English text, which names all its params.

`card` is a card's id, `color` a token colour, `category` a score field other than `animals`, and `seat` a seat number
from 0. The rest are whole numbers. `empty_cells` is given when the end is near, and when there is nothing else to say.
"""

_FEW_EMPTY_CELLS = 5


class Fact(TypedDict):
    code: str
    params: dict[str, str | int]


def fact(code: str, **params: str | int) -> Fact:
    return Fact(code=code, params=params)


def in_english(told: Fact, names: Sequence[str]) -> str:
    params = dict(told["params"])
    if "card" in params:
        params["card"] = CARDS[str(params["card"])].names["en"]
    if "seat" in params:
        params["seat"] = names[int(params["seat"])]
    return FACTS[told["code"]].format(**params)


def _one_token_short(board: Board, ruleset: Ruleset) -> dict[str, str]:
    """The held cards for which one more token would complete a new habitat, each with a colour that does it."""
    cards = board.unfinished
    standing, short = set(cube_cells(board, ruleset, cards)), dict[str, str]()
    for color in COLORS:
        for cell in open_cells(board, color):
            for card, home in cube_cells(with_token(board, color, cell), ruleset, cards):
                if (card, home) not in standing:
                    short.setdefault(card, color)
    return short


def _is_last(after: View) -> bool:
    return bool(after.ending or end_trigger(after))


def _ending(after: View) -> Iterator[Fact]:
    if after.ending or not end_trigger(after):
        return
    totals = [after.score(seat).total for seat in range(after.players)]
    own = totals.pop(after.to_move)
    lead = own - max(totals, default=own)
    if lead:
        yield fact("ends_game_ahead", lead=lead) if lead > 0 else fact("ends_game_behind", gap=-lead)
    else:
        yield fact("ends_game")


def _cards(after: View, actions: Sequence[Action]) -> Iterator[Fact]:
    placed = dict(after.board.cards)
    for card, count in Counter(action.card for action in actions if action.kind == "cube").items():
        if CARDS[card].spirit:
            yield fact("wakes_spirit", card=card)
            continue
        ladder = (0, *CARDS[card].points)
        yield fact("cubes", card=card, count=count, points=ladder[placed[card]] - ladder[placed[card] - count])
        if placed[card] == CARDS[card].cubes and not _is_last(after):
            yield fact("finishes_card", card=card)
    codes = {"spirit": "keeps_spirit", "card": "takes_card", "discard": "discards"}
    yield from (fact(codes[action.kind], card=action.card) for action in actions if action.kind in codes)
    if not _is_last(after):
        yield from (
            fact("prepares", card=card, color=color)
            for card, color in _one_token_short(after.board, after.ruleset).items()
        )


def _denials(before: View, after: View, actions: Sequence[Action]) -> Iterator[Fact]:
    taken = [action.card for action in actions if action.kind == "card"]
    gone = {color for pile in before.piles for color in pile} - {color for pile in after.piles for color in pile}
    for seat, board in enumerate(before.boards):
        if seat == before.to_move or (seat < before.to_move and _is_last(after)):
            continue
        if len(board.unfinished) < MAX_UNFINISHED and cube_cells(board, before.ruleset, taken):
            yield fact("denies_card", card=taken[0], seat=seat)
        for card, color in _one_token_short(board, before.ruleset).items() if gone else ():
            if color in gone:
                yield fact("denies_color", color=color, seat=seat, card=card)


def facts_of(before: View, actions: Sequence[Action]) -> list[Fact]:
    """What the rest of a turn does, the weightiest first. There is always at least one fact."""
    after = before
    for action in actions[:-1]:
        after = after.after(action)
    was, now = (view.score(view.to_move).to_dict() for view in (before, after))
    gains = sorted(((now[name] - was[name], name) for name in CATEGORIES if name != "animals"), reverse=True)
    facts = [
        *_ending(after),
        *_cards(after, actions),
        *(fact("landscape", category=name, points=points) for points, name in gains if points > 0),
        *_denials(before, after, actions),
    ]
    if not facts or (after.board.empty_cells <= _FEW_EMPTY_CELLS and not after.ending):
        facts.append(fact("empty_cells", count=after.board.empty_cells))
    return sorted(facts, key=lambda told: list(FACTS).index(told["code"]))
