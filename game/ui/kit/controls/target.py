"""Something on screen that a click, a touch or the Enter key can choose."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line


class Look(NamedTuple):
    hot: bool = False
    """Pointed at, or in focus."""
    nudge: tuple[float, float] = (0, 0)
    """How far a press has sunk it, or a refusal shakes it."""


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
