"""Comparing turns by what follows them: the judgement behind `hard`, `master`, hints and reviews."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from harmonies.bots.kernels.encoding import decode, encode
from harmonies.bots.kernels.mind import Style, new_mind
from harmonies.bots.kernels.playout import play_on
from harmonies.bots.kernels.state import Records
from harmonies.bots.kernels.tables import EMPTY
from harmonies.bots.searching import LUCK_BITS, best_now, search
from harmonies.bots.weights import shipped_weights
from harmonies.engine.actions import Action
from harmonies.engine.tokens import PILE_SIZE
from harmonies.engine.turns import LAST_EMPTY_CELLS
from harmonies.engine.view import View

_ENDGAME_ROOM = 8
"""With a board this full, the end of the game is in sight."""
_ALIKE_PENALTY = 0.7
_SAME = 1e-3

Heats = Sequence[tuple[int, int]]
"""How many turns are kept in each heat, and on how many more samples they are tried if two seats are searched."""


class Effort(NamedTuple):
    now: Style = Style(width=96, roots=8, alike=8, trials=900)
    """The search that finds the turns to compare."""
    later: Style = Style(width=8, roots=1, alike=2, trials=40)
    """The search for each turn after them."""
    endgame_rounds: int = 2
    """How far to look once the end is in sight. Until then it is one round: more samples pay better than depth."""
    with_rivals: bool = True
    """Whether the rivals' turns are searched too. If not, they take any pile and fill their boards at their pace."""


class Candidate:
    """A way to finish the turn, and how it has fared on the samples so far."""

    def __init__(self, actions: list[Action], seat: Records) -> None:
        self.actions = actions
        self.seat = seat
        """An array of one: the seat after the turn."""
        self.scores = self.rivals = self.wins = np.empty(0)
        """For each sample: the seat's final score, its best rival's, and its chance to win."""

    @property
    def value(self) -> float:
        """The final score that the network expects, without looking ahead."""
        return float(self.seat["value"][0])

    @property
    def score(self) -> float:
        return float(self.scores.mean())

    @property
    def chance(self) -> float:
        return float(self.wins.mean())

    @property
    def choices(self) -> tuple[int, ...]:
        """The pile, the card, the spirit, and whether the board is full enough to end the game."""
        taken = (int(self.seat[field][0]) for field in ("pile", "row_gap", "spirit"))
        return (*taken, self.empty_cells <= LAST_EMPTY_CELLS)

    @property
    def empty_cells(self) -> int:
        return int(np.count_nonzero(self.seat["terrain"] == EMPTY))

    def is_same(self, other: "Candidate") -> bool:
        """Whether the two turns have the same steps, in any order, and the same result."""
        same_board = np.array_equal(self.seat["terrain"], other.seat["terrain"])
        return same_board and sorted(self.actions) == sorted(other.actions)


class Lookahead:
    """Tries turns from one view. Sample *n* has the same draws for every turn, so luck cancels between them."""

    def __init__(self, view: View, dice: random.Random, effort: Effort) -> None:
        self.view, self._effort = view, effort
        self._tables, self._seats = encode(view, dice.getrandbits(LUCK_BITS))
        self._mind = new_mind(effort.later)
        self.in_endgame = min(board.empty_cells for board in view.boards) <= _ENDGAME_ROOM
        self._rounds = effort.endgame_rounds if self.in_endgame else 1
        self._searched = view.players if effort.with_rivals else 1

    def candidates(self) -> list[Candidate]:
        """Good turns, best first, but with those set back that differ from a better one only in cells."""
        ranks: dict[Candidate, float] = {}
        values = defaultdict[tuple[int, ...], list[float]](list)
        for seat in search(self._tables, self._seats, self._effort.now)[:, None]:
            turn = Candidate(decode(self._tables[0], seat[0]), seat)
            alike = values[*turn.choices, turn.empty_cells if self.in_endgame else 0]
            # Mirror images, and last turns with one score, have one value. The first of them is enough.
            if not alike or alike[-1] - turn.value > _SAME:
                ranks[turn] = turn.value - _ALIKE_PENALTY * len(alike)
                alike.append(turn.value)
        turns = sorted(ranks, key=lambda turn: -ranks[turn])
        return turns[:1] + self._ending_turn(turns[0]) + turns[1:]

    def _ending_turn(self, favourite: Candidate) -> list[Candidate]:
        """The best turn that ends the game. It may well win, though it scores too little for the search to keep it."""
        view = self.view
        tokens = len(view.hand) if view.pile_taken else PILE_SIZE
        can_end = view.board.empty_cells - tokens <= LAST_EMPTY_CELLS < favourite.empty_cells
        if not can_end or self._searched == 1 or self._tables["turns_left"][0] == 0:
            return []
        seat = best_now(self._tables, self._seats, LAST_EMPTY_CELLS)
        return [Candidate(decode(self._tables[0], seat[0]), seat)]

    def _is_last(self, turn: Candidate) -> bool:
        return bool(self._tables["turns_left"][0] == 0 or turn.empty_cells <= LAST_EMPTY_CELLS)

    def wastes_card(self, turn: Candidate) -> bool:
        """Whether a last turn takes a card and places none of its cubes."""
        taken, used = ({action.card for action in turn.actions if action.kind == kind} for kind in ("card", "cube"))
        return self._is_last(turn) and not taken <= used

    def given(self, actions: Sequence[Action]) -> Candidate:
        """A turn that someone else chose."""
        view = self.view
        for action in actions[:-1]:
            view = view.after(action)
        seat = encode(view)[1][view.to_move : view.to_move + 1]
        if actions[-1].kind == "discard":
            seat["row_gap"] = view.row.index(actions[-1].card)
        return Candidate(list(actions), seat)

    def sample(self, candidate: Candidate, samples: int) -> None:
        """Play on after a turn until it has been tried on this many samples."""
        numbers, me = np.arange(len(candidate.scores), samples), self.view.to_move
        tables, seats = np.repeat(self._tables, len(numbers)), np.tile(self._seats, (len(numbers), 1))
        tables["luck"] += numbers[:, None] << 32
        seats[:, me] = candidate.seat
        finals, room = np.empty(seats.shape), np.empty(len(numbers))
        play_on(shipped_weights(), *self._mind, tables, seats, self._rounds, self._effort.with_rivals, finals, room)
        rivals = np.delete(finals, me, axis=1).max(axis=1, initial=0)
        # A lead is less sure the more turns are left: about 5 points a round, and two cells fill in a round.
        # A sampled ending keeps a little doubt, or a few lucky samples would pass for a sure win.
        is_sure = me == self.view.players - 1 and self._is_last(candidate)
        doubt = 2 * np.sqrt(np.maximum(room - 1, 1e-9 if is_sure else 0.5))
        wins = 0.5 + 0.5 * np.tanh((finals[:, me] - rivals) / (2 * doubt)) * (self.view.players > 1)
        candidate.scores = np.append(candidate.scores, finals[:, me])
        candidate.rivals = np.append(candidate.rivals, rivals)
        candidate.wins = np.append(candidate.wins, wins)

    def race(
        self,
        candidates: list[Candidate],
        heats: Heats,
        merit: Callable[[Candidate], float | tuple[bool, float]],
    ) -> list[Candidate]:
        """Spend ever more samples on ever fewer turns, and return the last heat's, best first."""
        samples = 0
        for runners, more in heats:
            samples += max(2 * more // self._searched, 2)
            candidates = candidates[:runners]
            for candidate in candidates:
                self.sample(candidate, samples)
            candidates.sort(key=merit, reverse=True)
        return candidates
