"""What a map is called once it has been saved under another name."""

import pytest

from game.levels.data import level_from_data
from game.levels.tiled.exporting import map_xml
from game.levels.tiled.importing import import_map

LEVEL = level_from_data("quack", {"name": "big pond", "title": 'Zoë\'s "pond"', "lilies": {"red": 1}})


@pytest.fixture
def saved_as(tmp_path):
    def saved_as(name, old="", new=""):
        export = map_xml(LEVEL, tmp_path / "work.tmx").decode()
        assert old in export
        (tmp_path / name).write_text(export.replace(old, new), "utf-8")
        level = import_map(tmp_path / name)
        return level.name, level.title

    return saved_as


@pytest.mark.parametrize("name", ["work.tmx", "Work.TMX", "big-pond.tmx"])
def test_an_export_keeps_its_names_in_its_own_file_or_in_one_named_after_the_level(saved_as, name):
    assert saved_as(name) == (LEVEL.name, LEVEL.title)


def test_a_copy_is_named_after_its_file(saved_as):
    assert saved_as("moat.tmx") == ("moat", "moat")


def test_a_copy_keeps_the_name_or_title_that_its_author_typed(saved_as):
    assert saved_as("moat.tmx", 'value="big pond"', 'value="lake"') == ("lake", "lake")
    assert saved_as("moat.tmx", 'value="Zoë', 'value="Mia') == ("moat", 'Mia\'s "pond"')


@pytest.mark.parametrize(("old", "new"), [('"exported"', '"remark"'), ('value="{', 'value="')])
def test_without_a_readable_note_the_properties_count(saved_as, old, new):
    assert saved_as("moat.tmx", old, new) == (LEVEL.name, LEVEL.title)
