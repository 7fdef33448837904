import json
from pathlib import Path

import yaml
from hypothesis import given, settings

from game.levels.data import file_to_data, level_from_data, level_to_data
from game.levels.reader import parse_levels
from game.levels.writer import level_to_yaml
from tests.strategies import designed_levels, levels


@settings(derandomize=True, database=None, deadline=None, max_examples=120)
@given(levels() | designed_levels())
def test_any_level_comes_back_from_a_record_from_yaml_and_from_the_json_that_check_prints(level):
    data = json.loads(json.dumps(level_to_data(level)))
    assert level_from_data(level.game, {"name": level.name, **data}) == level
    for text in (level_to_yaml(level), json.dumps(file_to_data([level]), ensure_ascii=False)):
        assert parse_levels(text.encode(), Path("a.yaml")).levels == [level]
    assert yaml.safe_load(level_to_yaml(level))[level.game][level.name]["title"] == level.title
