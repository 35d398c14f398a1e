"""Harmonies as a PettingZoo AEC environment. It needs the `env` extra; docs/bots.md describes its spaces."""

import random
from collections.abc import Collection
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from harmonies.engine.actions import Action
from harmonies.engine.board import Board
from harmonies.engine.errors import IllegalAction
from harmonies.engine.game import Game
from harmonies.engine.ruleset import Ruleset
from harmonies.engine.tables import DEFAULT_SCORING
from harmonies.engine.tokens import COLORS, SUPPLY, TERRAIN
from harmonies.engine.turns import MARKET
from harmonies.engine.view import View

__all__ = ["env"]

_TERRAINS = tuple(dict.fromkeys(TERRAIN.values()))
_SOLO_POINTS = 100


def _all_actions(ruleset: Ruleset) -> tuple[Action, ...]:
    cells = ruleset.layout.cells
    return (
        *(Action("spirit", card=card) for card in ruleset.spirits),
        *(Action("take", pile) for pile in range(1, MARKET + 1)),
        *(Action("place", color=color, cell=cell) for color in COLORS for cell in cells),
        *(Action("card", card=card) for card in ruleset.animals),
        *(Action("cube", card=card, cell=cell) for card in (*ruleset.animals, *ruleset.spirits) for cell in cells),
        Action("end"),
        *(Action("discard", card=card) for card in ruleset.animals),
    )


def _board_numbers(board: Board, ruleset: Ruleset) -> list[int]:
    numbers: list[int] = []
    for stack, cube in zip(board.stacks, board.cubes, strict=True):
        numbers += [*(TERRAIN[stack] == terrain for terrain in _TERRAINS), cube is not None]
    placed = dict(board.cards)
    for card in (*ruleset.animals, *ruleset.spirits):
        numbers += [
            card in placed,
            placed.get(card, 0),
            ruleset.cards[card].cubes - placed[card] if card in placed else 0,
        ]
    return numbers


def _numbers(view: View, seat: int) -> NDArray[np.int8]:
    ruleset = view.ruleset
    order = [(seat + step) % view.players for step in range(view.players)]
    piles = (*view.piles, *[()] * (MARKET - len(view.piles)))
    numbers = [number for owner in order for number in _board_numbers(view.boards[owner], ruleset)]
    numbers += [tokens.count(color) for tokens in (*piles, view.hand) for color in COLORS]
    numbers += view.bag
    numbers += [card in cards for cards in (view.row, view.deck) for card in ruleset.animals]
    numbers += [card in view.offers[seat] for card in ruleset.spirits]
    numbers += [owner == marked for marked in (view.to_move, 0) for owner in order]
    numbers += [view.pile_taken > 0, view.card_taken, view.ending is not None]
    return np.array(numbers, np.int8)


class _HarmoniesEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {"name": "harmonies_v0", "render_modes": ["ansi", "human"]}

    def __init__(self, game: Game, seed: int | None, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"There is no render mode {render_mode!r}: use 'ansi' or 'human'.")
        self.render_mode = render_mode
        self.game = game
        self.actions = _all_actions(game.ruleset)
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._number = {action: number for number, action in enumerate(self.actions)}
        self._next_seed = seed
        size = len(_numbers(game.view(0), 0))
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, max(SUPPLY.values()), (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as in `Game.new`, and also decides the deals of later resets that give none."""
        seed = self._next_seed if seed is None else int(seed)
        self._next_seed = None if seed is None else random.Random(f"after {seed}").getrandbits(64)
        last = self.game.view(None)
        self.game = Game.new(last.players, last.side, last.scoring, last.spirits, seed, last.sets)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {"score": self.game.score(seat).total} for seat, agent in enumerate(self.agents)}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        seat = self.possible_agents.index(agent)
        view, mask = self.game.view(seat), np.zeros(len(self.actions), np.int8)
        mask[[self._number[action] for action in view.legal_actions()]] = 1
        return {"observation": _numbers(view, seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that the mask forbids raises `IllegalAction`, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or action not in range(len(self.actions)):
            raise IllegalAction("malformed_action", f"Actions run from 0 to {len(self.actions) - 1}, not {action!r}.")
        game, seat = self.game, self.game.to_move
        game.play(self.actions[int(action)])
        self.infos[self.agent_selection] = {"score": game.score(seat).total}
        self.agent_selection = self.possible_agents[game.to_move]
        if game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: self._reward(seat) for seat, agent in enumerate(self.agents)}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _reward(self, seat: int) -> float:
        if self.game.players == 1:
            return self.game.score(seat).total / _SOLO_POINTS
        return 1.0 if seat in self.game.winners else -1.0

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self._text())
        return self._text() if self.render_mode == "ansi" else None

    def _text(self) -> str:
        view = self.game.view(None)
        lines = [f"piles: {' | '.join(map(' '.join, view.piles))}", f"row: {' '.join(filter(None, view.row))}"]
        lines.append(f"{self.agent_selection} holds: {' '.join(view.hand)}")
        for seat, board in enumerate(view.boards):
            cells = zip(board.cells, board.stacks, board.cubes, strict=True)
            lines += [
                f"{self.possible_agents[seat]}: {view.score(seat).total} points by the {view.scoring} table",
                "  " + " ".join(f"{name}={TERRAIN[stack]}{'*' * bool(cube)}" for name, stack, cube in cells if stack),
                "  " + " ".join(f"{card}={placed}/{view.ruleset.cards[card].cubes}" for card, placed in board.cards),
            ]
        return "\n".join(lines)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is `render`."""


def env(
    players: int = 2,
    side: str = "A",
    scoring: str = DEFAULT_SCORING,
    spirits: bool = False,
    seed: int | None = None,
    render_mode: str | None = None,
    sets: Collection[str] = (),
) -> Any:
    """An environment with the options of `Game.new`. `seed` serves the first `reset` that gives none."""
    return OrderEnforcingWrapper(
        _HarmoniesEnv(Game.new(players, side, scoring, spirits, seed, sets), seed, render_mode)
    )
