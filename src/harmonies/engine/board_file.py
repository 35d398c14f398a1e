"""Board files: one player's board, finished or not."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from harmonies.engine import fields
from harmonies.engine.board import Board, empty_board
from harmonies.engine.cards import CARDS
from harmonies.engine.fields import problem
from harmonies.engine.hexes import SIDES
from harmonies.engine.scoring import Score, score
from harmonies.engine.tokens import TERRAIN, Stack


class BoardFile(NamedTuple):
    board: Board
    scoring: str
    name: str | None


def _stack(value: object, place: str) -> Stack:
    colors = [] if value in (None, "") else fields.as_list(value, place)
    stack = tuple(fields.COLOR.read(color, place) for color in colors)
    if stack not in TERRAIN:
        listed = ", ".join(stack[:5]) + (", …" if len(stack) > 5 else "")
        advice = "; stacks are listed from bottom to top" if stack[::-1] in TERRAIN else ""
        raise problem("impossible_stack", place, f"the stack {listed} can't exist{advice}", value=listed)
    return stack


def _stacks(value: object, side: str) -> tuple[Stack, ...]:
    stacks: dict[str, Stack] = {}
    for written, stack in fields.as_pairs(value, "cells"):
        cell = fields.cell_names(side).read(written, "cells")
        if cell in stacks:
            raise fields.twice("cells", cell)
        stacks[cell] = _stack(stack, f"cells.{cell}")
    return tuple(stacks.get(cell, ()) for cell in SIDES[side].cells)


def _cards(value: object) -> tuple[tuple[str, int], ...]:
    cards: dict[str, int] = {}
    for written, cubes in [] if value in (None, []) else fields.as_pairs(value, "cards"):
        card = fields.CARD.read(written, "cards")
        if card in cards:
            raise fields.twice("cards", card)
        if CARDS[card].kind == "tutorial":
            raise problem("wrong_card", "cards", f"{card} exists only in the tutorial", card=card)
        place, most = f"cards.{card}", CARDS[card].cubes
        placed = cards[card] = fields.as_int(cubes, place)
        if not 0 <= placed <= most:
            code, fault = (
                ("too_many_cubes", "too many") if placed > most else ("negative_cubes", "a negative number of")
            )
            raise problem(code, place, f"{fault} cubes ({placed}); this card has {most}", card=card, most=most)
    spirits = [card for card in cards if CARDS[card].spirit]
    if len(spirits) > 1:
        listed = ", ".join(spirits)
        raise problem("two_spirits", "cards", f"a player keeps one spirit, not two or more ({listed})", value=listed)
    return tuple(cards.items())


def read_board(data: object) -> BoardFile:
    """Unknown keys are refused, since a misspelt `cards` would silently score 0."""
    if fields.has_key(data, "bag"):
        raise problem("record_not_board", "file", "is a game record, not a board file")
    keys = fields.read_keys(data, "board file", ("side", "scoring", "cells", "cards", "name"), others=False)
    side = fields.read_side(keys.get("side"))
    board = empty_board(side)._replace(stacks=_stacks(keys.get("cells"), side), cards=_cards(keys.get("cards")))
    name = fields.as_name(keys.get("name"), "name") or None
    return BoardFile(board, fields.read_scoring(keys.get("scoring")), name)


def score_board(board_file: Mapping[str, Any]) -> Score:
    """Score a board file, given as a `dict`, or raise `FormatError` with the place and the cause."""
    read = read_board(board_file)
    return score(read.board, read.scoring)
