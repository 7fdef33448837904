"""A ramp in small."""

from collections.abc import Sequence

from game.rules import State
from game.rules.doodle.board import DoodleState
from game.ui.doodle import ramp, ramp_art
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import ramp_of
from game.ui.kit.paint.canvas import Canvas
from game.ui.play.characters import Role

_SPARE_GROUND = 66
"""With nobody to stand there, so much of the ground is cut off, and the ramp is larger."""


def paint(canvas: Canvas, state: State, roles: Sequence[Role]) -> None:
    assert isinstance(state, DoodleState)
    area = canvas.rect
    if not roles:
        area.h += _SPARE_GROUND
    perspective = Perspective(area, len(state.strips), len(state.strips[0].cells))
    ramp_art.paint_frame(canvas, perspective)
    ramp.draw_ramp(canvas, perspective, ramp_of(state, perspective, roles))
