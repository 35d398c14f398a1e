"""docs/extending.md's made-up card, added to a copy of the package just as that page says."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import harmonies
from harmonies import Game
from tests.test_docs import ROOT, blocks

CHECK = """
import json, sys
from harmonies import Game, score_board
from harmonies.bots.arena import run_arena
from harmonies.env import env
from harmonies.match.views.catalog import show_catalog

games = []
run_arena(["hard", "easy"], 12, sets=["marsh"], on_game=lambda result, _: games.append(result.record))
print(json.dumps({
    "deal": Game.new(2, spirits=True, seed=7).to_record(),
    "old record": Game.from_record(json.load(sys.stdin)).to_record(),
    "replayed": all(Game.from_record(record).is_over for record in games),
    "herons": sum(action.startswith("cube heron") for record in games for action in record["actions"]),
    "score": score_board({"side": "A", "cells": {}, "cards": {"왜가리": 2}}).total,
    "sets": show_catalog()["sets"],
    "actions": [len(env(sets=sets).unwrapped.actions) for sets in ([], ["marsh"])],
}))
"""


def test_a_new_card_is_dealt_played_and_scored_and_changes_no_other_game(tmp_path):
    shutil.copytree(Path(harmonies.__file__).parent, tmp_path / "harmonies", ignore=shutil.ignore_patterns("static"))
    file = tmp_path / "harmonies" / "engine" / "cards.json"
    added = json.loads("{" + blocks("docs/extending.md", "json")[0] + "}")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | added), encoding="utf-8")
    old_record = (ROOT / "tests/fixtures/record-1.json").read_bytes()

    done = subprocess.run(
        [sys.executable, "-c", CHECK], input=old_record, cwd=tmp_path, stdout=subprocess.PIPE, check=True
    )

    found = json.loads(done.stdout)
    assert found.pop("herons") > 0
    assert found == {
        "deal": Game.new(2, spirits=True, seed=7).to_record(),
        "old record": json.loads(old_record),
        "replayed": True,
        "score": 7,
        "sets": ["pulse", "t-rex", "marsh"],
        "actions": [1184, 1209],
    }
