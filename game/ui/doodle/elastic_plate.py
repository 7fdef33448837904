"""A plate whose width follows what it holds."""

from pygame import FRect

from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import box


def elastic_plate(canvas: Canvas, rect: FRect, widest: float, colour: str, glowing: bool = False) -> None:
    """Only the widest is rendered and kept. One for every width would crowd all else out of the cache."""

    def paint(sheet: Canvas) -> None:
        body = box(sheet.rect.center, (widest, rect.h))
        if glowing:
            plates.glow(sheet, body)
        plates.plate(sheet, body, colour)

    size = (widest + 2 * plates.MARGIN, rect.h + 2 * plates.MARGIN)
    image = canvas.stamp(("elastic plate", colour, glowing), size, paint)
    canvas.put_shrunk(image, rect.center, less=(max(0, widest - rect.w), 0))
