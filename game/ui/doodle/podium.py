"""The winner of Doodle Jump stands on a drum."""

from pygame import Vector2

from game.ui.kit.paint.canvas import Canvas

_DRUM_WIDTH = 380
_DRUMHEAD = (0.5, 0.24)
_SHADOW_OFFSET = (14, 138)
_SHADOW_WIDTH = 480


def paint(canvas: Canvas, winner: Vector2) -> None:
    canvas.shadow(winner + _SHADOW_OFFSET, _SHADOW_WIDTH)
    canvas.sprite("props/drum", winner, _DRUM_WIDTH, _DRUMHEAD)
