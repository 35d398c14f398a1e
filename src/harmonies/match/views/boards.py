"""Boards and their scores. The results are cached and shared: never change one."""

from functools import lru_cache
from typing import cast

from harmonies.engine import outcome
from harmonies.engine.board import Board
from harmonies.engine.ruleset import Ruleset
from harmonies.engine.scoring import ScoreItem, score
from harmonies.engine.tokens import TERRAIN
from harmonies.match.shapes import scene

_STACKS = {stack: list(stack) for stack in TERRAIN}


def show_cells(board: Board) -> dict[str, list[scene.Color]]:
    cells = {cell: _STACKS[stack] for cell, stack in zip(board.cells, board.stacks, strict=True) if stack}
    return cast(dict[str, list[scene.Color]], cells)


def show_cubes(board: Board) -> dict[str, str]:
    return {cell: card for cell, card in zip(board.cells, board.cubes, strict=True) if card}


@lru_cache(maxsize=4096)
def _show_item(item: ScoreItem) -> scene.ScoreItem:
    return cast(scene.ScoreItem, item._asdict())


@lru_cache(maxsize=2048)
def show_board(board: Board, ruleset: Ruleset) -> scene.Board:
    return {
        "cells": show_cells(board),
        "cubes": show_cubes(board),
        "cards": [{"id": card, "placed": n, "finished": n == ruleset.cards[card].cubes} for card, n in board.cards],
        "empty_cells": board.empty_cells,
        "animal_cubes": board.animal_cubes,
        "items": list(map(_show_item, score(board, ruleset).items)),
    }


@lru_cache(maxsize=2048)
def show_score(board: Board, ruleset: Ruleset) -> scene.Score:
    return cast(scene.Score, score(board, ruleset).to_dict())


def show_suns(board: Board, ruleset: Ruleset) -> scene.Suns:
    suns = outcome.suns(board, ruleset)
    return {"points": suns.points, "side": suns.side, "spirit": suns.spirit, "total": suns.total}
