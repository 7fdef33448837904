"""The bar of a replay. It shows how far the game has come, and can be clicked and dragged."""

from collections.abc import Callable

from pygame import FRect, Vector2
from pygame.math import clamp

from game.ui.kit.controls.target import Drag, Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import ORANGE, PAPER_SHADE, WHITE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box
from game.ui.play.characters import Role

_GAP = 8
_BUTTON_WIDTH = 104
_BAR_HEIGHT = 68
_LEAST_WIDTH = 190
_KNOB = 46
_TRACK_HEIGHT = 20
_KEY_STEP = 0.1


def share_out(area: FRect) -> tuple[FRect, FRect]:
    """The places of the play button and of the bar: side by side, or where that is too narrow, one above the other."""
    bar_width = area.w - _BUTTON_WIDTH - _GAP
    if bar_width >= _LEAST_WIDTH:
        return area.move_to(w=_BUTTON_WIDTH), area.move_to(w=bar_width, h=_BAR_HEIGHT, midright=area.midright)
    button_height = max(_BAR_HEIGHT, area.h - _BAR_HEIGHT - _GAP)
    bar = area.move_to(h=_BAR_HEIGHT, bottom=area.bottom)
    return area.move_to(h=button_height, bottom=bar.top - _GAP), bar


def progress_bar(rect: FRect, progress: float, player: Role, seek: Callable[[float], None]) -> Target:
    """Its knob is the player whose turn it is, on the way to the crown. `seek` gets a share of the game."""
    track = box((rect.centerx, rect.centery - 2), (rect.w - _KNOB - 14, _TRACK_HEIGHT))

    def seek_at(point: Vector2) -> None:
        seek(clamp((point.x - track.left) / track.w, 0, 1))

    def grab(start: Vector2) -> Drag:
        return Drag(move=seek_at, drop=lambda point, velocity: seek_at(point), cancel=lambda: None)

    def step_on() -> None:
        """For the keyboard. After the end comes the start."""
        seek(0 if progress == 1 else min(1, progress + _KEY_STEP))

    def paint(canvas: Canvas, look: Look) -> None:
        if look.hot:
            plates.glow(canvas, rect)
        plates.plate(canvas, rect)
        plates.well(canvas, track.inflate(_TRACK_HEIGHT, 0), PAPER_SHADE)
        knob = Vector2(track.left + track.w * progress, track.centery)
        # In steps that the knob hides, so that few lengths have to be rendered.
        filled = round(track.w * progress / _TRACK_HEIGHT + 1) * _TRACK_HEIGHT
        plates.well(canvas, track.move_to(x=track.left - _TRACK_HEIGHT / 2, w=filled), ORANGE)
        canvas.sprite("props/crown", track.midright, _KNOB * 0.8)
        plates.disc(canvas, knob, _KNOB, WHITE)
        canvas.sprite(player.character.portrait, knob - (0, 2), _KNOB * 0.9)

    label = spoken("Skip ahead or back")
    return Target("progress", rect, step_on, label, paint, in_bar=True, act_at=seek_at, grab=grab, repeats=True)
