"""From the engine's views to the kernels' records, and from the kernels' steps back to actions."""

import numpy as np

from harmonies.bots.kernels.state import (
    CARD_STEP,
    CUBE_STEP,
    NONE,
    SEAT,
    SPIRIT_STEP,
    TABLE,
    TOKEN_STEP,
    Record,
    Records,
)
from harmonies.bots.kernels.tables import (
    ANIMAL_COUNT,
    CARD_NAMES,
    FIRST_SPIRIT,
    LADDER,
    LANE,
    OUTSIDE,
    SCORING_NAMES,
    SIDE_NAMES,
    TERRAINS,
    pack,
)
from harmonies.bots.kernels.turns import set_clock
from harmonies.engine.actions import Action
from harmonies.engine.board import Board, empty_board
from harmonies.engine.cards import CARDS
from harmonies.engine.hexes import SIDES
from harmonies.engine.ruleset import make_ruleset
from harmonies.engine.tokens import COLORS, SUPPLY, TERRAIN
from harmonies.engine.view import View

_CARD = {name: number for number, name in enumerate(CARD_NAMES)}
_TERRAIN = {stack: TERRAINS.index(terrain) for stack, terrain in TERRAIN.items()}
_CELL = {side: dict(zip(lanes, SIDES[side].cells, strict=True)) for side, lanes in LANE.items()}


def _seats(boards: tuple[Board, ...]) -> Records:
    seats = np.zeros(len(boards), SEAT)
    seats["terrain"] = OUTSIDE
    for field in ("spirit", "offer", "pile", "row_gap"):
        seats[field] = NONE
    for seat, board in zip(seats, boards, strict=True):
        lanes = LANE[board.side]
        seat["terrain"][lanes] = [_TERRAIN[stack] for stack in board.stacks]
        seat["cubes"] = sum(1 << lane for lane, cube in zip(lanes, board.cubes, strict=True) if cube)
        seat["animal_cubes"] = board.animal_cubes
        for name, placed in board.cards:
            seat["animal_points"] += LADDER[_CARD[name], placed]
            if CARDS[name].spirit:
                seat["spirit"], seat["spirit_placed"] = _CARD[name] - FIRST_SPIRIT, placed
            if placed < CARDS[name].cubes:
                seat["cards"][seat["held"]], seat["placed"][seat["held"]] = _CARD[name], placed
                seat["held"] += 1
    return seats


def _table(players: int, side: str, scoring: str, luck: int) -> Records:
    tables = np.zeros(1, TABLE)
    tables["players"], tables["side"], tables["scoring"] = players, SIDE_NAMES.index(side), SCORING_NAMES.index(scoring)
    tables["row"] = NONE
    tables["luck"] = luck, luck + (1 << 20), luck + (2 << 20)
    return tables


def undealt(players: int, side: str, scoring: str, luck: int) -> tuple[Records, Records]:
    """A table, as an array of one, with a full bag and deck, and its empty seats. `luck` has at most 62 bits."""
    tables = _table(players, side, scoring, luck)
    tables["bag"], tables["bag_size"], tables["deck"] = list(SUPPLY.values()), sum(SUPPLY.values()), 2**ANIMAL_COUNT - 1
    return tables, _seats((empty_board(make_ruleset(side, scoring)),) * players)


def encode(view: View, luck: int = 0) -> tuple[Records, Records]:
    """A view's table, as an array of one, and its seats."""
    tables, seats = _table(view.players, view.side, view.scoring, luck), _seats(view.boards)
    table, seat = tables[0], seats[view.to_move]
    table["to_move"], table["ending"], table["is_over"] = view.to_move, view.ending is not None, view.is_over
    table["pile_taken"], table["hand"] = view.pile_taken, pack(view.hand)
    table["piles"][: len(view.piles)] = [pack(pile) for pile in view.piles]
    table["row"][: len(view.row)] = [_CARD[card] if card else NONE for card in view.row]
    table["bag"], table["bag_size"] = view.bag, sum(view.bag)
    table["deck"] = sum(1 << _CARD[card] for card in view.deck)
    if offer := view.offers[view.to_move]:
        seat["offer"] = [_CARD[card] for card in offer]
    if view.card_taken:
        seat["card_taken"], seat["row_gap"] = True, view.row.index(None)
    if view.pile_taken and not view.hand:
        seat["pile"] = view.pile_taken - 1
    set_clock(table, seats)
    return tables, seats


def decode(table: Record, seat: Record) -> list[Action]:
    """The actions of the turn that a seat has played, through its end."""
    cells = _CELL[SIDE_NAMES[table["side"]]]
    actions, has_pile = [], bool(table["pile_taken"])
    for step in seat["steps"][: seat["step_count"]].tolist():
        kind, what, lane = step >> 11, step >> 5 & 63, step & 31
        if kind == TOKEN_STEP:
            if not has_pile:
                actions.append(Action("take", int(seat["pile"]) + 1))
                has_pile = True
            actions.append(Action("place", color=COLORS[what], cell=cells[lane]))
        elif kind == CUBE_STEP:
            actions.append(Action("cube", card=CARD_NAMES[what], cell=cells[lane]))
        else:
            name = {SPIRIT_STEP: "spirit", CARD_STEP: "card"}.get(kind, "discard")
            actions.append(Action(name, card=CARD_NAMES[what]))
    return actions if actions and actions[-1].ends_turn else [*actions, Action("end")]
