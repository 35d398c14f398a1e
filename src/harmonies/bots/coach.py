"""Hints: the best turns from a view, each with its expected final score and its reasons.

Turns are ordered by that score. There is one exception: near the end, a turn with a clearly better chance to win comes
first even if it scores less, and then its first fact is `best_chance`.
"""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from harmonies.bots.facts import Fact, fact, facts_of
from harmonies.bots.protocol import require_turn
from harmonies.engine.actions import Action
from harmonies.engine.view import View

if TYPE_CHECKING:
    from harmonies.bots.lookahead import Candidate, Lookahead

__all__ = ["Advice", "hint"]

_FIELD = 8
_FIRST_SAMPLES, _MORE_SAMPLES = 6, 18
_CLEARLY_LIKELIER = 0.1
_WIN_POINTS = 30.0


class Advice(TypedDict):
    actions: list[str]
    """The rest of the turn, through its end."""
    expected_score: float
    """The seat's final score, if everyone plays well from here on."""
    facts: list[Fact]


def _lookahead(view: View) -> "Lookahead":
    from harmonies.bots.lookahead import Effort, Lookahead  # Not at the top, so that a server can start without Numba.

    require_turn(view)
    return Lookahead(view, random.Random(view.turn), Effort())


def _finalists(lookahead: "Lookahead", field: list["Candidate"], count: int) -> list["Candidate"]:
    weight = _WIN_POINTS * lookahead.in_endgame
    heats = ((len(field), _FIRST_SAMPLES), (count, _MORE_SAMPLES))
    return lookahead.race(field, heats, lambda turn: turn.score + weight * turn.chance)


def _advise(lookahead: "Lookahead", turns: list["Candidate"]) -> dict["Candidate", Advice]:
    """Best first. Of equals, the earlier stays ahead."""
    turns = sorted(turns, key=lambda turn: -round(turn.score, 1))
    advice = {
        turn: Advice(
            actions=list(map(str, turn.actions)),
            expected_score=round(turn.score, 1),
            facts=facts_of(lookahead.view, turn.actions),
        )
        for turn in turns
    }
    safest = max(turns, key=lambda turn: turn.chance)
    if lookahead.in_endgame and safest.chance > turns[0].chance + _CLEARLY_LIKELIER:
        if advice[safest]["expected_score"] < advice[turns[0]]["expected_score"]:
            advice[safest]["facts"].insert(0, fact("best_chance", percent=round(100 * safest.chance)))
        return {safest: advice[safest], **advice}
    return advice


def hint(view: View, count: int = 3) -> list[Advice]:
    """The best ways to finish the turn, from any point in it; fewer than `count` if there aren't that many.

    As far as possible, each has another pile, card or spirit than the rest. The same view gives the same hints.
    """
    if count < 1:
        raise ValueError(f"A hint has at least one turn, not {count}.")
    lookahead = _lookahead(view)
    turns = [turn for turn in lookahead.candidates() if not lookahead.wastes_card(turn)]
    by_choices: dict[tuple[int, ...], Candidate] = {}
    for turn in turns:
        by_choices.setdefault(turn.choices, turn)
    different = list(by_choices.values())[: max(_FIELD, count + 1)]
    alike = [turn for turn in turns if turn not in different][: max(count - len(different), 0)]
    return list(_advise(lookahead, _finalists(lookahead, different + alike, count + 1)).values())[:count]


def compare(view: View, actions: Sequence[Action]) -> tuple[Advice, Advice]:
    """A turn that was played from this view, and the best one found, which may be the same."""
    lookahead = _lookahead(view)
    played = lookahead.given(actions)
    others = [turn for turn in lookahead.candidates()[:_FIELD] if not turn.is_same(played)]
    finalists = _finalists(lookahead, others, 2) if others else []
    lookahead.sample(played, len(finalists[0].scores) if finalists else _FIRST_SAMPLES)
    advice = _advise(lookahead, [played, *finalists])
    return advice[played], next(iter(advice.values()))
