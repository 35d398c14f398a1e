"""The engine against worked boards and games."""

from pathlib import Path

import pytest

from harmonies import Game, score_board
from tests.engine.cases import BOARDS, GAMES, case_name, read_cases

# Boards from games that people played elsewhere. They are not ours to ship, so they count only where they are found.
PUBLIC = Path(__file__).parents[3] / "shared" / "cases" / "public-boards.jsonl"


@pytest.mark.parametrize("case", BOARDS + (read_cases(PUBLIC) if PUBLIC.exists() else []), ids=case_name)
def test_board_scores(case):
    assert score_board(case["board"]).to_dict() == case["score"]


@pytest.mark.parametrize("case", GAMES, ids=case_name)
def test_game_has_its_legal_counts_scores_and_winners(case):
    game = Game.from_record({**case["record"], "actions": []})
    counts = []
    for action in case["record"]["actions"]:
        counts.append(len(game.legal_actions()))
        assert game.winners == []
        game.play(action)
    assert counts == case["legal_counts"]
    assert game.is_over
    assert game.legal_actions() == []
    assert [game.score(seat).to_dict() for seat in range(game.players)] == case["scores"]
    assert game.winners == case["winners"]
    assert game.to_record() == case["record"]
