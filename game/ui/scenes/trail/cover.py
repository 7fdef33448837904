"""A trail's picture, for its card."""

from dataclasses import replace
from zlib import crc32

from pygame import FRect, Vector2

from game.levels.level import Level
from game.levels.packs.pack import Pack
from game.pictures.finding import picture_name
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE
from game.ui.play.album.stickers import STICKERS, picture_of
from game.ui.play.scenery import paint_scenery, theme_of
from game.ui.scenes.trail import pictures
from game.ui.scenes.trail.art import path_markup
from game.ui.scenes.trail.curves import curve_through

_HEIGHT = 400
"""In the units of the small scene."""
_FRAME_ROOM = 4
_FIGURE_SHARE = 0.78
_PATH = ((-0.1, 0.95), (0.22, 0.7), (0.5, 0.84), (0.8, 0.72), (1.1, 0.5))
"""In shares of the cover."""


def draw_cover(canvas: Canvas, rect: FRect, pack: Pack) -> None:
    """Its own picture, or else its first stop's, on its first page. A photo fills all of it."""
    trail = pack.file.trail
    assert trail
    first = trail.pages[0].stops[0]
    scenery = replace(first.level, theme=trail.pages[0].theme, folder=pack.folder)

    def paint(stamp: Canvas) -> None:
        names = (picture_name(pack.folder, name) for name in (trail.picture, first.picture) if name)
        picture = next(filter(None, names), _mascot(pack))
        frame = rect.move_to(center=stamp.rect.center)
        image = stamp.art(picture, rect.w)
        if pictures.is_cut_out(image):
            _paint_landscape(stamp, frame, scenery)
            room = frame.scale_by(_FIGURE_SHARE)
            pictures.stand(stamp, stamp.art(picture, min(room.size)), room)
        else:
            pictures.frame(stamp, image, frame)

    looks = ("cover", pack.id, theme_of(scenery), trail.picture, first.picture)
    image = canvas.slow_stamp(looks, rect.inflate(_FRAME_ROOM, _FRAME_ROOM).size, paint)
    if image is None:
        plates.well(canvas, rect, PAPER_SHADE)
    else:
        canvas.put(image, rect.center)


def _paint_landscape(canvas: Canvas, frame: FRect, scenery: Level) -> None:
    height = canvas.pixels(frame.h)
    sheet = canvas.sheet((canvas.pixels(frame.w), height), height / _HEIGHT)
    whole = sheet.rect
    paint_scenery(sheet, scenery, for_board=False)
    sheet.paint_over(path_markup(curve_through([Vector2(x * whole.w, y * whole.h) for x, y in _PATH])))
    plates.framed(canvas, frame, sheet.surface)


def _mascot(pack: Pack) -> str:
    """For a trail without pictures, so that a child who cannot read can tell it from the others."""
    return picture_of(list(STICKERS)[crc32(pack.id.encode(errors="replace")) % len(STICKERS)])
