"""A plate whose width follows what it holds."""

from pygame import FRect, Rect

from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import box

_RENDERED_WIDTH = 120
_ROUND_END = 36
"""How far from either end a plate, its shadow and its glow are still curved."""


def elastic_plate(canvas: Canvas, rect: FRect, colour: str, glowing: bool = False) -> None:
    """A short one is rendered, and its middle repeated. One for every width would crowd all else out of the cache."""

    def paint(sheet: Canvas) -> None:
        body = box(sheet.rect.center, (_RENDERED_WIDTH, rect.h))
        if glowing:
            plates.glow(sheet, body)
        plates.plate(sheet, body, colour)

    size = (_RENDERED_WIDTH + 2 * plates.MARGIN, rect.h + 2 * plates.MARGIN)
    image = canvas.stamp(("elastic plate", colour, glowing), size, paint)
    whole = Rect([round(side * canvas.scale) for side in rect.inflate(2 * plates.MARGIN, 2 * plates.MARGIN)])
    end = min(canvas.pixels(plates.MARGIN + _ROUND_END), whole.w // 2)
    middle = max(1, image.width - 2 * end)
    canvas.blit(image, whole.topleft, Rect(0, 0, end, image.height))
    for x in range(whole.left + end, whole.right - end, middle):
        canvas.blit(image, (x, whole.top), Rect(end, 0, min(middle, whole.right - end - x), image.height))
    canvas.blit(image, (whole.right - end, whole.top), Rect(image.width - end, 0, end, image.height))
