"""Why an action is illegal: a stable code, and a sentence for it."""

from functools import cache

from harmonies.engine.actions import ARGUMENTS, Action
from harmonies.engine.board import Board
from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.errors import IllegalAction
from harmonies.engine.habitats import fits_but_for_height, habitat_at
from harmonies.engine.position import Position
from harmonies.engine.text import printable
from harmonies.engine.tokens import BASES, COLORS, Stack

MESSAGES = {
    "game_over": "The game is over.",
    "not_your_turn": "It is another seat's turn.",
    "nothing_to_undo": "There is nothing to take back.",
    "hidden_draw": "Ending the turn draws from the bag, which a view can't see.",
    "unknown_color": "There is no colour '{color}'.",
    "unknown_card": "This game has no card '{card}'.",
    "unknown_cell": "This side of the board has no cell '{cell}'.",
    "spirit_first": "Keep one of your two spirits first.",
    "no_spirit_choice": "There is no spirit to choose now.",
    "spirit_not_offered": "The {card} is not one of your two spirits.",
    "pile_already_taken": "You have already taken a pile this turn.",
    "no_such_pile": "There is no pile {pile} to take.",
    "pile_first": "Take a pile first.",
    "token_not_in_hand": "You have no {color} token to place.",
    "cube_in_the_way": "A cube stands on {cell}, so nothing more can go there.",
    "ground_only": "A {color} token goes only on an empty cell, and {cell} is taken.",
    "too_high": "A {color} token can't go that high, on {cell}.",
    "wrong_base": "A {color} token can't go on top of what is on {cell}.",
    "card_already_taken": "You have already taken a card this turn.",
    "card_not_in_row": "The {card} is not in the row.",
    "fifth_card": "You already hold four unfinished cards.",
    "card_not_held": "You don't have the {card}.",
    "card_finished": "The {card} has no cubes left.",
    "wrong_height": "The {card}'s habitat needs other heights than those at {cell}.",
    "no_habitat": "The {card}'s habitat doesn't stand with its cube on {cell}.",
    "tokens_in_hand": "Place the tokens still in your hand first.",
    "discard_solo_only": "Only a solo player may discard a card.",
    "discard_after_card": "You took a card this turn, so you can't discard one.",
}


def illegal(code: str, action: Action | None = None) -> IllegalAction:
    given = {name: getattr(action, name) for name in ARGUMENTS[action.kind]} if action else {}
    params = {name: printable(value[:40]) if isinstance(value, str) else value for name, value in given.items()}
    return IllegalAction(code, MESSAGES[code].format(**params), params)


def token_refusal(board: Board, color: str, cell: int) -> str | None:
    """Why a token of this colour can't go on this cell, if it can't."""
    return "cube_in_the_way" if board.cubes[cell] else _stacking_refusal(board.stacks[cell], color)


@cache
def _stacking_refusal(stack: Stack, color: str) -> str | None:
    if stack in (bases := BASES[color]):
        return None
    if len(bases) == 1:
        return "ground_only"
    return (
        "too_high"
        if any(base and stack[: len(base)] == base and base[-1] == stack[-1] for base in bases)
        else "wrong_base"
    )


def _take(position: Position, action: Action) -> str | None:
    if position.pile_taken:
        return "pile_already_taken"
    return None if 1 <= action.pile <= len(position.piles) and position.piles[action.pile - 1] else "no_such_pile"


def _place(position: Position, action: Action) -> str | None:
    if action.color not in COLORS:
        return "unknown_color"
    if not position.pile_taken:
        return "pile_first"
    if action.color not in position.hand:
        return "token_not_in_hand"
    return token_refusal(position.board, action.color, position.ruleset.layout.index[action.cell])


def _card(position: Position, action: Action) -> str | None:
    if position.card_taken:
        return "card_already_taken"
    if action.card not in position.row:
        return "card_not_in_row"
    return "fifth_card" if len(position.board.unfinished) >= MAX_UNFINISHED else None


def _cube(position: Position, action: Action) -> str | None:
    board, cell = position.board, position.ruleset.layout.index[action.cell]
    if action.card not in board.unfinished:
        return "card_finished" if action.card in dict(board.cards) else "card_not_held"
    if board.cubes[cell]:
        return "cube_in_the_way"
    if habitat_at(board, position.ruleset, action.card, cell):
        return None
    return "wrong_height" if fits_but_for_height(board, position.ruleset, action.card, cell) else "no_habitat"


def _end(position: Position, _: Action) -> str | None:
    if not position.pile_taken:
        return "pile_first"
    return "tokens_in_hand" if position.hand else None


def _discard(position: Position, action: Action) -> str | None:
    if position.players > 1:
        return "discard_solo_only"
    if position.card_taken:
        return "discard_after_card"
    return _end(position, action) if action.card in position.row else "card_not_in_row"


_CHECKS = {"take": _take, "place": _place, "card": _card, "cube": _cube, "end": _end, "discard": _discard}


def refusal(position: Position, action: Action) -> str | None:
    """The code of the rule that forbids this action, or `None` if it is legal."""
    if position.is_over:
        return "game_over"
    kind = action.kind
    arguments = ARGUMENTS[kind]
    if "card" in arguments and action.card not in position.ruleset.cards:
        return "unknown_card"
    if "cell" in arguments and action.cell not in position.ruleset.layout.index:
        return "unknown_cell"
    if kind == "spirit":
        if not position.choosing_spirit:
            return "no_spirit_choice"
        return None if action.card in position.offers[position.to_move] else "spirit_not_offered"
    return "spirit_first" if position.choosing_spirit else _CHECKS[kind](position, action)


def require_legal(position: Position, action: Action) -> None:
    if code := refusal(position, action):
        raise illegal(code, action)
