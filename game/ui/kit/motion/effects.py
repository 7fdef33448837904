"""Sparkles, splashes and confetti. They pass by themselves, and no clip waits for them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import pygame
from pygame import FRect, Vector2

from game.ui.kit import palette
from game.ui.kit.motion.timeline import arc, ease_out
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import box

Painter = Callable[[Canvas, float], None]
"""Draws an effect at a share of its time."""

_CONFETTI = (palette.RED, palette.YELLOW, palette.BLUE, palette.PINK, palette.GREEN, palette.PURPLE, palette.WHITE)


@dataclass
class _Passing:
    seconds: float
    paint: Painter
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._passing: list[_Passing] = []
        self.calm = False
        """With reduced motion, only what carries meaning is shown."""

    def add(self, seconds: float, paint: Painter) -> None:
        self._passing.append(_Passing(seconds, paint))

    def decorate(self, seconds: float, paint: Painter) -> None:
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
        def paint(canvas: Canvas, t: float) -> None:
            for index in range(7):
                way = Vector2(0, -reach * ease_out(t)).rotate(index * 360 / 7)
                canvas.put(canvas.art("props/star", 34), at + way, zoom=(1 - t * t) * (0.7 + index % 2 * 0.3))

        self.decorate(0.55, paint)

    def dust(self, at: Vector2, reach: float) -> None:
        def paint(canvas: Canvas, t: float) -> None:
            for side in (-1, 1):
                way = Vector2(side * reach * (0.3 + 0.4 * ease_out(t)), -reach * 0.12 * t)
                canvas.put(canvas.art("props/puff", 40), at + way, zoom=(1 - t * t) * reach / 110)

        self.decorate(0.35, paint)

    def puff(self, at: Vector2, size: float) -> None:
        self.decorate(
            0.45, lambda canvas, t: canvas.put(canvas.art("props/puff", 90), at, zoom=size / 90 * (1 - t * t))
        )

    def rings(self, at: Vector2, width: float) -> None:
        def paint(canvas: Canvas, t: float) -> None:
            area = box((0, 0), (round(width), round(width * 0.42)))
            ring = svg.oval(area, "none", 3.5, ink=palette.WHITE)
            image = canvas.shape("water ring", area.inflate(6, 6), lambda: ring)
            for share in (t * 1.4, t * 1.4 - 0.4):
                if 0 < share < 1:
                    canvas.put(image, at, zoom=0.25 + 0.75 * ease_out(share), alpha=1 - share)

        self.decorate(0.9, paint)

    def splash(self, at: Vector2, width: float) -> None:
        def paint(canvas: Canvas, t: float) -> None:
            for index in range(13):
                across = (index - 6) / 6
                height = width * (0.62 - 0.3 * abs(across)) * (1 - index % 3 * 0.22)
                drop = (at + (across * width * 0.45 * t, -height * arc(t))) * canvas.scale
                radius = canvas.pixels(width * 0.04 * (1.2 - t))
                pygame.draw.aacircle(canvas.surface, palette.WHITE if index % 2 else palette.BLUE_LIGHT, drop, radius)

        self.rings(at, width)
        self.decorate(0.6, paint)

    def confetti(self, area: FRect, seconds: float = 3.5) -> None:
        scatter = Random(1)
        scraps = [
            (scatter.random(), scatter.random(), scatter.uniform(1, 3), scatter.choice(_CONFETTI)) for _ in range(90)
        ]

        def paint(canvas: Canvas, t: float) -> None:
            for across, late, whirl, colour in scraps:
                turn = (t * seconds * whirl + late) * 3
                x, y = area.x + area.w * across + 24 * math.sin(turn), area.y + area.h * (2.1 * t - late) - 20
                long, short = Vector2(9, 0).rotate_rad(turn), Vector2(0, 5.5 * math.cos(turn * 1.7)).rotate_rad(turn)
                corners = [
                    (way + (x, y)) * canvas.scale for way in (long + short, long - short, -long - short, short - long)
                ]
                pygame.draw.polygon(canvas.surface, colour, corners)

        self.decorate(seconds, paint)
