import struct
import zlib
from io import BytesIO
from random import Random

import pygame
import pytest

from game.levels.packs.metadata import without_metadata
from game.paths import ASSETS
from game.pictures.header import orientation
from game.pictures.svg_file import read_svg
from tools.autoplay.photos import jpeg

SECRET = b"GPS 51.5N /home/ann"
PROFILE = b"ICC_PROFILE\0\1\1wide colours"


def picture():
    return pygame.image.frombytes(Random(1).randbytes(48 * 32 * 3), (48, 32), "RGB")


def pixels(file):
    return pygame.image.tobytes(pygame.image.load(BytesIO(file)), "RGBA")


def segment(kind, data):
    return struct.pack(">BBH", 0xFF, kind, len(data) + 2) + data


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def phone_photo(turned=6):
    plain = jpeg(picture(), turned, remark=SECRET)
    notes = [
        segment(0xE0, b"JFXX\0" + SECRET),
        segment(0xE1, b"http://ns.adobe.com/xap/1.0/\0" + SECRET),
        segment(0xE2, PROFILE),
        segment(0xE2, b"MPF\0" + SECRET),
        segment(0xEB, b"JP" + SECRET),
        segment(0xED, b"Photoshop 3.0\0" + SECRET),
        segment(0xFE, SECRET),
    ]
    after_the_scan = segment(0xFE, SECRET)
    return plain[:2] + b"".join(notes) + plain[2:-2] + after_the_scan + plain[-2:] + plain + b"ftypmp42" + SECRET


def screenshot():
    file = BytesIO()
    pygame.image.save(picture(), file, "png")
    plain = file.getvalue()
    exif = b"MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x0112, 3, 1, 8, 0, 0) + SECRET
    notes = [chunk(kind, b"Comment\0" + SECRET) for kind in (b"tEXt", b"iTXt", b"caBX")]
    notes += [chunk(b"eXIf", exif), chunk(b"gAMA", struct.pack(">I", 45455))]
    after_header = 33
    return plain[:after_header] + b"".join(notes) + plain[after_header:] + SECRET


@pytest.mark.parametrize("turned", range(1, 9))
def test_a_jpeg_keeps_only_its_pixels_its_colours_and_which_way_is_up(turned):
    photo = phone_photo(turned)
    clean = without_metadata(photo)
    assert SECRET not in clean
    assert clean.count(b"\xff\xd8") == 1
    assert PROFILE in clean
    assert pixels(clean) == pixels(photo)
    assert orientation(clean.partition(b"Exif\0\0")[2]) == turned
    assert without_metadata(clean) == clean


def test_a_png_keeps_only_its_pixels_its_colours_and_which_way_is_up():
    clean = without_metadata(screenshot())
    assert SECRET not in clean
    assert b"gAMA" in clean
    assert pixels(clean) == pixels(screenshot())
    assert orientation(clean.partition(b"eXIf")[2]) == 8


def test_a_webp_under_a_jpegs_name_loses_its_notes_too():
    def riff(kind, data):
        return kind + struct.pack("<I", len(data)) + data + bytes(len(data) % 2)

    one_pixel = riff(b"VP8L", bytes.fromhex("2f00000010071011118888fe07"))
    header = riff(b"VP8X", b"\x1c" + bytes(9))
    photo = riff(b"RIFF", b"WEBP" + header + one_pixel + riff(b"EXIF", SECRET) + riff(b"XMP ", SECRET))
    assert SECRET not in without_metadata(photo)
    assert pixels(without_metadata(photo)) == pixels(photo)


def test_an_svg_looks_the_same_without_its_editors_notes():
    drawing = b"""<?xml version="1.0"?><!-- ann -->
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" sodipodi:docname="/home/ann/a.svg" data-name="ann">
    <title>ann</title><metadata><rdf:RDF>ann</rdf:RDF></metadata><sodipodi:namedview id="ann"/>
    <style>/* ann */ @font-face {src: url(file:///home/ann/a.ttf)}</style>
    <linearGradient id="g"><stop stop-color="#00ff00"/><stop offset="1" stop-color="#0000ff"/></linearGradient>
    <image xlink:href="data:image/jpeg;base64,ann"/><a href="file:///home/ann"><rect width="9" height="9"/></a>
    <rect x="15" width="4" height="4" fill="url(file:///home/ann/a.svg#g)" display="none"/>
    <circle id="sun" cx="12" cy="12" r="7" fill="url(#g)" inkscape:export-filename="C:\\Users\\ann\\a.png"/></svg>"""
    clean = without_metadata(drawing)
    assert b"ann" not in clean
    assert b'id="sun"' in clean
    assert pixels(read_svg(clean).markup.encode()) == pixels(read_svg(drawing).markup.encode())


@pytest.mark.parametrize("whole", [jpeg(picture()), screenshot()[: -len(SECRET)], b'<svg viewBox="0 0 9 9"/>'], ids=len)
def test_a_picture_that_is_cut_off_anywhere_is_refused(whole):
    for length in range(0, len(whole) - 4, 7):
        with pytest.raises(ValueError, match=r"JPEG|cut off"):
            without_metadata(whole[:length])


@pytest.mark.parametrize("folder", ["sounds", "voice/en"])
def test_a_sound_plays_the_same_without_its_tags(folder):
    soundfile = pytest.importorskip("soundfile")
    sound = min((ASSETS / folder).glob("*.ogg")).read_bytes()
    clean = without_metadata(sound)
    assert b"lib" in sound[:200]
    assert b"lib" not in clean[:200]
    assert soundfile.read(BytesIO(clean))[0].tolist() == soundfile.read(BytesIO(sound))[0].tolist()
