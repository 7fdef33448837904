"""A Doodler or a frog on screen, and the moves that they have in common."""

from dataclasses import dataclass

from pygame import Vector2

from game.ui.kit.motion.timeline import Clip, Tween, arc, lerp
from game.ui.kit.paint.canvas import Canvas

FEET = (0.5, 0.95)
"""Where a figure's picture touches the ground."""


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
        middle = self.foot - (0, self.lift + 0.45 * self.size * self.stretch)
        return middle + (Vector2(across / self.stretch**0.7, (0.45 - up) * self.stretch) * self.size).rotate(
            -self.angle
        )

    def draw_shadow(self, canvas: Canvas) -> None:
        if self.shadowed and self.size:
            zoom = self.size / self.drawn_at / (1 + self.lift / self.drawn_at * 0.35)
            canvas.shadow(self.foot + (self.size * 0.03, -self.size * 0.01), self.drawn_at * 0.9, zoom)

    def draw(self, canvas: Canvas, phase: float = 0) -> None:
        """`phase` keeps neighbours from blinking and breathing in step."""
        pose, stretch, zoom = self.pose, self.stretch, self.size / self.drawn_at
        if pose == "idle":
            stretch *= 1 + 0.02 * canvas.sway(2.4, phase)
            pose = "blink" if canvas.now_and_then(3.7, 0.14, phase) else pose
        image = canvas.art(f"{self.folder}/{pose}", self.drawn_at)
        at, zooms = self.foot - (0, self.lift), (zoom / stretch**0.7, zoom * stretch)
        canvas.put(image, at, anchor=FEET, zoom=zooms, angle=self.angle, flip=self.flip)


def squash(figure: Figure, pose: str, seconds: float, depth: float = 0.2) -> Clip:
    """The crouch before a leap, or the give after one."""
    figure.pose = pose
    yield Tween(seconds, lambda t: setattr(figure, "stretch", 1 - depth * arc(t)))
    figure.pose = "idle"


def leap(figure: Figure, end: Vector2, end_size: float, height: float, seconds: float, pose: str) -> Clip:
    start, size, lift = figure.foot, figure.size, figure.lift
    figure.pose = pose

    def step(t: float) -> None:
        figure.foot, figure.size = start.lerp(end, t), lerp(size, end_size, t)
        figure.lift = height * arc(t) + lift * (1 - t)
        figure.stretch = 1 + 0.16 * arc(min(1, t * 1.6))

    yield Tween(seconds, step)
