import zlib
from pathlib import Path

import pytest

from game.pictures import png
from game.storage.drawings import SIDE, Drawing, Drawings, Eye, from_file, to_file
from game.storage.saver import Saver

SAMPLE = Path(__file__).parent.parent / "samples" / "drawing-1.png"
PERSON = "0123456789ab"
RED = Drawing.of(b"\xff\0\0\xff" * SIDE * SIDE, (Eye(10, 20), Eye(30, 20)))


@pytest.fixture
def saver(home):
    saver = Saver(home)
    yield saver
    saver.close()


def with_notes(notes):
    header, _, pixels = png.split(to_file(RED))
    return png.joined([header, png.Chunk(b"tEXt", b"Doodler\0" + notes), pixels])


def test_the_sample_of_format_1_opens_with_its_eyes():
    drawing = from_file(SAMPLE.read_bytes())
    assert drawing.eyes == (Eye(220, 200), Eye(292, 200))
    assert len(zlib.decompress(drawing.packed)) == SIDE * (SIDE * 4 + 1)


def test_a_drawing_is_found_again_after_a_restart(home, saver):
    drawings = Drawings(home, saver)
    name = drawings.new_name(PERSON)
    drawings.keep(name, RED)
    assert saver.flush()
    again = Drawings(home, saver)
    assert again.names(PERSON) == [name]
    assert again.find(name) == RED


def test_a_drawing_that_cannot_be_saved_yet_is_shown_and_saved_later(home, saver):
    home.mkdir()
    (home / "people").write_text("in the way")
    drawings = Drawings(home, saver)
    name = drawings.new_name(PERSON)
    drawings.keep(name, RED)
    assert not saver.flush()
    assert drawings.find(name) == RED
    assert drawings.names(PERSON) == [name]
    (home / "people").unlink()
    assert saver.flush()
    assert Drawings(home, saver).find(name) == RED


@pytest.mark.parametrize("name", ["", "../../family", f"{PERSON}-0", f"{PERSON}-{'0' * 16}"])
def test_a_name_that_leads_to_no_drawing_finds_none(home, saver, name):
    assert Drawings(home, saver).find(name) is None


@pytest.mark.parametrize(
    ("file", "cause"),
    [(b"", "no PNG"), (to_file(RED)[:-40], "cut off"), (with_notes(b'{"format": 2}'), "newer")],
    ids=["empty", "cut", "newer"],
)
def test_a_file_that_cannot_be_used_says_why(file, cause):
    with pytest.raises(ValueError, match=cause):
        from_file(file)


@pytest.mark.parametrize("eyes", [b'[{"x": 1, "y": 1}]', b'[{"x": 1, "y": 1}, {"x": 9999, "y": 1}]', b"7"])
def test_odd_eyes_cost_only_their_places(eyes):
    assert from_file(with_notes(b'{"format": 1, "eyes": ' + eyes + b"}")) == Drawing(RED.packed)
