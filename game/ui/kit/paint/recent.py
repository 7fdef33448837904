"""Most images are zoomed and turned just as they were a frame ago, so that frame's results are kept."""

from typing import NamedTuple

import pygame
from pygame import Surface


class Bend(NamedTuple):
    """An image, and how it is zoomed, flipped and turned."""

    image: Surface
    size: tuple[int, int]
    flip: bool
    angle: float


class RecentImages:
    def __init__(self) -> None:
        self._this_frame: dict[Bend, Surface] = {}
        self._last_frame: dict[Bend, Surface] = {}

    def begin_frame(self) -> None:
        self._last_frame = self._this_frame
        self._this_frame = {}

    def bent(self, bend: Bend) -> Surface:
        image = self._this_frame.get(bend) or self._last_frame.get(bend) or _bent(bend)
        self._this_frame[bend] = image
        return image


def _bent(bend: Bend) -> Surface:
    image = bend.image
    if bend.size != image.size:
        image = pygame.transform.smoothscale(image, bend.size)
    if bend.flip:
        image = pygame.transform.flip(image, True, False)
    if bend.angle:
        image = pygame.transform.rotozoom(image, bend.angle, 1)
    return image
