"""A trail's picture, for its card."""

from dataclasses import replace

from pygame import FRect, Vector2

from game.levels.packs.pack import Pack
from game.pictures.finding import picture_name
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE
from game.ui.play.scenery import paint_scenery
from game.ui.scenes.trail.art import path_markup, stand_picture
from game.ui.scenes.trail.layout import curve_through

_HEIGHT = 400
"""In the units of the small scene."""
_FRAME_ROOM = 4
_PATH = ((-0.1, 0.95), (0.22, 0.7), (0.5, 0.84), (0.8, 0.72), (1.1, 0.5))
"""In shares of the cover."""


def draw_cover(canvas: Canvas, rect: FRect, pack: Pack) -> None:
    """Its own picture, or else its first stop's, on its first page."""
    trail = pack.file.trail
    assert trail
    first = trail.stops[0]

    def paint(stamp: Canvas) -> None:
        height = stamp.pixels(rect.h)
        sheet = stamp.sheet((stamp.pixels(rect.w), height), height / _HEIGHT)
        whole = sheet.rect
        paint_scenery(sheet, replace(first.level, theme=trail.pages[0].theme, folder=pack.folder), for_board=False)
        sheet.paint_over(path_markup(curve_through([Vector2(x * whole.w, y * whole.h) for x, y in _PATH])))
        names = (picture_name(pack.folder, name) for name in (trail.picture, first.picture) if name)
        stand_picture(sheet, next(filter(None, names), "trail/map"), whole.scale_by(0.72))
        plates.framed(stamp, rect.move_to(center=stamp.rect.center), sheet.surface)

    image = canvas.slow_stamp(cover_looks(pack), rect.inflate(_FRAME_ROOM, _FRAME_ROOM).size, paint)
    if image is None:
        plates.well(canvas, rect, PAPER_SHADE)
    else:
        canvas.put(image, rect.center)


def cover_looks(pack: Pack) -> tuple[object, ...]:
    """What the picture depends on."""
    trail = pack.file.trail
    assert trail
    return "cover", pack.folder, trail.picture, trail.pages[0].theme, trail.stops[0].picture, trail.game
