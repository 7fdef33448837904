"""At a trail's end, everybody whom the traveller has met at its stops hops past."""

from collections.abc import Sequence
from functools import partial
from math import pi, sin

from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import YELLOW_LIGHT
from game.ui.scenes.trail import pictures

_MOST = 12
_SIZE = 190
_HALO = (290, 290)
"""Sets a marcher off from the stops behind it."""
_APART = 205
_SPEED = 300
_HOPS_A_SECOND = 1.8
_HOP_HEIGHT = 55
_FRAME_ROOM = 24
_ABOVE_THE_EDGE = 14


class Parade:
    def __init__(self, met: Sequence[str], width: float) -> None:
        """`met` are names of artwork. An empty one is left out."""
        self.marchers = list(dict.fromkeys(filter(None, met)))[-_MOST:]
        self._way = width + _APART * len(self.marchers) if self.marchers else 0
        self._age = 0.0

    @property
    def passing(self) -> bool:
        return self._age * _SPEED < self._way

    def end(self) -> None:
        self._way = 0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        if not self.passing:
            return
        for index, name in enumerate(self.marchers):
            x = canvas.rect.left - _SIZE / 2 + self._age * _SPEED - index * _APART
            if not canvas.rect.left - _SIZE / 2 < x < canvas.rect.right + _SIZE / 2:
                continue
            image = canvas.slow_stamp(("marcher", name), (_SIZE, _SIZE), partial(_paint_marcher, name))
            swing = sin(pi * (self._age * _HOPS_A_SECOND + index / 2))
            foot = (x, canvas.rect.bottom - _ABOVE_THE_EDGE - _HOP_HEIGHT * abs(swing))
            if image:
                canvas.put(canvas.haze(_HALO, YELLOW_LIGHT, 0.95, core=0.55), (x, foot[1] - _SIZE * 0.42))
                canvas.put(image, foot, anchor=(0.5, 1))


def _paint_marcher(name: str, sheet: Canvas) -> None:
    image = sheet.art(name, _SIZE)
    if pictures.is_cut_out(image):
        pictures.stand(sheet, image, sheet.rect)
    else:
        pictures.frame(sheet, image, sheet.rect.inflate(-_FRAME_ROOM, -_FRAME_ROOM))
