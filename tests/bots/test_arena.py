import json

import pytest

from harmonies import Game
from harmonies.bots.arena import Match, Result, pairings, play, standings
from harmonies.bots.parallel import mapper
from harmonies.bots.selfplay import Batch, play_batch
from harmonies.bots.weights import shipped_weights
from tests.cli.running import assert_bad_input, run


def test_seats_rotate_over_the_same_deals():
    match = Match(("easy", "random", "normal"), "B", "guide", True, 4)
    results = [play(pairing) for pairing in pairings(match, 4)]
    records = [result.record for result in results]
    assert [record["names"][0] for record in records] == ["easy", "random", "normal", "easy"]
    assert records[0]["bag"] == records[1]["bag"] == records[2]["bag"] != records[3]["bag"]
    for result in results:
        game = Game.from_record(result.record)
        assert result.scores == [game.score(game.names.index(name)).total for name in match.bots]
        assert result.wins == [float(game.names.index(name) in game.winners) for name in match.bots]


def test_a_bot_against_itself_gets_a_new_deal_each_game():
    assert [pairing.deal for pairing in pairings(Match(("hard", "hard"), "A", "guide", False, 0), 3)] == [0, 1, 2]


def test_figures_and_intervals():
    match = Match(("hard", "easy"), "A", "guide", False, 0)
    games = [(0, 100, 1.0), (0, 110, 1.0), (1, 120, 0.5), (1, 130, 0.0)]
    results = [Result(deal, [score, 90], [win, 1 - win], [2.0, 1.0], 10, {}) for deal, score, win in games]
    hard, easy = standings(match, results)
    assert (hard["mean"], hard["win_rate"], hard["seconds_per_turn"], easy["win_rate"]) == (115, 0.625, 0.2, 0.375)
    assert hard["mean_interval"] == pytest.approx([115 - 19.6, 115 + 19.6])
    assert hard["win_interval"] == pytest.approx([0.2194, 0.9081], abs=1e-3)
    assert standings(match, results[:2])[0]["mean_interval"] is None


def figures(*options):
    result = run("arena", "normal", "random", "--games", 4, "--spirits", "--seed", 9, "--json", *options)
    assert (result.status, result.err) == (0, "")
    report = json.loads(result.out)
    assert all(bot.pop("seconds_per_turn") >= 0 for bot in report["bots"])
    return report


def test_one_process_several_and_a_cluster_agree(scheduler, tmp_path):
    ways = {"one": ("--workers", 1), "two": ("--workers", 2), "cluster": ("--scheduler", scheduler)}
    reports = [figures(*options, "--save", tmp_path / way) for way, options in ways.items()]
    records = [[file.read_bytes() for file in sorted((tmp_path / way).iterdir())] for way in ways]
    assert reports[0] == reports[1] == reports[2]
    assert records[0] == records[1] == records[2]
    assert [Game.from_record(json.loads(record)).is_over for record in records[0]] == [True] * 4
    assert (reports[0]["games"], [(bot["name"], bot["win_rate"]) for bot in reports[0]["bots"]]) == (
        4,
        [("normal", 1), ("random", 0)],
    )


def test_self_play_on_a_cluster_is_the_same(scheduler):
    batches = [Batch(shipped_weights(), seed, 2) for seed in "ab"]
    with mapper(scheduler=scheduler) as run_all:
        for there, here in zip(run_all(play_batch, batches), map(play_batch, batches), strict=True):
            assert (there == here).all()


def test_the_table():
    result = run("arena", "Easy", "--games", 1, "--side", "b")
    assert (result.status, result.err) == (0, "")
    assert all(words in result.out for words in ("Side B, guide table", "easy", "Mean score", "100.0%"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["easy", "mastr"], ["bot 2", "master"]),
        (["easy"] * 5, ["1 to 4"]),
        (["easy", "--games", 0], ["--games"]),
        (["easy", "--side", "C"], ["side"]),
        (["easy", "--scoring", "box"], ["scoring"]),
        (["easy", "--save", __file__], ["--save"]),
        (["easy", "--scheduler", "nonsense://"], ["--scheduler"]),
    ],
)
def test_bad_input(arguments, words):
    assert_bad_input(run("arena", *arguments), *words)
