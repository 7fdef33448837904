"""Shows the line that the voice speaks, for whoever cannot hear it."""

from pygame import FRect

from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, WHITE
from game.ui.kit.text.words import Text

_TEXT_SIZE = 22
_WIDEST = 800
_PADDING = (32, 14)
_MARGIN = 4


def draw_subtitle(canvas: Canvas, text: Text, stage: FRect, notices: FRect) -> None:
    """Light on dark, unlike all that can be clicked. It takes the edge of the stage that notices leave free."""
    letters = canvas.letters(text, _TEXT_SIZE, width=min(stage.w, _WIDEST) - _PADDING[0], rows=3, colour=WHITE)
    plate = FRect(0, 0, letters.width / canvas.scale, letters.height / canvas.scale).inflate(_PADDING)
    if notices.top < stage.centery:
        plate.midbottom = (stage.centerx, stage.bottom - _MARGIN)
    else:
        plate.midtop = (stage.centerx, stage.top + _MARGIN)
    plates.well(canvas, plate, INK)
    canvas.put(letters, plate.center)
