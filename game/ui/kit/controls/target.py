"""Something on screen that a click, a touch or the Enter key can choose."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line
from game.ui.kit.viewport import Point

SLIDE = 22
"""How far a press may slide and still be a click, in layout units."""


class Look(NamedTuple):
    hot: bool = False
    """Pointed at, or in focus."""
    nudge: tuple[float, float] = (0, 0)
    """How far a press has sunk it, or a refusal shakes it."""


class Drag(NamedTuple):
    """What follows the pointer while something is dragged. It ends with exactly one `drop` or `cancel`."""

    move: Callable[[Vector2], object]
    drop: Callable[[Vector2, Vector2], object]
    """Gets the point and the velocity, in layout units a second."""
    cancel: Callable[[], object]
    """After Escape, a change of scene or size, or when the window loses the focus."""


@dataclass
class Target:
    key: str
    """The same from frame to frame, although scenes make their targets anew."""
    rect: FRect
    act: Callable[[], object] | None
    """None for something that looks as if it could be chosen, but cannot."""
    label: Line | None = None
    paint: Callable[[Canvas, Look], None] | None = None
    why_not: Line | None = None
    suggested: bool = False
    """The hand points here when nothing is clicked for a while."""
    in_bar: bool = False
    """It works even while a clip plays."""
    wordless: bool = False
    """Its label shows only while it is pointed at."""
    is_field: bool = False
    """It is typed in, and Tab leads from one such to the next."""
    move: object = None
    """The move that it makes, in a game."""
    act_at: Callable[[Vector2], object] | None = None
    """Called instead of `act` for a click, with its point. After a near miss, that lies outside `rect`."""
    grab: Callable[[Vector2], Drag | None] | None = None
    """Begins a drag, with the point of the press. If it returns None, the press remains a click."""
    slide: float = SLIDE
    takes_many_fingers: bool = False
    steer: Callable[[Vector2], bool] | None = None
    """Gets the arrow keys while it has the focus. If it returns False, the focus moves on."""
    keys: tuple[int, ...] = ()
    """Keys that choose it at once, however fast they are pressed."""
    finger: Point | None = None
    """Where a small pointing hand has its fingertip, if the usual hand would hide too much."""
    silent: bool = False
    """It makes a sound of its own instead of the click."""
    repeats: bool = False
    """It is meant to be clicked again and again, so two quick clicks count as two."""
    is_toy: bool = False
    """It works at any time and makes no move. It takes no near miss, focus or hand, and makes its own sound."""

    def choose(self, point: Vector2 | None) -> None:
        if self.act_at and point is not None:
            self.act_at(point)
        elif self.act:
            self.act()


def toy(key: str, rect: FRect, touched: Callable[[Vector2], object]) -> Target:
    """Something that answers a touch, just for fun. `touched` gets the point."""
    return Target(key, rect, lambda: touched(Vector2(rect.center)), act_at=touched, is_toy=True)
