"""A short message that hangs from the top of the window for a while, and never needs a click."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE
from game.ui.kit.text.words import Text
from game.ui.kit.viewport import box

_WARNING_SECONDS = 10
_WARNING_ROWS = 5

_SPEECH_TEXT_SIZE = 23
_SPEECH_PICTURE_SIZE = 54
_WIDEST_SPEECH = 900
_NARROW_AREA = 600
"""In a narrower area, a speech has smaller margins and one more row."""
_MARGINS = (94, 30)
"""Left of the text, where the picture is, and right of it."""
_NARROW_MARGINS = (76, 18)
_BESIDE_A_SPEECH = 26
_LEAST_SPEECH_HEIGHT = 66
_LIP = 3
"""A plate's thick lower edge lifts its middle by so much."""

_TIP_TEXT_SIZE = 22
_WIDEST_TIP = 500
_TIP_HEIGHT = 44
_TIP_GAP = 8
_AT_THE_EDGE = 20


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
        self.current = Notice(text, "icons/warning", _WARNING_SECONDS, urgent=True)

    def clear(self) -> None:
        if self.current and not self.current.urgent:
            self.current = None

    def update(self, seconds: float) -> None:
        if self.current:
            self.current.seconds -= seconds
            if self.current.seconds <= 0:
                self.current = None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        notice = self.current
        if notice and notice.urgent:
            speech(canvas, area, notice.text, notice.picture, _WARNING_ROWS)
        elif notice:
            speech(canvas, area, notice.text, notice.picture)


def speech(canvas: Canvas, area: FRect, text: Text, picture: str, rows: int = 2) -> None:
    """A picture and what it says, on a plate at the top of the area."""
    picture_room, right_margin = _MARGINS
    widest_plate = min(area.w, _WIDEST_SPEECH) - _BESIDE_A_SPEECH
    if area.w < _NARROW_AREA:
        picture_room, right_margin = _NARROW_MARGINS
        widest_plate = area.w
        rows += 1
    text_width = widest_plate - picture_room - right_margin
    letters = canvas.letters(text, _SPEECH_TEXT_SIZE, width=text_width, rows=rows, align=0)
    width = picture_room + letters.width / canvas.scale + right_margin
    height = max(_LEAST_SPEECH_HEIGHT, letters.height / canvas.scale + 16)
    plate = box((area.centerx, area.top + 6 + height / 2), (width, height)).clamp(canvas.rect)
    plates.plate(canvas, plate)
    canvas.sprite(picture, (plate.left + picture_room / 2 + 1, plate.centery - _LIP), _SPEECH_PICTURE_SIZE)
    canvas.put(letters, (plate.left + picture_room, plate.centery - _LIP), anchor=(0, 0.5))


def tip(canvas: Canvas, button: FRect, text: Text) -> None:
    """A button's name: beside one at the window's left edge, and else above or below it."""
    letters = canvas.letters(text, _TIP_TEXT_SIZE, width=_WIDEST_TIP)
    plate = FRect(0, 0, letters.width / canvas.scale + 32, _TIP_HEIGHT)
    plate.midbottom = (button.centerx, button.top - _TIP_GAP)
    if button.left < _AT_THE_EDGE:
        plate.midleft = (button.right + _TIP_GAP + 2, button.centery)
    elif plate.top < 0:
        plate.top = button.bottom + _TIP_GAP
    plate.clamp_ip(canvas.rect)
    plates.plate(canvas, plate, WHITE, radius=16)
    canvas.put(letters, (plate.centerx, plate.centery - 2))
