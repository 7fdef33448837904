from pathlib import Path

import pytest
from hypothesis import given, settings

from game.authorship import json_with_checksum, written_by_us
from game.levels.writer import level_to_yaml
from tests.strategies import levels

RAMP = (Path(__file__).parent / "samples" / "home-1" / "levels" / "my-ramp.yaml").read_bytes()


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(levels())
def test_every_level_that_the_editor_writes_counts_as_ours(level):
    assert written_by_us(level_to_yaml(level).encode())


def test_a_level_with_a_later_key_or_another_number_is_still_ours():
    assert written_by_us(RAMP.replace(b"dice: 5\n", b"dice: 6\n    variant: expert\n"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"format", b"# Mine\nformat"),
        (b"dice: 5", b"dice: 5 # plenty"),
        (b"dice: 5", b"dice:  5"),
        (b"    dice: 5\n", b""),
        (b"    dice", b"\n    dice"),
        (b"\n", b"\r\n"),
        (b".  ", b". "),
        (b".  ", b"x  "),
        (b"    tiles", b"  second:\n    tiles"),
    ],
)
def test_a_level_that_someone_has_typed_in_is_theirs(old, new):
    assert not written_by_us(RAMP.replace(old, new))


def test_json_is_ours_whatever_its_keys_until_one_byte_changes():
    data = json_with_checksum({"format": 7}, {"later": ["Zo\u00eb", "\udc80"]})
    assert written_by_us(data)
    assert not any(written_by_us(data[:at] + data[at + 1 :]) for at in range(len(data)))
