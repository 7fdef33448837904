"""The sign at the top of a page."""

from pygame import FRect

from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import YELLOW_LIGHT
from game.ui.kit.text.words import Text
from game.ui.kit.viewport import box

_TEXT_SIZE = 34
_PICTURE_SIZE = 52
_HEIGHT = 68
_PADDING = 130
"""Of the sign, for the picture and both margins."""


def heading(canvas: Canvas, page: FRect, picture: str, title: Text) -> None:
    letters = canvas.letters(title, _TEXT_SIZE, width=page.w - 2 * _PADDING)
    width = letters.width / canvas.scale + _PADDING
    sign = box((page.centerx, page.top + 38), (width, _HEIGHT))
    middle = sign.centery - 3
    plates.ribbon(canvas, sign, YELLOW_LIGHT)
    canvas.sprite(picture, (sign.left + 48, middle), _PICTURE_SIZE)
    canvas.put(letters, (sign.centerx + 30, middle))
