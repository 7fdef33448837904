"""The frogs who give the concert."""

from pygame import Surface, Vector2

from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.sound.tunes import frog_sound
from game.ui.kit.text.words import spoken
from game.ui.play.party.band import Band
from game.ui.quack.frog import HEADROOM, image_of
from game.ui.quack.occasion import Occasion
from game.ui.quack.pond import LILY_SEAT, picture_of

SCALE = ("green", "brown", "purple", "red", "orange", "yellow", "pink", "white")
"""The colours by the pitch of their croak, rising."""

_SMALLER_BY = 0.035


class FrogChoir(Band):
    invitation = spoken("Now you! Click the frogs, and make your own song.")

    def __init__(self, occasion: Occasion) -> None:
        self._occasion = occasion

    def sound(self, pitch: int, held: bool) -> str:
        return frog_sound(pitch, held)

    def paint_seat(self, canvas: Canvas, index: int, foot: Vector2, width: float) -> None:
        canvas.sprite(picture_of(SCALE[index]), foot, width * 1.08, LILY_SEAT)

    def singer(self, canvas: Canvas, index: int, singing: bool, size: float) -> Surface:
        """The lower the voice, the larger the frog."""
        size = round(size * (1 - index * _SMALLER_BY))
        image = image_of(canvas, "croak" if singing else "idle", size, self._occasion.hat)
        return image.subsurface(0, 0, image.width, image.height * (1 + HEADROOM) / (1 + 2 * HEADROOM))
