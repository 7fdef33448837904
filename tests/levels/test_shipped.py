import pytest

from game.levels.level import BUILT_IN
from game.levels.reader import read_levels
from game.levels.warnings import warnings_for
from game.paths import SHIPPED_LEVELS
from game.rules.setup import VARIANTS
from game.simulation import Series

SHIPPED = read_levels(SHIPPED_LEVELS)
RACES = [level for level in SHIPPED.levels if not level.is_puzzle]


def test_the_shipped_file_has_no_problems():
    assert SHIPPED.problems == []


def test_the_classic_levels_in_the_file_are_the_built_in_ones():
    assert tuple(level for level in SHIPPED.levels if level.name == "classic") == BUILT_IN


def test_every_shipped_level_is_shown_to_be_winnable_and_has_no_idle_pad_or_lily():
    assert list(warnings_for(SHIPPED)) == []


@pytest.mark.parametrize("level", RACES, ids=lambda level: f"{level.game} {level.name}")
def test_computer_players_finish_every_shipped_level(level):
    assert Series(level, VARIANTS[level.game][-1], move_limit=1500).play(2).unfinished == 0
