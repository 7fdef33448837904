"""A pond in small."""

from pygame import FRect

from game.levels.level import Level
from game.rules import State
from game.ui.kit.paint.canvas import Canvas
from game.ui.quack import pond
from game.ui.quack.layout import HORIZON
from game.ui.quack.shape import fit, shape_of
from game.ui.quack.shown import frogs_on

_MARGIN = 20
_WIDEST_LILY = 280


def paint(canvas: Canvas, level: Level, state: State) -> None:
    whole = canvas.rect
    top = whole.h * HORIZON - 2 * _MARGIN
    water = FRect(_MARGIN, top, whole.w - 2 * _MARGIN, whole.h - top - _MARGIN)
    lilies = fit(shape_of(level), water, _WIDEST_LILY)
    pond.draw_lilies(canvas, lilies, frogs_on(lilies, state))
