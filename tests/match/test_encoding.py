"""Stored events: every kind of every release still reads, and a damaged one is refused."""

import json
from pathlib import Path
from typing import get_args

import pytest

from harmonies.match.encoding import decode, encode
from harmonies.match.errors import Refused
from harmonies.match.events import Event
from harmonies.match.loading import replayed
from tests.match.playing import HUMAN, Play

FIXTURE = Path(__file__).parents[1] / "fixtures" / "events-2.jsonl"
STORED = [json.loads(line) for line in FIXTURE.read_text(encoding="utf-8").splitlines()]


def test_the_fixture_holds_every_kind_of_event_as_it_is_written():
    assert {type(decode(event)) for event in STORED} == set(get_args(Event))
    assert [encode(decode(event)) for event in STORED] == STORED


def test_the_fixture_replays():
    match = None
    for at, event in enumerate(STORED):
        match = replayed("game", match, event, at)
    assert (match.status, match.rematch, match.seats_of(["restored"])) == ("over", "next", [1])
    assert [turn.played_by for turn in match.turns[:5]] == ["clock"] * 4 + [None]
    assert ([seat.name for seat in match.seats], match.game.sets) == (["민아", "Jun"], ("pulse", "t-rex"))


@pytest.mark.parametrize(
    "event",
    [
        {"type": "action", "action": "take 9"},
        {"type": "action", "action": 7},
        {"type": "action", "action": "undo"},
        {"type": "seat", "seat": 5, "now": STORED[0]["seats"][0]},
        {"type": "seat"},
        STORED[0],
        {},
        [],
        None,
    ],
    ids=lambda event: str(event)[:40],
)
def test_an_event_that_makes_no_sense_is_refused(event):
    with pytest.raises(Refused, match="event 1 can't be replayed"):
        replayed("game", Play.new(HUMAN).match, event, 0)


def test_an_unknown_event_or_a_missing_deal_is_named():
    with pytest.raises(Refused, match="unknown event 'trade', perhaps from a newer release"):
        replayed("game", Play.new(HUMAN).match, {"type": "trade"}, 0)
    with pytest.raises(Refused, match="deal is missing"):
        replayed("game", None, {"type": "action", "action": "end"}, 0)
