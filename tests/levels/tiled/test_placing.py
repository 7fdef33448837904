"""A lily's spot is where Tiled draws it."""

import os
import shutil
import subprocess
from xml.etree.ElementTree import SubElement, fromstring, tostring

import pygame
import pytest

from game.levels.data import level_from_data
from game.levels.tiled.exporting import map_xml
from game.levels.tiled.importing import import_map
from game.levels.tiled.tilesets import TILESETS

POND = level_from_data("quack", {"lilies": {"red": 1}, "spots": {"red": ["50 50"]}})
WATER_WIDTH = 768
WATER_HEIGHT = 448
LARGE = {"x": "384", "y": "224", "width": "153.6", "height": "89.6"}
"""A lily in the middle of the water, a fifth as wide and as high as it."""


def pond(alignment, lily, offset=None):
    root = fromstring(map_xml(POND))
    root.find("tileset").set("objectalignment", alignment)
    if offset:
        SubElement(root.find("tileset"), "tileoffset", offset)
    item = root.find("objectgroup/object")
    item.attrib = {"id": "1", "gid": item.get("gid")} | lily
    return root


@pytest.fixture
def spot(tmp_path):
    def spot(root):
        (tmp_path / "a.tmx").write_bytes(tostring(root))
        return dict(import_map(tmp_path / "a.tmx").spots)["red"][0]

    return spot


@pytest.mark.parametrize(
    ("alignment", "expected"),
    [
        ("topleft", (60, 60)),
        ("top", (50, 60)),
        ("topright", (40, 60)),
        ("left", (60, 50)),
        ("center", (50, 50)),
        ("right", (40, 50)),
        ("bottomleft", (60, 40)),
        ("bottom", (50, 40)),
        ("bottomright", (40, 40)),
        ("unspecified", (60, 40)),
    ],
)
def test_a_lily_hangs_from_the_point_that_its_tileset_names(spot, alignment, expected):
    assert spot(pond(alignment, LARGE)) == expected


def test_each_object_goes_by_its_own_tileset_also_an_external_one(spot, tmp_path):
    (tmp_path / "other.tsx").write_bytes(tostring(TILESETS["quack"].element(objectalignment="topright")))
    root = pond("center", LARGE)
    SubElement(root, "tileset", firstgid="101", source="other.tsx")
    assert spot(root) == (50, 50)
    lily = root.find("objectgroup/object")
    lily.set("gid", str(int(lily.get("gid")) + 100 + (1 << 31)))
    assert spot(root) == (40, 60)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="the Tiled editor is not installed")
@pytest.mark.parametrize(
    ("alignment", "lily", "offset"),
    [
        ("topright", LARGE | {"rotation": "60"}, None),
        ("left", LARGE | {"rotation": "-135"}, {"x": "20", "y": "-12"}),
        ("bottom", LARGE | {"gid": str(2 + (3 << 30))}, {"x": "20", "y": "-12"}),
        ("topleft", {"x": "100", "y": "100"}, None),
    ],
    ids=["turned", "with a drawing offset", "flipped", "without a size"],
)
def test_tiled_draws_a_lily_at_its_spot(spot, tmp_path, alignment, lily, offset):
    across, down = spot(pond(alignment, lily, offset))
    tiles = pygame.Surface(TILESETS["quack"].size)
    pygame.image.save(tiles, tmp_path / TILESETS["quack"].picture)
    homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"], str(tmp_path))
    environment = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}
    command = ["tmxrasterizer", "--hide-layer", "Pond", "a.tmx", "a.png"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    x, y = pygame.image.load(tmp_path / "a.png").get_bounding_rect().center
    assert (across, down) == pytest.approx((100 * x / WATER_WIDTH, 100 * y / WATER_HEIGHT), abs=0.7)
