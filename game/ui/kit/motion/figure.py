"""A Doodler or a frog on screen, and the moves that they have in common."""

from dataclasses import dataclass

from pygame import Vector2
from pygame.math import lerp

from game.ui.kit.motion.timeline import Clip, Tween, arc
from game.ui.kit.paint.canvas import Canvas

FEET = (0.5, 0.95)
"""Where a figure's picture touches the ground."""

_MIDDLE_HEIGHT = 0.45
"""Above the feet, in sizes."""
_THINNING = 0.7
"""A figure that is stretched gets thinner by the stretch to this power."""
_SHADOW_WIDTH = 0.9
_SHADOW_OFFSET = Vector2(0.03, -0.01)
_SHADOW_SHRINKING = 0.35
_BREATH_DEPTH = 0.02
_BREATH_SECONDS = 2.4
_BLINK_EVERY_SECONDS = 3.7
_BLINK_SECONDS = 0.14
_LEAP_STRETCH = 0.16
_LEAP_STRETCH_SPEED = 1.6
"""The stretch is over before the landing."""


@dataclass(eq=False)
class Figure:
    folder: str
    foot: Vector2
    """The point of the ground below it, where its shadow stays."""
    size: float
    drawn_at: float
    """The size at which its poses are rendered, and from which they are scaled."""
    pose: str = "idle"
    lift: float = 0
    stretch: float = 1
    angle: float = 0
    flip: bool = False
    shadowed: bool = True

    def point(self, across: float, up: float) -> Vector2:
        """A point of its body, in sizes from between its feet."""
        middle = self.foot - (0, self.lift + _MIDDLE_HEIGHT * self.size * self.stretch)
        from_middle = Vector2(across / self.stretch**_THINNING, (_MIDDLE_HEIGHT - up) * self.stretch) * self.size
        return middle + from_middle.rotate(-self.angle)

    def draw_shadow(self, canvas: Canvas) -> None:
        if self.shadowed and self.size:
            height = self.lift / self.drawn_at
            zoom = self.size / self.drawn_at / (1 + height * _SHADOW_SHRINKING)
            canvas.shadow(self.foot + _SHADOW_OFFSET * self.size, self.drawn_at * _SHADOW_WIDTH, zoom)

    def draw(self, canvas: Canvas, phase: float = 0) -> None:
        """`phase` keeps neighbours from blinking and breathing in step."""
        pose = self.pose
        stretch = self.stretch
        if pose == "idle":
            stretch *= 1 + _BREATH_DEPTH * canvas.sway(_BREATH_SECONDS, phase)
            if canvas.now_and_then(_BLINK_EVERY_SECONDS, _BLINK_SECONDS, phase):
                pose = "blink"
        image = canvas.art(f"{self.folder}/{pose}", self.drawn_at)
        scale = self.size / self.drawn_at
        zoom = (scale / stretch**_THINNING, scale * stretch)
        canvas.put(image, self.foot - (0, self.lift), anchor=FEET, zoom=zoom, angle=self.angle, flip=self.flip)


def squash(figure: Figure, pose: str, seconds: float, depth: float = 0.2) -> Clip:
    """The crouch before a leap, or the give after one."""

    def step(share: float) -> None:
        figure.stretch = 1 - depth * arc(share)

    figure.pose = pose
    yield Tween(seconds, step)
    figure.pose = "idle"


def leap(figure: Figure, end: Vector2, end_size: float, height: float, seconds: float, pose: str) -> Clip:
    start = figure.foot
    start_size = figure.size
    start_lift = figure.lift

    def step(share: float) -> None:
        figure.foot = start.lerp(end, share)
        figure.size = lerp(start_size, end_size, share)
        figure.lift = height * arc(share) + lerp(start_lift, 0, share)
        figure.stretch = 1 + _LEAP_STRETCH * arc(min(1, share * _LEAP_STRETCH_SPEED))

    figure.pose = pose
    yield Tween(seconds, step)
