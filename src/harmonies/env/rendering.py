"""The environments' `render`."""

from harmonies.engine.game import Game
from harmonies.engine.tokens import TERRAIN

RENDER_MODES = ["ansi", "human"]


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise ValueError(f"There is no render mode {mode!r}: use 'ansi' or 'human'.")
    return mode


def render(game: Game, mode: str | None) -> str | None:
    if mode == "human":
        print(_text(game))
    return _text(game) if mode == "ansi" else None


def _text(game: Game) -> str:
    view = game.view(None)
    lines = [f"piles: {' | '.join(map(' '.join, view.piles))}", f"row: {' '.join(filter(None, view.row))}"]
    lines.append(f"player_{view.to_move} holds: {' '.join(view.hand)}")
    for seat, board in enumerate(view.boards):
        cells = zip(board.cells, board.stacks, board.cubes, strict=True)
        lines += [
            f"player_{seat}: {view.score(seat).total} points by the {view.scoring} table",
            "  " + " ".join(f"{name}={TERRAIN[stack]}{'*' * bool(cube)}" for name, stack, cube in cells if stack),
            "  " + " ".join(f"{card}={placed}/{view.ruleset.cards[card].cubes}" for card, placed in board.cards),
        ]
    return "\n".join(lines)
