"""The winner of Quack sits on a great lily, and the others on leaves."""

from collections.abc import Sequence

from pygame import Vector2

from game.ui.kit.paint.canvas import Canvas

_LILY_WIDTH = 400
_LILY_SEAT = (0.5, 0.66)
_LEAF_WIDTH = 190
_LEAF_SEAT = (0.5, 0.64)


def paint(canvas: Canvas, winner: Vector2, guests: Sequence[Vector2]) -> None:
    for guest in reversed(guests):
        canvas.sprite("pond/lily-green", guest, _LEAF_WIDTH, _LEAF_SEAT)
    canvas.sprite("pond/lily-pink", winner, _LILY_WIDTH, _LILY_SEAT)
