"""The sign at the top of a page."""

from pygame import FRect

from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import YELLOW_LIGHT
from game.ui.kit.text.words import Text
from game.ui.kit.viewport import box


def heading(canvas: Canvas, page: FRect, picture: str, title: Text) -> None:
    letters = canvas.letters(title, 34, width=page.w - 260)
    sign = box((page.centerx, page.top + 38), (letters.width / canvas.scale + 130, 68))
    plates.ribbon(canvas, sign, YELLOW_LIGHT)
    canvas.sprite(picture, (sign.left + 48, sign.centery - 3), 52)
    canvas.put(letters, (sign.centerx + 30, sign.centery - 3))
