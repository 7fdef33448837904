"""However much is wrong, the answer is short."""

from pathlib import Path

import pytest

from game.levels.data import level_from_data
from game.levels.problems import LevelError
from game.levels.reader import parse_levels
from game.levels.warnings import warnings_for

RAMP = "doodle:\n a:\n  strips: [1 2, 1 2, 1 2]\n"
POND = "quack:\n pool: {lilies: {red: 1}}\n"
MANY = range(3000)


def read(text):
    return parse_levels(text.encode(), Path("a.yaml"))


@pytest.mark.parametrize(
    "text",
    [
        RAMP + "  tiles:\n   shoes:\n    arrows:\n" + "".join(f"    - q{n}\n" for n in MANY),
        RAMP + "".join(f"  key{n}: {'long ' * 30}\n" for n in MANY),
        RAMP + "".join(f" b{n}: {{dice: 4]\n" for n in range(500)),
        RAMP + "".join(f"note number {n}\n" for n in MANY),
    ],
    ids=["arrows", "keys", "brackets", "notes"],
)
def test_the_first_hundred_problems_are_shown_and_the_sound_levels_stay(text):
    file = read(text + POND)
    first = file.problems[0].line
    assert [problem.line for problem in file.problems] == list(range(first, first + 100))
    assert ["only the first 100" in problem.message for problem in file.problems] == [False] * 99 + [True]
    assert max(len(str(problem)) for problem in file.problems) < 400
    assert "pool" in [level.name for level in file.levels]


def test_the_first_hundred_are_those_of_the_file_not_of_the_first_game():
    ponds = "quack:\n" + "".join(f" p{n}: {{lilies: {{red: 9}}}}\n" for n in range(150))
    ramps = "doodle:\n" + "".join(f" r{n}: {{dice: 1}}\n" for n in range(150))
    assert [problem.line for problem in read(ponds + ramps).problems] == list(range(2, 102))


def test_warnings_stop_at_a_hundred_too():
    file = read(
        "quack:\n" + "".join(f" p{n}:\n  title: Pool #{n}\n  lilies: red\n  die: blue blue\n" for n in range(150))
    )
    assert (len(file.levels), len(file.warnings), len(list(warnings_for(file)))) == (150, 100, 100)


def test_a_record_has_the_same_limit():
    with pytest.raises(LevelError, match="only the first 100") as refusal:
        level_from_data("doodle", {"strips": ["1 2"] * 3, "tiles": {"shoes": {"arrows": ["q"] * 3000}}})
    assert len(str(refusal.value).split("\n")) == 100
