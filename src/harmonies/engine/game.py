"""A game is its deal plus its actions."""

from collections.abc import Mapping, Sequence
from operator import index
from typing import Any

from harmonies.engine import rules, turns
from harmonies.engine.actions import Action, as_action
from harmonies.engine.deal import Deal, shuffle_deal
from harmonies.engine.errors import IllegalAction
from harmonies.engine.outcome import suns
from harmonies.engine.record import Record, illegal_in_record, read_options, read_record, write_record
from harmonies.engine.refusals import illegal, require_legal
from harmonies.engine.scoring import Score, score
from harmonies.engine.steps import step
from harmonies.engine.tables import DEFAULT_SCORING
from harmonies.engine.view import View, checked_seat, view_of


class Game:
    """Make one with `Game.new` or `Game.from_record`; the constructor is private."""

    def __init__(self, deal: Deal, players: int, side: str, scoring: str, names: Sequence[str] | None = None) -> None:
        self.names = None if names is None else list(names)
        self._deal = deal
        self._positions = [turns.start(deal, players, side, scoring)]
        self._actions: list[Action] = []

    @classmethod
    def new(
        cls,
        players: int,
        side: str = "A",
        scoring: str = DEFAULT_SCORING,
        spirits: bool = False,
        seed: int | None = None,
    ) -> "Game":
        """Deal a game. A seed gives the same deal on every platform and in every release."""
        players, side, scoring = read_options(players, side, scoring)
        return cls(shuffle_deal(players, spirits, None if seed is None else index(seed)), players, side, scoring)

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Game":
        """Replay a record, or raise `FormatError` with the place and the cause."""
        read = read_record(record)
        game = cls(read.deal, read.players, read.side, read.scoring, read.names)
        for number, action in enumerate(read.actions, 1):
            try:
                game.play(action)
            except IllegalAction as error:
                raise illegal_in_record(number, action, error) from error
        return game

    def to_record(self) -> dict[str, Any]:
        return write_record(Record(self._deal, self.players, self.side, self.scoring, self.names, self._actions))

    def copy(self) -> "Game":
        """An independent game with the same history. Cheap, since positions are immutable."""
        game = object.__new__(type(self))
        game.names = None if self.names is None else list(self.names)
        game._deal, game._positions, game._actions = self._deal, list(self._positions), list(self._actions)
        return game

    __copy__ = copy

    @property
    def players(self) -> int:
        return self._positions[0].players

    @property
    def side(self) -> str:
        return self._positions[0].side

    @property
    def scoring(self) -> str:
        return self._positions[0].scoring

    @property
    def actions(self) -> tuple[Action, ...]:
        """Everything played so far."""
        return tuple(self._actions)

    @property
    def to_move(self) -> int:
        return self._positions[-1].to_move

    @property
    def is_over(self) -> bool:
        return self._positions[-1].is_over

    @property
    def winners(self) -> list[int]:
        """The winning seats; empty until the game is over."""
        return self.view(None).winners

    @property
    def suns(self) -> int | None:
        """A solo player's suns as the board stands; `None` with more players."""
        return suns(self._positions[-1].board, self.scoring).total if self.players == 1 else None

    def legal_actions(self) -> list[Action]:
        return rules.legal_actions(self._positions[-1])

    def play(self, action: Action | str) -> None:
        """Play an action or its notation. An illegal one raises `IllegalAction` and changes nothing."""
        action, position = as_action(action), self._positions[-1]
        require_legal(position, action)
        self._positions.append(
            turns.end_turn(position, action, self._deal) if action.ends_turn else step(position, action)
        )
        self._actions.append(action)

    def undo(self) -> Action:
        """Take back the last action, across turns too, and return it."""
        if not self._actions:
            raise illegal("nothing_to_undo")
        self._positions.pop()
        return self._actions.pop()

    def score(self, seat: int) -> Score:
        position = self._positions[-1]
        return score(position.boards[checked_seat(position, seat)], position.scoring)

    def view(self, seat: int | None, step: int | None = None) -> View:
        """What a seat, or a spectator (`None`), may know: now, or after the first `step` actions."""
        if step is not None and step not in range(len(self._positions)):
            raise ValueError(f"There is no step {step!r}: steps run from 0 to {len(self._actions)}.")
        return view_of(self._positions[-1 if step is None else step], seat)
