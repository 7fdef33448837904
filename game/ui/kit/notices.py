"""A short message that hangs from the top of the window for a while, and never needs a click."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE
from game.ui.kit.text.words import Text
from game.ui.kit.viewport import box


@dataclass
class Notice:
    text: Text
    picture: str
    seconds: float
    urgent: bool


class Notices:
    def __init__(self) -> None:
        self.current: Notice | None = None

    def show(self, text: Text, picture: str, seconds: float) -> None:
        if not (self.current and self.current.urgent):
            self.current = Notice(text, picture, seconds, urgent=False)

    def warn(self, text: Text) -> None:
        """Stays longer, and the game's own remarks do not push it away."""
        self.current = Notice(text, "icons/warning", 10, urgent=True)

    def clear(self) -> None:
        if self.current and not self.current.urgent:
            self.current = None

    def update(self, seconds: float) -> None:
        if self.current:
            self.current.seconds -= seconds
            if self.current.seconds <= 0:
                self.current = None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if self.current:
            speech(canvas, area, self.current.text, self.current.picture, 5 if self.current.urgent else 2)


def speech(canvas: Canvas, area: FRect, text: Text, picture: str, rows: int = 2) -> None:
    """A picture and what it says, on a plate at the top of the area."""
    letters = canvas.letters(text, 23, width=min(area.w, 900) - 150, rows=rows, align=0)
    size = (letters.width / canvas.scale + 124, max(66, letters.height / canvas.scale + 16))
    plate = box((area.centerx, area.top + 6 + size[1] / 2), size)
    plates.plate(canvas, plate)
    canvas.sprite(picture, (plate.left + 48, plate.centery - 3), 54)
    canvas.put(letters, (plate.left + 94, plate.centery - 3), anchor=(0, 0.5))


def tip(canvas: Canvas, beside: FRect, text: Text) -> None:
    """A button's name: beside one at the window's left edge, and else above or below it."""
    letters = canvas.letters(text, 22, width=500)
    plate = box((beside.centerx, beside.top - 30), (letters.width / canvas.scale + 32, 44))
    if beside.left < 20:
        plate.midleft = (beside.right + 10, beside.centery)
    elif plate.top < 0:
        plate.top = beside.bottom + 8
    plate.clamp_ip(canvas.rect)
    plates.plate(canvas, plate, WHITE, 16)
    canvas.put(letters, (plate.centerx, plate.centery - 2))
