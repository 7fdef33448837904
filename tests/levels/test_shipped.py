import pytest

from game.levels.level import BUILT_IN
from game.levels.reader import read_levels
from game.levels.warnings import warnings_for
from game.paths import SHIPPED_LEVELS
from game.puzzles.solver import puzzle_start
from game.puzzles.ways import Ways, count_ways
from game.rules.setup import VARIANTS
from game.simulation import Series
from game.slices import finish

SHIPPED = read_levels(SHIPPED_LEVELS)
RACES = [level for level in SHIPPED.levels if not level.is_puzzle]
PUZZLES = [level for level in SHIPPED.levels if level.is_puzzle]


def test_the_shipped_file_has_no_problems():
    assert SHIPPED.problems == []


def test_the_classic_levels_in_the_file_are_the_built_in_ones():
    assert tuple(level for level in SHIPPED.levels if level.name == "classic") == BUILT_IN


def test_every_shipped_level_is_shown_to_be_winnable_and_has_no_idle_pad_or_lily():
    assert list(warnings_for(SHIPPED)) == []


@pytest.mark.parametrize("level", RACES, ids=lambda level: f"{level.game} {level.name}")
def test_computer_players_finish_every_shipped_level(level):
    assert Series(level, VARIANTS[level.game][-1], move_limit=1500).play(2).unfinished == 0


@pytest.mark.parametrize("level", PUZZLES, ids=lambda level: level.name)
def test_every_shipped_puzzle_has_one_way_which_luck_seldom_finds(level):
    assert finish(count_ways(puzzle_start(level.board))) == Ways(1, exact=True)
    assert Series(level, "plain", ["random"]).play(100).wins[0] < 10
