"""Paints the parts of the album."""

import pygame
from pygame import FRect

from game.storage.album import Album
from game.storage.family import Person
from game.ui.kit.controls.target import Look
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, PAPER_SHADE, PURPLE_LIGHT, WHITE
from game.ui.kit.text.words import Line
from game.ui.kit.viewport import box
from game.ui.play.album.stickers import STICKERS, picture_of
from game.ui.play.avatars import draw_avatar, person_name
from game.ui.scenes import title_art
from game.ui.scenes.album.layout import AlbumLayout

PICTURES = ("album/seaside", "album/farm", "album/sea", "album/moon")
"""One for each page."""
_FACE = 92
_TALLY = (104, 32)
_HELD_RISE = 12


def paint_album(layout: AlbumLayout, person: Person | None, page: int, canvas: Canvas) -> None:
    canvas.background("meadow", lambda sheet: sheet.cover(title_art.BACKDROP))
    plates.plate(canvas, layout.cover, PURPLE_LIGHT, radius=34)
    _paint_picture(canvas, layout.picture, page, radius=20)
    plates.well(canvas, layout.tray, PAPER, radius=20)
    if person:
        owner = layout.owner
        draw_avatar(canvas, person, (owner.centerx, owner.top + _FACE / 2), _FACE)
        canvas.text(person_name(person), (owner.centerx, owner.top + _FACE + 20), size=26, width=min(owner.w, 400))


def _paint_picture(canvas: Canvas, rect: FRect, page: int, radius: float) -> None:
    sheet = canvas.sheet((canvas.pixels(rect.w), canvas.pixels(rect.h)), canvas.scale)
    sheet.cover(PICTURES[page])
    plates.framed(canvas, rect, sheet.surface, radius)


def paint_tab(page: int, canvas: Canvas, area: FRect) -> None:
    _paint_picture(canvas, area.inflate(-16, -20).move(0, -2), page, radius=16)


def paint_empty_slot(canvas: Canvas, slot: FRect) -> None:
    ring = box((0, 0), round(min(slot.size) * 0.7))
    outline = svg.dashed(svg.oval(ring, "none", 4, ink=PAPER_SHADE), 9, 10)
    canvas.put(canvas.shape("empty slot", ring.inflate(8, 8), lambda: outline), slot.center)


def paint_pile(slot: FRect, sticker: str, count: int, is_held: bool, canvas: Canvas, look: Look) -> None:
    if count == 0:
        return
    size = min(slot.size)
    place = box(slot.center, size).move(look.nudge)
    if is_held:
        place.y -= _HELD_RISE + 3 * canvas.sway(1.3)
        plates.glow(canvas, place.inflate(-14, -14), radius=size / 2)
    elif look.hot:
        place.y -= _HELD_RISE / 2
    canvas.sprite(picture_of(sticker), place.center, size)
    if count > 1:
        plates.badge(canvas, str(count), (place.right - 18, place.bottom - 18), size=34, colour=WHITE)


def paint_shadow(slot: FRect, sticker: str, canvas: Canvas, look: Look) -> None:
    size = min(slot.size) * (0.9 if look.hot else 0.8)

    def paint(sheet: Canvas) -> None:
        sheet.sprite(picture_of(sticker), sheet.rect.center, size)
        sheet.surface.fill("black", special_flags=pygame.BLEND_RGB_MULT)
        sheet.surface.fill(PAPER_SHADE, special_flags=pygame.BLEND_RGB_ADD)

    canvas.put(canvas.stamp(("sticker's shadow", sticker), (size, size), paint), slot.move(look.nudge).center)


def paint_tally(canvas: Canvas, picture: FRect, album: Album) -> None:
    """How many of the different stickers there are in this album."""
    sign = box((picture.centerx, picture.top + 2), _TALLY)
    plates.plate(canvas, sign)
    different = len([pile for pile in album.piles if pile.id in STICKERS])
    canvas.text(f"{different} / {len(STICKERS)}", (sign.centerx, sign.centery - 1), size=20, width=sign.w - 12)


def paint_way_back(tray: FRect, canvas: Canvas, look: Look) -> None:
    """The tray, while it would take a sticker back."""
    plates.well(canvas, tray, PAPER, radius=20)
    canvas.sprite("icons/down", (tray.centerx - 50, tray.centery + 4 * canvas.sway(1.3)), width=70)
    canvas.sprite("album/album", (tray.centerx + 40, tray.centery), width=100)


def paint_promise(canvas: Canvas, tray: FRect, line: Line) -> None:
    """In the tray of someone who has not played yet: a game leads to a sticker."""
    for step, picture in enumerate(("icons/roll", "icons/right", picture_of("ladybird")), start=-1):
        canvas.sprite(picture, (tray.centerx + step * 90, tray.centery - 18), width=84 if step else 50)
    canvas.text(line, (tray.centerx, tray.centery + 44), size=26, width=tray.w - 40)
