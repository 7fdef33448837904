"""The hand that points at what to click."""

import math

from pygame import FRect, Vector2

from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import Point

_SIZE = 78
_SMALL_SIZE = 56
_TILT = 20
_FADE_IN_SECONDS = 0.2
_TAPPING_SECONDS = 3.0
_TAPS = 4
_TAP_DISTANCE = 14
# The fingertip lies a little right of a target's middle, so that the hand hides less of it.
_ASIDE_SHARE = 0.22
_MOST_ASIDE = 36
# These three are in hand sizes.
_SHEET = 102 / 78
_TIP_TO_MIDDLE = Vector2(0.24, 0.4)
_TIP_TO_CORNER = Vector2(0.75, 0.9)


def point_at(canvas: Canvas, rect: FRect, age: float) -> None:
    """It comes in, taps for a moment and then holds still."""
    aside = min(rect.w * _ASIDE_SHARE, _MOST_ASIDE)
    _draw(canvas, Vector2(rect.centerx + aside, rect.centery), _SIZE, age)


def point_closely(canvas: Canvas, fingertip: Point, age: float) -> None:
    """A smaller hand, for a crowded place."""
    _draw(canvas, Vector2(fingertip), _SMALL_SIZE, age)


def _draw(canvas: Canvas, fingertip: Vector2, size: float, age: float) -> None:
    def paint(sheet: Canvas) -> None:
        sheet.put(sheet.art("props/hand", size), sheet.rect.center, angle=_TILT)

    furthest = canvas.rect.bottomright - _TIP_TO_CORNER * size
    middle = Vector2(min(fingertip.x, furthest.x), min(fingertip.y, furthest.y)) + _TIP_TO_MIDDLE * size
    if age < _TAPPING_SECONDS:
        lift = _TAP_DISTANCE * abs(math.sin(age / _TAPPING_SECONDS * _TAPS * math.pi)) * canvas.life
        middle += (lift / 2, lift)
    image = canvas.stamp("hand", (size * _SHEET, size * _SHEET), paint)
    canvas.put(image, middle, alpha=min(1, age / _FADE_IN_SECONDS))
