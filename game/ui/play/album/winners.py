"""Who has won on a board, as crowned faces on its picture."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.storage.family import Person
from game.ui.kit.paint.canvas import Canvas
from game.ui.play.avatars import draw_avatar
from game.ui.play.portraits import crown


def draw_winners(canvas: Canvas, picture: FRect, winners: Sequence[Person], size: float) -> None:
    """From the lower left corner. Many move closer together."""
    step = min(size * 1.05, (picture.w - size * 1.3) / max(1, len(winners) - 1))
    for index, person in reversed(list(enumerate(winners))):
        at = Vector2(picture.left + size * 0.65 + index * step, picture.bottom - size * 0.7)
        draw_avatar(canvas, person, at, size)
        crown(canvas, at - (0, size * 0.32), size * 0.62)
