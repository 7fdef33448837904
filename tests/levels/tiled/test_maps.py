import base64
import gzip
import os
import shutil
import struct
import subprocess
import zlib
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import pytest
from hypothesis import given, settings

from game.levels.data import level_from_data
from game.levels.problems import LevelError
from game.levels.tiled.exporting import export_map, map_xml
from game.levels.tiled.importing import import_map
from game.levels.tiled.tilesets import FOLDER, TILE, TILESETS
from tests.strategies import designed_levels, levels
from tools import make_tiled

TILES = {"ufo": {"rewards": []}, "a&b": {"kind": "shoes", "count": 0}, "shield": None}
RAMP = level_from_data(
    "doodle",
    {"name": "No", "title": '<Zoë> & "co"', "strips": [". 5 40", ". . 3", ". 1 ."], "shuffle": False, "tiles": TILES},
)
POND = level_from_data(
    "quack",
    {
        "lilies": {"red": 1, "white": 2},
        "die": "red red blue",
        "theme": "night",
        "spots": {"white": ["100 33", "0 100"]},
    },
)
FLIPS = (1 << 31, 1 << 30, 7 << 29)


@pytest.fixture
def reimport(tmp_path):
    def reimport(root):
        (tmp_path / "a.tmx").write_bytes(root if isinstance(root, bytes) else tostring(root))
        return import_map(tmp_path / "a.tmx")

    return reimport


def xml(level):
    return fromstring(map_xml(level))


def gids(root):
    return [int(gid) for gid in root.find("layer/data").text.split(",")]


def paint(root, cells):
    root.find("layer/data").text = ",".join(map(str, cells))
    return root


def add_group(root, *layers, **attributes):
    group = SubElement(root, "group", attributes)
    group.extend(layers)
    return group


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(level=levels() | designed_levels())
def test_any_level_comes_back_from_its_map(tmp_path_factory, level):
    path = tmp_path_factory.getbasetemp() / "any.tmx"
    path.write_bytes(map_xml(level))
    assert import_map(path) == level


@pytest.mark.skipif(not shutil.which("tiled"), reason="the Tiled editor is not installed")
@pytest.mark.parametrize("level", [RAMP, POND], ids=["ramp", "pond"])
def test_a_level_comes_back_after_tiled_has_saved_its_map(tmp_path, level):
    export_map(level, tmp_path / "a.tmx")
    homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"], str(tmp_path))
    environment = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}
    (tmp_path / "saved").mkdir()
    subprocess.run(["tiled", "--export-map", "a.tmx", "saved/a.tmx"], cwd=tmp_path, env=environment, check=True)
    assert b"tiledversion" in (tmp_path / "saved" / "a.tmx").read_bytes()
    assert import_map(tmp_path / "saved" / "a.tmx") == level


@pytest.mark.parametrize(("compression", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_each_layer_encoding_is_read(reimport, compression, pack):
    root = xml(RAMP)
    data = root.find("layer/data")
    data.text = base64.b64encode(pack(struct.pack("<9L", *gids(root)))).decode()
    data.attrib = {"encoding": "base64", "compression": compression}
    assert reimport(root) == RAMP


def test_flipped_tiles_and_objects_mean_the_same(reimport):
    ramp, pond = xml(RAMP), xml(POND)
    assert reimport(paint(ramp, [gid | FLIPS[index % 3] for index, gid in enumerate(gids(ramp))])) == RAMP
    for lily in pond.iter("object"):
        lily.set("gid", str(int(lily.get("gid")) | FLIPS[0]))
    assert reimport(pond) == POND


def test_an_external_tileset_may_start_at_any_number(reimport, tmp_path):
    shutil.copy(FOLDER / "ramp.tsx", tmp_path)
    root = xml(RAMP)
    root.find("tileset").clear()
    root.find("tileset").attrib = {"firstgid": "101", "source": "ramp.tsx"}
    assert reimport(paint(root, [gid + 100 for gid in gids(root)])) == RAMP


def test_a_layer_in_a_hidden_group_does_not_count_and_an_upper_layer_covers_a_lower(reimport):
    root = xml(RAMP)
    group = add_group(root, paint(xml(RAMP), [7] + [0] * 8).find("layer"), visible="0")
    assert reimport(root) == RAMP
    group.set("visible", "1")
    assert reimport(root).board.strips[0] == (7, 5, 40)


def test_a_layer_moves_with_its_group(reimport):
    root = xml(RAMP)
    add_group(root, paint(xml(RAMP), [7] + [0] * 8).find("layer"), offsety=str(TILE))
    assert reimport(root).board.strips[1] == (7, 0, 3)


def test_an_erased_cell_is_a_gap_and_an_empty_margin_is_nothing(reimport):
    assert reimport(paint(xml(RAMP), [0, 5, 40, 0, 0, 3, 0, 1, 0])).board.strips == ((5, 40), (0, 3), (1, 0))


def test_notes_classes_and_properties_of_the_authors_own_do_no_harm(reimport):
    root = xml(POND)
    SubElement(root.find("objectgroup"), "object", x="1", y="1", name="a note")
    SubElement(root.find("properties"), "property", name="width", type="class", propertytype="Mine")
    lily = root.find("objectgroup/object")
    lily.set("class", "Lily")
    SubElement(SubElement(lily, "properties"), "property", name="name", value="Rosie")
    assert reimport(root) == POND


def test_a_turned_lily_is_placed_by_its_centre(reimport):
    root = xml(POND)
    lily = root.findall("objectgroup/object")[1]
    lily.attrib |= {"rotation": "90", "y": str(float(lily.get("y")) - TILE)}
    assert reimport(root) == POND


def test_the_usual_die_follows_a_lily_that_is_added_in_tiled(reimport):
    root = xml(level_from_data("quack", {"lilies": {"red": 1}}))
    root.find("objectgroup").append(Element("object", gid=str(TILESETS["quack"].gid(("lily", "pink"))), x="9", y="9"))
    assert reimport(root).board.die == ("red", "pink", "blue")


def test_a_map_without_properties_is_named_after_its_file(reimport):
    root = xml(RAMP)
    root.remove(root.find("properties"))
    assert reimport(root) == level_from_data("doodle", {"name": "a", "strips": [". 5 40", ". . 3", ". 1 ."]})


@pytest.mark.parametrize(
    ("level", "old", "new", "said"),
    [
        (RAMP, 'infinite="0"', 'infinite="1"', "turn off Infinite"),
        (RAMP, '"orthogonal"', '"isometric"', "set Orientation"),
        (RAMP, '"csv"', '"base64" compression="zstd"', "Zstandard.*Tile Layer Format"),
        (RAMP, ' encoding="csv"', "", "XML.*Tile Layer Format"),
        (RAMP, "<?xml", "{", "JSON format.*Save As"),
        (RAMP, "<map", '<!DOCTYPE map [<!ENTITY a "b">]><map', "entities"),
        (RAMP, "</map>", "", "not a Tiled map.*line"),
        (RAMP, "<tileset", '<tileset source="gone.tsx"', "'gone.tsx'.*Embed Tileset"),
        (RAMP, "<tileset", '<tileset source="set.json"', "JSON format.*tsx"),
        (RAMP, 'width="3"', 'width="99999"', "Resize Map"),
        (RAMP, "41,5,40", "41,5", "does not have 3 by 3 tiles"),
        (RAMP, "41,5,40", "41,x,40", "damaged"),
        (RAMP, "41,5,40", "41,999,40", "layer 'Ramp' at 1, 0: this tile has no meaning"),
        (RAMP, "41,5,40", "0,0,0", "3 wide and 2 high"),
        (RAMP, "41,41,3", "41,41,41", "y = 1: this strip has no pad"),
        (RAMP, "<layer", '<layer visible="0"', "no pad is to be seen"),
        (RAMP, 'int" value="5"', 'int" value="9"', "the property 'dice': .*2 to 8"),
        (RAMP, '"symbol_die"', '"symbol_dice"', "did you mean 'symbol_die'"),
        (RAMP, "shield:", "sheild:", "the property 'tiles', line 3: unknown tile"),
        (RAMP, "count: 4}", "count: 4", "the property 'tiles', line 3: .*not closed"),
        (RAMP, '"doodle"', '"chess"', "unknown game"),
        (POND, '<object id="1"', '<object id="1" template="a.tx"', "Detach"),
        (POND, 'gid="2"', 'gid="7"', "all on the water, or all on the shore"),
        (replace(POND, spots=()), 'x="0"', 'x="nan"', "not a number"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else value.game,
)
def test_a_map_that_cannot_be_read_is_told_what_to_change(reimport, tmp_path, level, old, new, said):
    (tmp_path / "set.json").write_text("{}")
    with pytest.raises(LevelError, match=f"a.tmx: .*{said}"):
        reimport(map_xml(level).replace(old.encode(), new.encode()))


def test_the_tilesets_and_starter_maps_are_what_their_tool_makes():
    for name, data in make_tiled.text_files().items():
        assert (FOLDER / name).read_text("utf-8") == data.decode(), "run tools/make_tiled.py"
    for tileset in make_tiled.ALL_TILESETS:
        assert struct.unpack_from(">2L", (FOLDER / tileset.picture).read_bytes(), 16) == tileset.size
