import json
import re

import pytest

from tests.cli.running import assert_bad_input, run
from tests.engine.cases import BOARDS, GAMES

CASES = {case["name"]: case for case in BOARDS + GAMES}
TREES = CASES["trees of each height, guide"]


@pytest.fixture
def save(tmp_path):
    def write(value):
        path = tmp_path / "내 판 [1].json"
        path.write_text(json.dumps(value), encoding="utf-8")
        return path

    return write


def test_score_as_json_from_a_file_or_standard_input(save):
    assert json.loads(run("score", save(TREES["board"]), "--json").out) == TREES["score"]
    assert json.loads(run("score", "-", "--json", stdin=json.dumps(TREES["board"]).encode()).out) == TREES["score"]


def test_score_draws_the_board_and_explains_each_item(save):
    status, out, err = run("score", save(TREES["board"]))
    assert (status, err) == (0, "")
    assert out.isascii()
    assert "\x1b" not in out
    assert re.search(r"a5 .*\n/ +tree 3", out)
    assert re.search(r"\+8 \| a5 +\| a tree of height 3", out)
    assert re.search(r"Total +\| +15 .*guide table", out)
    assert "The rulebook table would give 11." in out


def test_score_imports_neither_server_nor_bots(save):
    imported = run("score", save(TREES["board"]), "--json", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "harmonies.engine.scoring" in imported
    assert not re.search(r"\| +(fastapi|sqlalchemy|numpy|numba|harmonies\.server|harmonies\.bots)\b", imported)


def test_replay_as_json(save):
    case = CASES["a shared win"]
    result = run("replay", save(case["record"]), "--json")
    assert json.loads(result.out) == {"is_over": True, "scores": case["scores"], "winners": [0, 1]}


@pytest.mark.parametrize(
    ("name", "actions", "last_words"),
    [
        ("a shared win", None, "Player 1 and Player 2 share the win."),
        ("a tie goes to more cubes", None, "Player 1 wins the tie with more animal cubes."),
        ("the bag runs out", None, "Player 2 wins."),
        ("solo runs out of tokens on turn 13", None, "Suns earned: 3."),
        ("a shared win", 1, "The game is not over: Player 1 is to move."),
    ],
)
def test_replay_ends_with_the_result(save, name, actions, last_words):
    record = CASES[name]["record"]
    assert run("replay", save({**record, "actions": record["actions"][:actions]})).out.endswith(f"{last_words}\n")


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "민수😀"), ("cp949", "민수?"), ("cp1252", "???")])
def test_names_stay_text_on_any_console(save, encoding, shown):
    record = {**CASES["a shared win"]["record"], "names": ["민수😀", "[/b]:cat:\x1b[2J"]}
    status, out, err = run("replay", save(record), encoding=encoding)
    assert (status, err) == (0, "")
    assert (out.count(shown), out.count("[/b]:cat:")) == (3, 3)
    assert "\x1b" not in out


def test_a_fault_in_a_file_is_one_message(save):
    path = save({"side": "A", "cells": {}, "cards": {"oter": 1}})
    assert_bad_input(run("score", path, "--json"), path.name, "cards", "'otter'")
    assert_bad_input(run("replay", path, encoding="cp1252"), "is a board file")


def test_a_file_that_cannot_be_read_is_one_message(tmp_path):
    assert_bad_input(run("score", tmp_path / "none.json"), "none.json", "can't be read")
    assert_bad_input(run("replay", tmp_path), "can't be read")
    assert_bad_input(run("replay", "-", stdin=b" " * 2_000_000), "1 MB")


@pytest.mark.parametrize(
    ("arguments", "word"),
    [(["score"], "FILE"), (["score", "--jsn", "x"], "--json"), (["scroe"], "score"), (["--prot", "1"], "--port")],
)
def test_a_usage_error_is_one_message(arguments, word):
    assert_bad_input(run(*arguments), word, "--help")


@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
def test_help_lists_every_command(encoding):
    status, out, _ = run("--help", encoding=encoding)
    assert status == 0
    assert all(command in out for command in ("serve", "score", "replay", "review", "arena"))
