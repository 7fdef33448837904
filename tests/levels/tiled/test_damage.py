"""Maps that were saved by other programs, damaged, or made to run away."""

import base64
import random
import re
import tracemalloc
import zlib
from xml.etree.ElementTree import fromstring, tostring

import pytest

from game.levels.data import level_from_data
from game.levels.problems import LevelError
from game.levels.tiled.exporting import map_xml
from game.levels.tiled.importing import import_map

RAMP = level_from_data("doodle", {"title": "Zoë", "strips": ["1 2", "3 4", "5 6"]})
POND = level_from_data("quack", {"lilies": {"red": 2}, "spots": {"red": ["10 10", "90 90"]}})
RAMP_MAP = map_xml(RAMP).decode()
POND_MAP = map_xml(POND).decode()
PYTHONS_WORDS = re.compile(r"literal|index|NoneType|codec|token|well-formed|Error|padding|\(\)")


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "a.tmx").write_bytes(content.encode() if isinstance(content, str) else content)
        return import_map(tmp_path / "a.tmx")

    return read


def packed(data):
    """The ramp, with these bytes as its zlib layer."""
    layer = f'<data encoding="base64" compression="zlib">{base64.b64encode(data).decode()}</data>'
    return re.sub("<data.*</data>", layer, RAMP_MAP, flags=re.DOTALL)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(RAMP_MAP.encode("utf-8-sig"), id="UTF-8 with a mark"),
        pytest.param(RAMP_MAP.encode("utf-16"), id="UTF-16"),
        pytest.param(RAMP_MAP.encode("cp1252"), id="ANSI"),
        pytest.param(RAMP_MAP.replace("UTF-8", "macintosh").encode("mac-roman"), id="as its first line says"),
        pytest.param("\r\n" + RAMP_MAP.replace("\n", "\r\n"), id="CRLF, after an empty line"),
        pytest.param(RAMP_MAP.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'), id="an old Tiled's DOCTYPE"),
        pytest.param(RAMP_MAP.replace("5,6", "5, 6,"), id="a comma at the end"),
        pytest.param(RAMP_MAP.replace('"pad"', '"Pad"').replace('"level"', '"Level"'), id="capitals"),
    ],
)
def test_what_is_plain_is_read(read, content):
    assert read(content) == RAMP


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (POND_MAP, "", "the file is empty"),
        ("</objectgroup>", "", r"cut off or damaged at line \d+"),
        (' width="12"', "", "the map has no width"),
        ('width="12"', 'width="-1"', "the width of the map is '-1', not a whole number"),
        ('tileheight="64"', 'tileheight="0"', "the tileheight of the map is '0'"),
        ('firstgid="1"', 'firstgid="one"', "the firstgid of the tileset 'pond' is 'one'"),
        ('firstgid="1"', 'firstgid="5"', "the object '1' shows a tile that is in none of the tilesets"),
        ('<tile id="0"', "<tile", "the tile has no id"),
        ("<tileset", '<tileset objectalignment="middle"', "unknown Object Alignment 'middle'"),
        ("<tileset", '<tileset source="."', "there is no such file"),
        ("<tileset", '<tileset source="a.tmx"', "not a Tiled tileset, but a 'map'"),
        ("<tileset", f'<tileset source="{"x" * 5000}"', "there is no such file"),
        ("<layer", '<layer offsetx="1,5"', "the offsetx of the layer 'Pond' is '1,5'"),
        ("<object ", '<object rotation="1e999" ', "the rotation of the object '1'"),
        ("9,9,", "9,-9,", "the layer 'Pond' has '-9' where a tile's number belongs"),
        ('"csv">', '"base64">é', "the tiles of the layer 'Pond' cannot be unpacked"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_damage_is_named(read, old, new, said):
    with pytest.raises(LevelError, match=said):
        read(POND_MAP.replace(old, new, 1))


def test_a_packed_layer_that_is_cut_off_is_refused(read):
    with pytest.raises(LevelError, match="cannot be unpacked"):
        read(packed(zlib.compress(b"\1\0\0\0" * 6)[:-2]))


def zlib_bomb():
    return packed(zlib.compress(bytes(50_000_000), 1))


def with_doctype(definitions):
    return RAMP_MAP.replace("<map", f"<!DOCTYPE map [{definitions}]><map").replace("</map>", "<a/>" * 1000 + "</map>")


def namespace_bomb():
    tags = "".join(f"<x:a{number}/>" for number in range(1000))
    return f'<map xmlns:x="{"x" * 100_000}">{tags}</map>'


def with_more(anchor, repeated, times):
    return POND_MAP.replace(anchor, "".join(repeated.format(number) for number in range(times)) + anchor, 1)


BOMBS = {
    "does not have 2 by 3 tiles": zlib_bomb,
    "the width of the map is '-1'": lambda: zlib_bomb().replace('width="2"', 'width="-1"'),
    "defaults in a DOCTYPE": lambda: with_doctype(f'<!ATTLIST a b CDATA "{"x" * 100_000}">'),
    "entities": lambda: with_doctype('<!ENTITY a "b">').encode("utf-16"),
    "the map has no width": namespace_bomb,
    "larger than 3 MB together": lambda: with_more("<layer", '<tileset firstgid="9{}" source="large.tsx"/>', 100),
    "more than 200 tilesets": lambda: with_more("<layer", '<tileset firstgid="9{}"/>', 200),
    "more than 2000 tile objects": lambda: with_more("</objectgroup>", '<object gid="1"/>', 2000),
    "more than 1000 properties": lambda: with_more("</properties>", '<property name="p{}"/>', 1000),
    "nested more than 20 deep": lambda: POND_MAP.replace("</map>", "<group>" * 5000 + "</group>" * 5000 + "</map>"),
}


@pytest.mark.parametrize("said", BOMBS)
def test_a_bomb_is_refused_before_it_goes_off(read, tmp_path, said):
    (tmp_path / "large.tsx").write_text(f'<tileset name="{"x" * 900_000}"/>')
    content = BOMBS[said]()
    tracemalloc.start()
    try:
        with pytest.raises(LevelError, match=said):
            read(content)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20_000_000


def test_only_the_first_hundred_problems_are_listed(read):
    with pytest.raises(LevelError, match="did you mean 'theme'") as refusal:
        read(with_more("</properties>", '<property name="theme{}"/>', 500))
    assert len(str(refusal.value).splitlines()) == 100


VALUES = ["", "0", "-1", "1", "7", "1.5", "nan", "4294967295", "9" * 5000, "x", "{", "base64", "gzip", "top", "٣"]
NAMES = ["gid", "rotation", "offsety", "source", "compression", "objectalignment", "visible", "width", "value", "name"]
TAGS = ["layer", "group", "objectgroup", "object", "tileset", "tile", "tileoffset", "image", "data", "properties"]


def with_wrong_elements(text, chance):
    root = fromstring(text)
    for _ in range(chance.randint(1, 3)):
        # By tag first, or nearly all the damage would fall on the many tiles.
        tag = chance.choice(sorted({item.tag for item in root.iter()}))
        item = chance.choice(list(root.iter(tag)))
        name = chance.choice([*item.attrib, chance.choice(NAMES)])
        match chance.randrange(6):
            case 0:
                item.attrib.pop(name, None)
            case 1:
                item.tag = chance.choice(TAGS)
            case 2:
                item.text = chance.choice(VALUES)
            case _:
                item.set(name, chance.choice(VALUES))
    return tostring(root)


def with_wrong_bytes(text, chance):
    data = bytearray(text.encode())
    start = chance.choice([chance.randrange(50), chance.randrange(len(data))])
    data[start : start + chance.choice([0, 1, 40])] = chance.randbytes(chance.randrange(3))
    return bytes(data)


def test_no_damage_gets_past_the_reader(read):
    chance = random.Random(1)
    maps = [RAMP_MAP, POND_MAP, packed(zlib.compress(b"\1\0\0\0" * 6))]
    messages = []
    for _ in range(500):
        damage = chance.choice([with_wrong_elements, with_wrong_elements, with_wrong_bytes])
        try:
            read(damage(chance.choice(maps), chance))
        except LevelError as error:
            messages += [line.partition("a.tmx: ")[2] for line in str(error).splitlines()]
    assert len(messages) > 100
    assert [message for message in messages if PYTHONS_WORDS.search(message) or not 0 < len(message) < 300] == []
