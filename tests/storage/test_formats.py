from dataclasses import dataclass

import pytest

from game.storage.formats import Format, NewerFormat
from game.storage.shared_file import SharedFile

THIRD = Format("list", 1000, (lambda old: {"names": [old["name"]]}, lambda old: {"people": old["names"]}))


@dataclass(frozen=True)
class People:
    people: tuple[str, ...] = ()


@pytest.mark.parametrize(
    "data", [b'{"format": 1, "name": "Bo"}', b'{"format": 2, "names": ["Bo"]}', b'{"format": 3, "people": ["Bo"]}']
)
def test_an_older_file_passes_through_each_later_migration(data):
    assert THIRD.read(data) == {"format": 3, "people": ["Bo"]}


def test_a_newer_file_is_told_from_a_damaged_one():
    with pytest.raises(NewerFormat, match="reads format 3"):
        THIRD.read(b'{"format": 4}')


def test_an_older_file_is_saved_in_todays_format(tmp_path):
    (tmp_path / "list.json").write_text('{"format": 1, "name": "Bo"}')
    file = SharedFile(tmp_path / "list.json", People, THIRD, collections=("people",))
    file.save(file.load(), People(("Bo", "Pip")))
    assert (file.load(), file.trouble) == (People(("Bo", "Pip")), None)
    assert '"format": 3' in file.path.read_text()
