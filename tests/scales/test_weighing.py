"""The scales, with little work to spend. tools/bench.py measures them at full length, on every shipped level."""

from dataclasses import replace

import pytest

from game.levels.level import BUILT_IN, Level
from game.rules import CLASSIC_RAMP, HeadStart, Pond, Ramp, Setup
from game.rules.doodle.design import Puzzle
from game.rules.doodle.tiles import Tile
from game.rules.head_start import NO_HEAD_START
from game.scales.ladders import PondLadder, RampLadder
from game.scales.weighing import weigh
from game.simulation import Series
from game.slices import finish

RAMP, POND = BUILT_IN


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr("game.scales.weighing.WORK", 200_000)


@pytest.mark.parametrize(("level", "games", "unaided"), [(POND, 500, 0.36), (RAMP, 80, 0.25)])
def test_the_weaker_player_wins_about_half_of_the_games(level, games, unaided):
    kinds = ("medium", "easy")
    head_starts = finish(weigh(level, level.usual_variant, kinds))
    share = Series(level, level.usual_variant, kinds, head_starts=head_starts).play(games).share(1).value
    assert unaided < share < 1 - unaided


def test_the_weakest_get_most_and_equals_get_the_same():
    frogs = [given.frogs or 12 for given in finish(weigh(POND, "classic", ("easy", "hard", "easy", "medium"), 12))]
    assert frogs[0] == frogs[2] < min(frogs[1], frogs[3])


def test_one_question_has_one_answer(monkeypatch):
    monkeypatch.setattr("game.scales.weighing.WORK", 20_000)
    answers = [finish(weigh(POND, "classic", ("random", "medium"), 40)) for _ in range(2)]
    assert answers[0] == answers[1] != [NO_HEAD_START] * 2


def test_equal_players_and_a_puzzle_get_nothing():
    puzzle = Level("puzzle", "", replace(CLASSIC_RAMP, puzzle=Puzzle((1, 2))))
    assert finish(weigh(RAMP, "power", ("hard", "hard"))) == [NO_HEAD_START] * 2
    assert finish(weigh(puzzle, "plain", ("easy",))) == [NO_HEAD_START]


@pytest.mark.parametrize(
    ("board", "variant", "frogs"),
    [(Ramp(((40, 40),) * 3, dice=2), "plain", None), (Pond((("red", 1),), ("red", "blue")), "classic", 1)],
    ids=["nobody can win", "one frog each"],
)
def test_where_nothing_can_be_weighed_it_ends_and_gives_nothing(monkeypatch, board, variant, frogs):
    monkeypatch.setattr("game.scales.weighing.WORK", 30_000)
    assert finish(weigh(Level("odd", "", board), variant, ("easy", "hard"), frogs)) == [NO_HEAD_START] * 2


def test_a_ramp_s_ladder_has_only_what_the_level_allows():
    ramp = replace(CLASSIC_RAMP, dice=8, tiles=(Tile("rocket", "spring", 1, ("up",)),))
    rungs = RampLadder(ramp, players=3).rungs
    assert rungs == [NO_HEAD_START, HeadStart(holds=("shield",))]
    assert Setup(ramp, "plain", 3, head_starts=(rungs[-1],) * 3).has_head_starts


def test_between_two_numbers_of_frogs_the_stronger_takes_one_more():
    assert PondLadder(12).head_starts([4.1, 0]) == [HeadStart(8), NO_HEAD_START]
    assert PondLadder(12).head_starts([5.5, 0]) == [HeadStart(7), HeadStart(13)]
