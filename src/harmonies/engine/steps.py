"""What a legal action does within a turn. Nothing here is hidden, so a view can follow it too."""

from typing import TypeVar

from harmonies.engine.actions import Action
from harmonies.engine.board import with_card, with_cube, with_token
from harmonies.engine.position import Position

_P = TypeVar("_P", bound=Position)
_T = TypeVar("_T")


def changed(position: _P, **fields: object) -> _P:
    """`dataclasses.replace` at a fifth of its cost, which is otherwise most of a step's."""
    copy = object.__new__(type(position))
    object.__setattr__(copy, "__dict__", {**position.__dict__, **fields})
    return copy


def put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    copy = list(items)
    copy[index] = item
    return tuple(copy)


def step(position: _P, action: Action) -> _P:
    """The position after a legal action that doesn't end the turn."""
    kind, seat, boards = action.kind, position.to_move, position.boards
    board = boards[seat]
    if kind == "take":
        pile = action.pile - 1
        return changed(position, hand=position.piles[pile], piles=put(position.piles, pile, ()), pile_taken=action.pile)
    if kind == "spirit":
        offers = put(position.offers, seat, ())
        return changed(position, boards=put(boards, seat, with_card(board, action.card)), offers=offers)
    if kind == "card":
        row = put(position.row, position.row.index(action.card), None)
        return changed(position, boards=put(boards, seat, with_card(board, action.card)), row=row, card_taken=True)
    cell = position.ruleset.layout.index[action.cell]
    if kind == "cube":
        return changed(position, boards=put(boards, seat, with_cube(board, action.card, cell)))
    hand = list(position.hand)
    hand.remove(action.color)
    return changed(position, boards=put(boards, seat, with_token(board, action.color, cell)), hand=tuple(hand))
