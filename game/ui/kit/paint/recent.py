"""Most images are drawn just as they were a frame ago. This keeps them in the form that is quickest to draw again."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Surface

_STEADY_FRAMES = 8
"""An image that has stayed the same for so long will probably stay on."""
_PACKED_PIXELS_A_FRAME = 100_000
"""Packing so many takes about a millisecond."""
_OPAQUE = 255


class Bend(NamedTuple):
    """An image, and how it is zoomed, flipped and turned."""

    image: Surface
    size: tuple[int, int]
    flip: bool
    angle: float


@dataclass
class _Drawn:
    image: Surface
    since_frame: int
    packed: Surface | None = None


class RecentImages:
    def __init__(self) -> None:
        self._this_frame: dict[Bend, _Drawn] = {}
        self._last_frame: dict[Bend, _Drawn] = {}
        self._frame = 0
        self._packed_pixels = 0

    def begin_frame(self) -> None:
        self._last_frame = self._this_frame
        self._this_frame = {}
        self._frame += 1
        self._packed_pixels = 0

    def ready(self, bend: Bend, alpha: float, onto: Surface) -> Surface:
        """The image to blit."""
        drawn = self._this_frame.get(bend) or self._last_frame.get(bend) or _Drawn(_bent(bend), self._frame)
        self._this_frame[bend] = drawn
        if alpha >= 1 and not onto.get_flags() & pygame.SRCALPHA:
            self._pack_if_steady(drawn)
            if drawn.packed:
                return drawn.packed
        drawn.image.set_alpha(round(_OPAQUE * min(alpha, 1)))
        return drawn.image

    def _pack_if_steady(self, drawn: _Drawn) -> None:
        """Run-length encoded, an image is drawn onto an opaque surface in half the time."""
        is_steady = self._frame - drawn.since_frame >= _STEADY_FRAMES
        if drawn.packed is None and is_steady and self._packed_pixels < _PACKED_PIXELS_A_FRAME:
            self._packed_pixels += drawn.image.width * drawn.image.height
            drawn.packed = drawn.image.copy()
            drawn.packed.set_alpha(_OPAQUE, pygame.RLEACCEL)


def _bent(bend: Bend) -> Surface:
    image = bend.image
    if bend.size != image.size:
        image = pygame.transform.smoothscale(image, bend.size)
    if bend.flip:
        image = pygame.transform.flip(image, True, False)
    if bend.angle:
        image = pygame.transform.rotozoom(image, bend.angle, 1)
    return image
