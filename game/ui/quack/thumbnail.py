"""A pond in small."""

from pygame import FRect

from game.levels.level import Level
from game.rules import State
from game.ui.kit.paint.canvas import Canvas
from game.ui.quack import pond
from game.ui.quack.layout import HORIZON, float_lilies
from game.ui.quack.shown import frogs_on

_SIDE_MARGIN = 30
_NEAR_SHORE = 0.96


def paint(canvas: Canvas, level: Level, state: State) -> None:
    whole = canvas.rect
    water = FRect(_SIDE_MARGIN, whole.h * HORIZON, whole.w - 2 * _SIDE_MARGIN, whole.h * (_NEAR_SHORE - HORIZON))
    lilies, hole = float_lilies(level, water)
    pond.draw_lilies(canvas, lilies, hole, frogs_on(lilies, state))
