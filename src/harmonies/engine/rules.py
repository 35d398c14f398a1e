"""Which actions are legal. `refusals` says why the others are not."""

from functools import cache
from itertools import compress

from harmonies.engine.actions import Action
from harmonies.engine.board import open_cells
from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.habitats import cube_cells
from harmonies.engine.hexes import Layout
from harmonies.engine.position import Position
from harmonies.engine.turns import MARKET

_END = Action("end")
_TAKE = tuple(Action("take", number) for number in range(1, MARKET + 1))


@cache
def _taking(card: str) -> Action:
    return Action("card", card=card)


@cache
def _placements(layout: Layout, color: str) -> tuple[Action, ...]:
    return tuple(Action("place", color=color, cell=cell) for cell in layout.cells)


def legal_actions(position: Position) -> list[Action]:
    if position.is_over:
        return []
    if position.choosing_spirit:
        return [Action("spirit", card=card) for card in position.offers[position.to_move]]

    board, ruleset = position.board, position.ruleset
    unfinished = board.unfinished
    actions: list[Action] = []
    if not position.pile_taken:
        actions += compress(_TAKE, position.piles)
    for color in dict.fromkeys(position.hand):
        actions += map(_placements(ruleset.layout, color).__getitem__, open_cells(board, color))
    if not position.card_taken and len(unfinished) < MAX_UNFINISHED:
        actions += [_taking(card) for card in position.row if card]
    for card, cell in cube_cells(board, ruleset, unfinished):
        actions.append(Action("cube", card=card, cell=board.cells[cell]))
    if position.pile_taken and not position.hand:
        actions.append(_END)
        if position.players == 1 and not position.card_taken:
            actions += [Action("discard", card=card) for card in position.row if card]
    return actions
