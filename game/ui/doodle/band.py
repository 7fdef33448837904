"""The tiles of Doodle Jump give their concert by jumping on a xylophone."""

from pygame import Surface, Vector2

from game.ui.kit import palette
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.sound.tunes import xylophone_sound
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box
from game.ui.play.party.band import Band

_PLAYERS = ("monster", "trampoline", "shoes", "spring", "shield", "propeller", "rocket", "ufo")
_BARS = (
    *(palette.RED, palette.ORANGE, palette.YELLOW, palette.GREEN),
    *(palette.TEAL, palette.BLUE, palette.PURPLE, palette.PINK),
)
_LONGEST_BAR = 0.86
_SHORTER_BY = 0.04
"""Both as shares of the room for one bar."""


class Xylophone(Band):
    invitation = spoken("Now you! Click the xylophone, and make your own song.")

    def sound(self, pitch: int, held: bool) -> str:
        return xylophone_sound(pitch)

    def paint_seat(self, canvas: Canvas, index: int, foot: Vector2, width: float) -> None:
        middle = foot - (0, width * 0.1)
        plates.plate(canvas, box(middle, (width * 1.12, width * 0.3)), palette.WOOD, radius=8)
        bar = box(middle, (round(width * 0.8), round(width * (_LONGEST_BAR - index * _SHORTER_BY))))
        plates.plate(canvas, bar, _BARS[index], radius=18)

    def singer(self, canvas: Canvas, index: int, singing: bool, size: float) -> Surface:
        return canvas.art(f"tiles/{_PLAYERS[index]}", size * (0.98 if singing else 0.84))
