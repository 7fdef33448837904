import io

import pygame
import pytest

from game.paths import ASSETS
from game.pictures.header import PictureError
from game.pictures.svg_file import read_svg

RED = '<rect width="100%" height="100%" fill="#ff0000"/>'
ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
<svg xmlns="&ns_svg;" viewBox="-50,20,40,20"><title>Gâteau</title><style>.a,.b{fill:#F00;}</style>
<switch><foreignObject/><g><rect class="b" x="-50" y="20" width="40" height="20"/></g></switch></svg>"""


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'.encode()


@pytest.mark.parametrize(
    "data",
    [
        svg(RED, 'width="210mm" height="297mm"'),
        svg(RED, 'width="100%" height="100%" viewBox="0 0 1e3 5e2"'),
        svg(f'{RED}<symbol><rect width="99" height="99"/></symbol><rect width="99" height="99" visibility="hidden"/>'),
        svg('<rect width="100" height="100" style="fill:currentColor"/>', 'viewBox="0 0 100 100" color="red"'),
        svg(RED).decode().encode("utf-16"),
        ILLUSTRATOR.encode("latin-1"),
    ],
)
def test_a_drawing_comes_out_whole_however_it_was_saved(data):
    drawing = read_svg(data)
    image = pygame.image.load_sized_svg(io.BytesIO(drawing.markup.encode()), (40, 40))
    assert image.get_at((2, 2)) == image.get_at((image.width - 3, image.height - 3)) == (255, 0, 0, 255)
    assert drawing.left_out == ()


@pytest.mark.parametrize(
    ("body", "lost"),
    [
        ("<text>Hi</text>", "text"),
        ('<g clip-path="url(#a)"/>', "clip paths"),
        ('<g style="mask:url(#a)"/>', "masks"),
        ('<style>.a{filter:url(#a)}</style><g class="a"/>', "filters"),
        ('<pattern id="a"/><rect fill="url(#a)"/>', "patterns"),
        ('<use href="#a"/>', "clones"),
        ('<image href="../secret.png"/>', "embedded images"),
        ("<style>g > rect {fill: red}</style>", "style sheets"),
        ('<rect fill="tomato"/>', "colours"),
        ('<path d="M0 0H100" stroke="red" stroke-dasharray="0.0001"/>', "dashes"),
    ],
)
def test_what_the_renderer_leaves_out_is_named(body, lost):
    (named,) = read_svg(svg(body)).left_out
    assert lost in named


HOSTILE = {
    "entities": b'<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"),
    "another file": b'<!DOCTYPE svg [<!ENTITY a SYSTEM "secret.txt">]>' + svg("&a;"),
    "deep": svg("<g>" * 500 + "</g>" * 500),
    "many coats": svg(RED * 400),
    "a zigzag": svg(f'<polygon points="{"0,0 9,9 " * 6000}"/>'),
    "vast numbers": svg('<circle r="1e30"/>'),
    "vast stroke": svg('<path d="M0 0H1" stroke="red" stroke-width="900" transform="scale(900)"/>'),
    "no size": svg(RED, ""),
    "a thread": svg(RED, 'viewBox="0 0 1000000 1"'),
    "a web page": b"<html></html>",
    "cut off": svg(RED)[:-4],
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_what_could_hang_the_renderer_is_refused(kind):
    with pytest.raises(PictureError):
        read_svg(HOSTILE[kind])


def test_a_modder_can_start_from_any_backdrop_of_ours():
    for path in ASSETS.rglob("backdrop.svg"):
        assert read_svg(path.read_bytes()).left_out == (), path
