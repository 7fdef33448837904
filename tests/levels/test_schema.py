import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from jsonschema import Draft7Validator

from game.levels import puzzles, trail
from game.levels.data import KEYS, file_to_data, level_from_data
from game.levels.problems import LevelError
from game.levels.ramps import TILE_KEYS
from game.paths import ASSETS, SHIPPED_LEVELS
from tests.strategies import designed_levels, levels
from tools import make_schema

SCHEMA = json.loads(make_schema.PATH.read_bytes())
VALIDATOR = Draft7Validator(SCHEMA)
TRAIL_SAMPLE = Path(__file__).parents[1] / "samples" / "trail-1.yaml"
NEEDED = {"doodle": {"strips": ["1 2"] * 3}, "quack": {"lilies": {"red": 1}}}


def test_the_schema_is_what_its_tool_makes():
    Draft7Validator.check_schema(SCHEMA)
    assert make_schema.schema() == SCHEMA, "run tools/make_schema.py"


def test_the_schema_knows_the_keys_that_the_reader_knows():
    for game, keys in KEYS.items():
        assert set(SCHEMA["properties"][game]["additionalProperties"]["properties"]) == set(keys)
    assert set(SCHEMA["definitions"]["tile"]["properties"]) == set(TILE_KEYS)
    puzzle = SCHEMA["properties"]["doodle"]["additionalProperties"]["properties"]["puzzle"]
    assert set(puzzle["properties"]) == set(puzzles.KEYS)
    trail_keys = SCHEMA["properties"]["trail"]["properties"]
    assert set(trail_keys) == set(trail.KEYS)
    assert set(trail_keys["stops"]["items"]["anyOf"][1]["properties"]) == set(trail.STOP_KEYS)


@pytest.mark.parametrize("path", [SHIPPED_LEVELS, TRAIL_SAMPLE, *sorted(ASSETS.glob("packs/*/levels.yaml"))])
def test_our_own_files_fit_the_schema(path):
    VALIDATOR.validate(yaml.safe_load(path.read_bytes()))


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(levels() | designed_levels())
def test_any_level_fits_the_schema(level):
    VALIDATOR.validate(file_to_data([level]))


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        ("doodle", {"strips": ["1 41"] * 3}),
        ("doodle", {"strips": ["1 2"] * 13}),
        ("doodle", {"dice": 9}),
        ("doodle", {"tiles": {"mine": {"count": 1}}}),
        ("doodle", {"tiles": {"shoes": {"arrows": ["down"]}}}),
        ("doodle", {"strips": [".(spring) 2"] * 3}),
        ("doodle", {"strips": ["1 > 2"] * 3}),
        ("doodle", {"variant": "younger"}),
        ("doodle", {"puzzle": {"dice": ["shift"]}}),
        ("doodle", {"puzzle": {"dice": [1], "from": [0, 1]}}),
        ("doodle", {"puzzle": {"dice": [1], "holds": ["ufo"] * 5}}),
        ("quack", {"frogs": 100}),
        ("quack", {"lilies": {"blue": 1}}),
        ("quack", {"die": ["red"]}),
        ("quack", {"dice": 5}),
    ],
)
def test_the_schema_and_the_reader_refuse_the_same_faults(game, fault):
    level = NEEDED[game] | fault
    assert not VALIDATOR.is_valid({game: {"a": level}})
    with pytest.raises(LevelError):
        level_from_data(game, level)
