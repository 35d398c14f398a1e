"""The kernels are a second copy of the rules. These tests hold them to the engine."""

from collections import Counter

import numpy as np
import pytest

from harmonies import Game
from harmonies.bots import make_bot
from harmonies.bots.kernels.encoding import decode, encode, undealt
from harmonies.bots.kernels.landscape import score
from harmonies.bots.kernels.moves import cube_cells, token_cells
from harmonies.bots.kernels.random_play import random_games, random_turn
from harmonies.bots.kernels.state import NONE
from harmonies.bots.kernels.tables import CARD_NAMES, LANE, pack
from harmonies.bots.kernels.turns import end_turn, set_up
from harmonies.bots.searching import NORMAL, search
from harmonies.engine import habitats
from harmonies.engine.board import open_cells
from harmonies.engine.ruleset import make_ruleset
from harmonies.engine.tokens import COLORS, SUPPLY
from tests.bots.games import MODES, after_turn, played, views
from tests.engine.cases import ANIMALS, SPIRITS

RULES = [(side, scoring) for side in "AB" for scoring in ("guide", "rulebook")]


def bitboard(side, cells):
    return sum(1 << LANE[side][cell] for cell in cells)


def sample_views(side, scoring):
    """Random play makes odd boards, and `normal` makes habitats and long rivers."""
    games = [played(name, (2, side, scoring, True), seed) for name in ("random", "normal") for seed in range(5)]
    return [view for game in games for view in views(game)]


@pytest.mark.parametrize(("side", "scoring"), RULES)
def test_scores_and_legal_cells_agree(side, scoring):
    positions, fitted = sample_views(side, scoring), set()
    assert len(positions) > 1000
    for view in positions:
        (table,), seats = encode(view)
        seat, board = seats[view.to_move], view.board
        assert score(table, seat) == view.score(view.to_move).total
        for number, color in enumerate(COLORS):
            assert token_cells(seat, number) == bitboard(side, open_cells(board, color))
        found = habitats.cube_cells(board, make_ruleset(board.side, "guide", ["tutorial"]), CARD_NAMES)
        fitted.update(card for card, _ in found)
        for number, card in enumerate(CARD_NAMES):
            assert cube_cells(table, seat, number) == bitboard(side, [cell for name, cell in found if name == card])
    assert len(fitted) > 30


@pytest.mark.parametrize(("side", "scoring"), RULES)
def test_every_spirit_scores_alike(side, scoring):
    for view in sample_views(side, scoring)[::25]:
        for spirit in SPIRITS:
            board = view.board._replace(cards=((spirit, 1),))
            awake = type(view)(**{**vars(view), "boards": (board, board)})
            (table,), seats = encode(awake)
            assert score(table, seats[0]) == awake.score(0).total


CLOCK = ("turns_left", "rivals_before", "rivals_after", "rivals_allow")


def unpack(tokens):
    return [color for number, color in enumerate(COLORS) for _ in range(tokens >> 4 * number & 15)]


def kernel_game(mode, luck, use_search):
    """A game in the kernels alone: its record, made from what they drew, and the state after each turn."""
    tables, seats = undealt(*mode[:3], luck)
    table = tables[0]
    set_up(table, seats, mode[3])
    spirits = [[CARD_NAMES[card] for card in offer] for offer in seats["offer"]] if mode[3] else None
    bag = [color for pile in table["piles"] for color in unpack(pile)]
    deck = [CARD_NAMES[card] for card in table["row"] if card != NONE]
    actions, states = [], []
    while not table["is_over"]:
        mover = table["to_move"]
        if use_search:
            seats[mover] = search(tables, seats, NORMAL._replace(exact=True))[0]
        else:
            random_turn(table, seats[mover])
        actions += decode(table, seats[mover])
        pile, gap = seats[mover][["pile", "row_gap"]].item()
        end_turn(table, seats)
        bag += [
            color for drawn in (table["piles"] if mode[0] == 1 else [table["piles"][pile]]) for color in unpack(drawn)
        ]
        if gap != NONE and table["row"][gap] != NONE:
            deck.append(CARD_NAMES[table["row"][gap]])
        states.append((len(actions), tables.copy()[0], seats.copy()))
    record = {
        **dict(zip(("players", "side", "scoring"), mode, strict=False)),
        "format": 1,
        "bag": bag + list((Counter(SUPPLY) - Counter(bag)).elements()),
        "deck": deck + [card for card in ANIMALS if card not in deck],
        "spirits": spirits,
        "actions": list(map(str, actions)),
    }
    return record, states


@pytest.mark.parametrize("use_search", [False, True])
def test_whole_games_replay_in_the_engine(use_search):
    endings, kinds = set(), set()
    for luck, mode in enumerate(MODES * 2):
        record, states = kernel_game(mode, luck << 32, use_search)
        game = Game.from_record(record)
        assert game.is_over
        endings.add(game.view(None).ending)
        kinds.update(action.kind for action in game.actions)
        for step, table, seats in states:
            view = game.view(None, step)
            (expected,), expected_seats = encode(view)
            for field in ("to_move", "ending", "is_over", "bag", "deck", *CLOCK):
                assert np.array_equal(table[field], expected[field]), field
            assert list(table["piles"][: len(view.piles)]) == [pack(pile) for pile in view.piles]
            assert [CARD_NAMES[card] for card in table["row"] if card != NONE] == list(view.row)
            for field in ("terrain", "cubes", "held", "animal_cubes", "spirit", "spirit_placed"):
                assert np.array_equal(seats[field], expected_seats[field]), field
            assert [score(table, seat) for seat in seats] == [view.score(seat).total for seat in range(len(seats))]
    assert kinds >= {"spirit", "take", "place", "card", "cube", "end"}
    if use_search:
        assert (endings, "discard" in kinds) == ({"board", "bag"}, True)


def test_the_clock_counts_the_turns_that_the_bag_allows():
    games = [played("normal", mode, seed) for mode in MODES if mode[0] in (1, 4) for seed in range(2)]
    by_bag = [game for game in games if game.view(None).ending == "bag"]
    assert by_bag
    for game in by_bag:
        rounds = game.view(None).turn // game.players
        for view in views(game):
            assert encode(view)[0]["turns_left"][0] == rounds - 1 - view.turn // game.players


def test_the_benchmarks_games_are_those_checked_here():
    mode, lucks = (2, "A", "rulebook", True), range(0, 5 << 32, 1 << 32)
    tables, seats = zip(*(undealt(*mode[:3], luck) for luck in lucks), strict=True)
    games = [Game.from_record(kernel_game(mode, luck, use_search=False)[0]) for luck in lucks]
    total = random_games(np.concatenate(tables, dtype=tables[0].dtype), np.stack(seats, dtype=seats[0].dtype), True)
    assert total == sum(game.score(seat).total for game in games for seat in range(2))


def best_score_by_trying_all(view, seen):
    state = (view.board.stacks, view.board.cubes, frozenset(view.board.cards), view.pile_taken, view.hand)
    if state in seen:
        return 0
    seen.add(state)
    return max(
        view.score(view.to_move).total if action.ends_turn else best_score_by_trying_all(view.after(action), seen)
        for action in view.legal_actions()
    )


@pytest.mark.parametrize(("side", "scoring"), RULES)
def test_greedy_finds_the_best_score_that_the_engine_allows(side, scoring):
    positions = sample_views(side, scoring)
    small = [view for view in positions if len(view.hand) == 2 and view.board.empty_cells < 8][::4]
    whole_turn = min((view for view in positions if not view.pile_taken), key=lambda view: view.board.empty_cells)
    assert len(small) > 8
    for view in [*small, whole_turn]:
        best = best_score_by_trying_all(view, set())
        for name in ["greedy", "hard"] if view.ending else ["greedy"]:
            assert after_turn(view, make_bot(name, 0).plan_turn(view)).score(view.to_move).total == best
