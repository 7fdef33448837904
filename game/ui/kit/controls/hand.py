"""The hand that points at what to click."""

import math

from pygame import FRect, Vector2

from game.ui.kit.paint.canvas import Canvas

_SIZE, _SHEET = 78, 102
_TAPPING = 3.0


def point_at(canvas: Canvas, rect: FRect, age: float) -> None:
    """It comes in, taps for a moment and then holds still."""
    away = 14 * abs(math.sin(age * math.pi * 4 / _TAPPING)) * canvas.life if age < _TAPPING else 0
    tip = Vector2(rect.centerx + min(rect.w * 0.22, 36), rect.centery)
    tip.y = min(tip.y, canvas.rect.bottom - _SIZE * 0.9)
    tip.x = min(tip.x, canvas.rect.right - _SIZE * 0.75)
    image = canvas.stamp("hand", (_SHEET, _SHEET), _paint)
    canvas.put(image, tip + (away / 2 + _SIZE * 0.24, away + _SIZE * 0.4), alpha=min(1, age * 5))


def _paint(sheet: Canvas) -> None:
    sheet.put(sheet.art("props/hand", _SIZE), sheet.rect.center, angle=20)
