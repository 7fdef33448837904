"""A pack's picture, which may have any shape: a cut-out figure stands, and a photo or a whole scene fills a frame."""

from pygame import FRect, Surface

from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas

_OPAQUE = 200
_VISIBLE = 32


def is_cut_out(image: Surface) -> bool:
    """A photo has something in its corners."""
    return image.get_at((min(1, image.width - 1), min(1, image.height - 1))).a < _OPAQUE


def stand(canvas: Canvas, image: Surface, room: FRect) -> None:
    """At the bottom of the room, whatever clear margin it has."""
    drawn = image.subsurface(image.get_bounding_rect(_VISIBLE)).copy()
    zoom = min(1, canvas.pixels(room.h) / max(1, drawn.height))
    canvas.shadow(room.move(0, -6).midbottom, width=room.w * 0.8)
    canvas.put(drawn, room.midbottom, anchor=(0.5, 1), zoom=zoom)


def frame(canvas: Canvas, image: Surface, rect: FRect) -> None:
    """Its middle, in a rounded frame."""
    sheet = canvas.sheet((canvas.pixels(rect.w), canvas.pixels(rect.h)), canvas.scale)
    zoom = max(sheet.size[0] / image.width, sheet.size[1] / image.height)
    middle = FRect((0, 0), (sheet.size[0] / zoom, sheet.size[1] / zoom)).move_to(center=image.get_rect().center)
    part = image.subsurface(image.get_rect().clip(middle.inflate(2, 2)))
    sheet.put(part, sheet.rect.center, zoom=(sheet.size[0] / part.width, sheet.size[1] / part.height))
    plates.framed(canvas, rect, sheet.surface)
