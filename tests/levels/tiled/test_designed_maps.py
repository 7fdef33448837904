"""Placed tiles, shifted strips and a puzzle's start, as a person would put them on a map."""

from xml.etree.ElementTree import SubElement, fromstring, tostring

import pytest

from game.levels.data import level_from_data, level_to_data
from game.levels.problems import LevelError
from game.levels.tiled.exporting import map_xml
from game.levels.tiled.games import LAYOUTS
from game.levels.tiled.importing import import_map
from game.levels.tiled.tilesets import START, TILE

BARE = level_from_data("doodle", {"strips": ["1 2 3", "4 . 6", "7 8 9"], "tiles": {"lefty": {"kind": "rocket"}}})
SPRING, LEFT = ("tile", "spring"), ("shift", "left")


@pytest.fixture
def drawn(tmp_path):
    def drawn(*things, painted=(), **properties):
        """Each thing is a meaning, its cell from the top left, and perhaps a name."""
        root = fromstring(map_xml(BARE))
        for meaning, (x, y), *name in things:
            place = {"gid": LAYOUTS["doodle"].gid(meaning), "x": x * TILE + 9, "y": (y + 1) * TILE - 9}
            SubElement(root.find("objectgroup"), "object", {k: str(v) for k, v in place.items()}, name="".join(name))
        if painted:
            gids = [LAYOUTS["doodle"].gid(meaning) if meaning else 0 for meaning in painted]
            layer = SubElement(root, "layer", width="3", height="3")
            SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
        for name, value in properties.items():
            root.find(f"properties/property[@name='{name}']").set("value", value)
        (tmp_path / "a.tmx").write_bytes(tostring(root))
        return level_to_data(import_map(tmp_path / "a.tmx"))

    return drawn


def test_an_object_places_its_kind_or_the_tile_that_it_is_named_after(drawn):
    assert drawn((SPRING, (0, 1)), (("tile", "rocket"), (2, 1), "lefty"))["strips"][1] == "4(spring) . 6(lefty)"


def test_tiles_and_arrows_can_be_painted_on_a_layer_above(drawn):
    painted = [None, SPRING, None, None, LEFT, None, None, None, ("shift", "right")]
    assert drawn(painted=painted)["strips"] == ["1 2(spring) 3", "4 . 6 <", "7 8 9 >"]


def test_a_puzzles_start_rides_on_its_shifted_strip(drawn):
    level = drawn((START, (0, 2)), (LEFT, (2, 2)), puzzle="dice: [1, 2]")
    assert level["puzzle"] == {"dice": [1, 2], "from": [1, 0]}


@pytest.mark.parametrize(
    ("things", "puzzle", "message"),
    [
        ([(SPRING, (1, 1))], "", "at 1, 1: a tile needs a pad to lie on"),
        ([(SPRING, (5, 1))], "", "at 5, 1: there is no pad under this"),
        ([(SPRING, (0, 0), "leftie")], "", "at 0, 0: unknown tile 'leftie': did you mean 'lefty'"),
        ([(LEFT, (0, 4))], "", "at 0, 4: this arrow is beside no strip"),
        ([(START, (0, 2))], "", "at 0, 2: only a puzzle has a start"),
        ([(START, (0, 0))], "dice: [1]", "at 0, 0: row 3 is the top"),
        ([(START, (0, 2)), (START, (1, 2))], "dice: [1]", "at 1, 2: a puzzle has only one start"),
        ([], "dice: [9]", "the property 'puzzle', line 1: unknown face '9'"),
        ([], "{dice: [1]", "the property 'puzzle', line 1"),
    ],
)
def test_a_mistake_is_named_with_its_place(drawn, things, puzzle, message):
    with pytest.raises(LevelError, match=message):
        drawn(*things, puzzle=puzzle)
