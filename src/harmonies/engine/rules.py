"""Which actions are legal. `refusals` says why the others are not."""

from functools import cache

from harmonies.engine.actions import Action
from harmonies.engine.board import open_cells
from harmonies.engine.cards import MAX_UNFINISHED
from harmonies.engine.habitats import cube_cells
from harmonies.engine.hexes import SIDES
from harmonies.engine.position import Position

_END = Action("end")


@cache
def _placements(side: str, color: str) -> tuple[Action, ...]:
    return tuple(Action("place", color=color, cell=cell) for cell in SIDES[side].cells)


def legal_actions(position: Position) -> list[Action]:
    if position.is_over:
        return []
    if position.choosing_spirit:
        return [Action("spirit", card=card) for card in position.offers[position.to_move]]

    board = position.board
    unfinished = board.unfinished
    actions = []
    if not position.pile_taken:
        actions += [Action("take", number) for number, pile in enumerate(position.piles, 1) if pile]
    for color in dict.fromkeys(position.hand):
        placements = _placements(position.side, color)
        actions += [placements[cell] for cell in open_cells(board, color)]
    if not position.card_taken and len(unfinished) < MAX_UNFINISHED:
        actions += [Action("card", card=card) for card in position.row if card]
    actions += [Action("cube", card=card, cell=board.cells[cell]) for card, cell in cube_cells(board, unfinished)]
    if position.pile_taken and not position.hand:
        actions.append(_END)
        if position.players == 1 and not position.card_taken:
            actions += [Action("discard", card=card) for card in position.row if card]
    return actions
