"""Sparkles, splashes and confetti. They pass by themselves, and no clip waits for them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2
from pygame.math import lerp

from game.ui.kit import palette
from game.ui.kit.motion.timeline import arc, ease_out
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import box

PaintEffect = Callable[[Canvas, float], None]
"""Draws an effect at a share of its time."""

_CONFETTI = (palette.RED, palette.YELLOW, palette.BLUE, palette.PINK, palette.GREEN, palette.PURPLE, palette.WHITE)
_SCRAPS = 90
_SCRAP_HALF_LENGTH = 9
_SCRAP_HALF_WIDTH = 5.5
_SCRAP_SWING = 24
_SCRAP_FALL = 2.1
"""In heights of the area, so that the last scrap has left it in the end."""
_STARS = 7
_STAR_SIZE = 34
_DUST_SIZE = 40
_PUFF_SIZE = 90
_RING_FLATNESS = 0.42
_SECOND_RING_DELAY = 0.4
_DROPS_EACH_SIDE = 6
_FLOATERS = 3
_FLOATER_DELAY = 0.2
_FLOATER_SIZE = 0.3


class _Scrap(NamedTuple):
    across: float
    delay: float
    spin: float
    colour: str


@dataclass
class _Passing:
    seconds: float
    paint: PaintEffect
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._passing: list[_Passing] = []
        self.calm = False
        """With reduced motion, only what carries meaning is shown."""

    def add(self, seconds: float, paint: PaintEffect) -> None:
        self._passing.append(_Passing(seconds, paint))

    def decorate(self, seconds: float, paint: PaintEffect) -> None:
        if not self.calm:
            self.add(seconds, paint)

    def clear(self) -> None:
        self._passing.clear()

    def advance(self, seconds: float) -> None:
        for effect in self._passing:
            effect.age += seconds
        self._passing = [effect for effect in self._passing if effect.age < effect.seconds]

    def draw(self, canvas: Canvas) -> None:
        for effect in self._passing:
            effect.paint(canvas, effect.age / effect.seconds)

    def sparkle(self, at: Vector2, reach: float) -> None:
        def paint(canvas: Canvas, share: float) -> None:
            star = canvas.art("props/star", _STAR_SIZE)
            for index in range(_STARS):
                outwards = Vector2(0, -reach * ease_out(share)).rotate(index * 360 / _STARS)
                size = 1 if index % 2 else 0.7
                canvas.put(star, at + outwards, zoom=size * _dwindle(share))

        self.decorate(seconds=0.55, paint=paint)

    def dust(self, at: Vector2, reach: float) -> None:
        def paint(canvas: Canvas, share: float) -> None:
            puff = canvas.art("props/puff", _DUST_SIZE)
            sideways = reach * lerp(0.3, 0.7, ease_out(share))
            rise = reach * 0.12 * share
            for side in (-1, 1):
                canvas.put(puff, at + (side * sideways, -rise), zoom=_dwindle(share) * reach / 110)

        self.decorate(seconds=0.35, paint=paint)

    def puff(self, at: Vector2, size: float) -> None:
        def paint(canvas: Canvas, share: float) -> None:
            canvas.put(canvas.art("props/puff", _PUFF_SIZE), at, zoom=size / _PUFF_SIZE * _dwindle(share))

        self.decorate(seconds=0.45, paint=paint)

    def float_up(self, picture: str, at: Vector2, reach: float) -> None:
        """A few hearts, notes or bubbles, one after the other."""

        def paint(canvas: Canvas, share: float) -> None:
            image = canvas.art(picture, reach * _FLOATER_SIZE)
            for index in range(_FLOATERS):
                age = (share - index * _FLOATER_DELAY) / (1 - (_FLOATERS - 1) * _FLOATER_DELAY)
                if 0 < age < 1:
                    drift = (index - (_FLOATERS - 1) / 2) * 0.4 * age + 0.05 * math.sin(age * math.tau)
                    offset = Vector2(drift, -lerp(0.2, 0.9, ease_out(age))) * reach
                    canvas.put(image, at + offset, zoom=min(1, 2 * arc(age)))

        self.decorate(seconds=1.4, paint=paint)

    def rings(self, at: Vector2, width: float) -> None:
        area = box((0, 0), (round(width), round(width * _RING_FLATNESS)))
        ring = svg.oval(area, "none", outline=3.5, ink=palette.WHITE)

        def paint(canvas: Canvas, share: float) -> None:
            image = canvas.shape("water ring", area.inflate(6, 6), lambda: ring)
            for delay in (0, _SECOND_RING_DELAY):
                age = share * (1 + _SECOND_RING_DELAY) - delay
                if 0 < age < 1:
                    canvas.put(image, at, zoom=lerp(0.25, 1, ease_out(age)), alpha=1 - age)

        self.decorate(seconds=0.9, paint=paint)

    def splash(self, at: Vector2, width: float) -> None:
        def paint(canvas: Canvas, share: float) -> None:
            radius = canvas.pixels(width * 0.04 * (1.2 - share))
            for index in range(2 * _DROPS_EACH_SIDE + 1):
                side = index / _DROPS_EACH_SIDE - 1
                unevenness = 1 - (index % 3) * 0.22
                height = width * lerp(0.62, 0.32, abs(side)) * unevenness
                drop = at + (side * width * 0.45 * share, -height * arc(share))
                colour = palette.WHITE if index % 2 else palette.BLUE_LIGHT
                pygame.draw.aacircle(canvas.surface, colour, drop * canvas.scale, radius)

        reach = box(at, (width * 1.1, width * 1.4))
        self.rings(at, width)
        self.decorate(0.6, lambda canvas, share: canvas.directly(reach, lambda plain: paint(plain, share)))

    def confetti(self, area: FRect, seconds: float = 3.5) -> None:
        chance = Random(1)
        scraps = [
            _Scrap(chance.random(), chance.random(), chance.uniform(1, 3), chance.choice(_CONFETTI))
            for _ in range(_SCRAPS)
        ]

        def paint(canvas: Canvas, share: float) -> None:
            for scrap in scraps:
                angle = (share * seconds * scrap.spin + scrap.delay) * 3
                x = area.x + area.w * scrap.across + _SCRAP_SWING * math.sin(angle)
                y = area.y + area.h * (_SCRAP_FALL * share - scrap.delay) - 20
                _draw_scrap(canvas, Vector2(x, y), angle, scrap.colour)

        self.decorate(seconds, paint)


def _dwindle(share: float) -> float:
    """From 1 to 0, slowly at first."""
    return 1 - share * share


def _draw_scrap(canvas: Canvas, middle: Vector2, angle: float, colour: str) -> None:
    """Its width swells and shrinks, as if it tumbled."""
    along = Vector2(_SCRAP_HALF_LENGTH, 0).rotate_rad(angle)
    across = Vector2(0, _SCRAP_HALF_WIDTH * math.cos(angle * 1.7)).rotate_rad(angle)
    corners = (along + across, along - across, -along - across, across - along)
    points = [(middle + corner) * canvas.scale for corner in corners]
    reach = box(middle, 2 * (_SCRAP_HALF_LENGTH + _SCRAP_HALF_WIDTH))
    canvas.directly(reach, lambda plain: pygame.draw.polygon(plain.surface, colour, points))
