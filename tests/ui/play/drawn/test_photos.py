import struct

import pygame
import pytest
from pygame import Color, Surface

from game.pictures import png
from game.storage.drawings import SIDE
from game.ui.play.drawn import crayons
from game.ui.play.drawn.cut_out import drawing_in
from game.ui.play.drawn.photo_file import PhotoRefused, checked_header, small_copy
from tools.autoplay import photos

pytestmark = pytest.mark.usefixtures("driver")

CORNERS = {"top left": "red", "top right": "green", "bottom left": "blue", "bottom right": "white"}
# From the EXIF standard: the corners of the scene that a file's first row begins and ends with, and its last row.
STORED = {
    1: ("top left", "top right", "bottom left", "bottom right"),
    2: ("top right", "top left", "bottom right", "bottom left"),
    3: ("bottom right", "bottom left", "top right", "top left"),
    4: ("bottom left", "bottom right", "top left", "top right"),
    5: ("top left", "bottom left", "top right", "bottom right"),
    6: ("top right", "bottom right", "top left", "bottom left"),
    7: ("bottom right", "top right", "bottom left", "top left"),
    8: ("bottom left", "top left", "bottom right", "top right"),
}
QUARTERS = ((0, 0), (32, 0), (0, 32), (32, 32))


def saved(tmp_path, data):
    path = tmp_path / "photo.jpg"
    path.write_bytes(data)
    return path


def cut(tmp_path, staging):
    return crayons.pixels_of(drawing_in(saved(tmp_path, photos.jpeg(photos.photo(staging)))))


def is_near(colour, other, within=30):
    return all(abs(colour[channel] - Color(other)[channel]) < within for channel in range(3))


def test_all_eight_orientations_come_upright(tmp_path):
    for orientation, corners in STORED.items():
        picture = Surface((64, 64))
        for corner, place in zip(corners, QUARTERS, strict=True):
            picture.fill(CORNERS[corner], (place, (32, 32)))
        upright = small_copy(saved(tmp_path, photos.jpeg(picture, orientation)), 64)
        for colour, (x, y) in zip(CORNERS.values(), QUARTERS, strict=True):
            assert is_near(upright.get_at((x + 16, y + 16)), colour), orientation


def test_the_same_figure_is_cut_out_whatever_the_paper_and_the_light(tmp_path):
    clean = pygame.mask.from_surface(cut(tmp_path, photos.KINDS["scan"]))
    assert 0.2 < clean.count() / SIDE**2 < 0.35
    for kind, staging in photos.KINDS.items():
        pixels = cut(tmp_path, staging)
        shape = pygame.mask.from_surface(pixels)
        assert shape.overlap_area(clean, (0, 0)) > 0.85 * max(shape.count(), clean.count()), kind
        belly = pygame.transform.average_color(pixels, (250, 170, 40, 20))
        assert is_near(belly, "white" if staging.in_pencil else photos.BODY), kind


@pytest.mark.parametrize("colour", ["#ffd0e0", "#909090"])
def test_pale_or_grey_colouring_is_not_taken_for_a_shadow(tmp_path, colour):
    picture = Surface((800, 600))
    picture.fill("white")
    pygame.draw.circle(picture, colour, (400, 300), 180)
    pixels = crayons.pixels_of(drawing_in(saved(tmp_path, photos.jpeg(picture))))
    assert is_near(pixels.get_at((SIDE // 2, SIDE // 2)), colour, within=12)


@pytest.mark.parametrize("kind", ["scan", "squared"])
def test_empty_paper_is_refused(tmp_path, kind):
    with pytest.raises(PhotoRefused, match="No drawing"):
        cut(tmp_path, photos.KINDS[kind]._replace(is_empty=True))


def test_a_picture_of_one_pixel_is_refused(tmp_path):
    with pytest.raises(PhotoRefused, match="No drawing"):
        drawing_in(saved(tmp_path, photos.jpeg(Surface((1, 1)))))


def test_a_photo_that_was_cut_off_is_refused(tmp_path):
    with pytest.raises(PhotoRefused, match="damaged"):
        drawing_in(saved(tmp_path, photos.jpeg(photos.photo(photos.KINDS["scan"]))[:-5000]))


HEADERS = {
    "vast png": (png.joined([png.Chunk(b"IHDR", struct.pack(">2I5B", 8001, 8000, 8, 2, 0, 0, 0))]), "million pixels"),
    "vast jpeg": (b"\xff\xd8\xff\xc0" + struct.pack(">HB2H", 7, 8, 60_000, 60_000), "million pixels"),
    "heic": (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
    "text": (b"Dear Santa", "no picture"),
    "empty": (b"", "no picture"),
    "half a header": (b"\xff\xd8\xff\xe0\x00", "damaged"),
}


@pytest.mark.parametrize("kind", HEADERS)
def test_the_header_alone_tells_why_a_picture_is_refused(tmp_path, kind):
    data, cause = HEADERS[kind]
    with pytest.raises(PhotoRefused, match=cause):
        checked_header(saved(tmp_path, data))


def test_a_file_of_over_30_mb_is_refused(tmp_path):
    path = saved(tmp_path, photos.jpeg(Surface((8, 8))))
    with path.open("r+b") as file:
        file.truncate(30_000_001)
    with pytest.raises(PhotoRefused, match="MB"):
        checked_header(path)
