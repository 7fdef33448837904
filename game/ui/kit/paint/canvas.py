"""A surface to draw on in layout units. All that is drawn is rendered at its true size in pixels, and kept."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Surface

from game.ui.kit.paint import svg
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.paint.cache import SurfaceCache
from game.ui.kit.palette import INK
from game.ui.kit.text import lettering
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.text.words import Text, Words
from game.ui.kit.viewport import Point, box

MIDDLE = (0.5, 0.5)


@dataclass(frozen=True)
class Canvas:
    surface: Surface
    scale: float
    cache: SurfaceCache
    artwork: Artwork
    fonts: Fonts
    words: Words
    time: float = 0
    life: float = 0
    """How much idle motion there is: 1 while someone plays, 0 once the window is left alone."""

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def pixels(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def sway(self, seconds: float, phase: float = 0) -> float:
        """Swings between -1 and 1, and comes to rest with the rest of the window."""
        return math.sin((self.time / seconds + phase) * math.tau) * self.life

    def now_and_then(self, every: float, lasting: float, phase: float) -> bool:
        return self.life > 0.5 and (self.time + phase * every) % every < lasting

    def put(
        self,
        image: Surface,
        at: Point,
        *,
        anchor: Point = MIDDLE,
        zoom: float | tuple[float, float] = 1,
        angle: float = 0,
        alpha: float = 1,
        flip: bool = False,
    ) -> None:
        """Draws an image with its anchor on a point. It turns about its own middle."""
        across, down = zoom if isinstance(zoom, tuple) else (zoom, zoom)
        size = (round(image.width * across), round(image.height * down))
        if alpha <= 0 or min(size) <= 0:
            return
        if size != image.size:
            image = pygame.transform.smoothscale(image, size)
        if flip:
            image = pygame.transform.flip(image, True, False)
        x = at[0] * self.scale + (0.5 - anchor[0]) * size[0]
        y = at[1] * self.scale + (0.5 - anchor[1]) * size[1]
        if abs(angle) > 0.2:
            image = pygame.transform.rotozoom(image, angle, 1)
        image.set_alpha(round(255 * min(alpha, 1)))
        self.surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def put_shrunk(self, image: Surface, at: Point, less: Point) -> None:
        """Makes an image smaller by leaving out a cross in its middle: for a plain one, far cheaper than a zoom."""
        width, height = (side - round(cut * self.scale) for side, cut in zip(image.size, less, strict=True))
        left, top = round(at[0] * self.scale - width / 2), round(at[1] * self.scale - height / 2)
        for x, wide, source_x in _halves(width, image.width):
            for y, high, source_y in _halves(height, image.height):
                self.surface.blit(image, (left + x, top + y), (source_x, source_y, wide, high))

    def darken(self, rect: FRect, share: float) -> None:
        self.surface.fill([round(255 * (1 - share))] * 3, [side * self.scale for side in rect], pygame.BLEND_RGB_MULT)

    def art(self, name: str, width: float) -> Surface:
        """A picture from assets/art. To animate its size, keep the width and give `put` a zoom."""
        pixels = self.pixels(width)
        return self.cache.get((name, pixels), lambda: svg.render(self.artwork.markup(name), (pixels, pixels * 4)))

    def sprite(self, name: str, at: Point, width: float, anchor: Point = MIDDLE) -> None:
        self.put(self.art(name, width), at, anchor=anchor)

    def shape(self, key: Hashable, area: FRect, markup: Callable[[], str]) -> Surface:
        """An area of a drawing that the code writes as SVG."""
        return self.cache.get((key, *area, self.scale), lambda: self.drawing(markup(), area))

    def drawing(self, markup: str, area: FRect) -> Surface:
        """Like `shape`, but it is not kept: for a part of something that is."""
        width, height = self.pixels(area.w), self.pixels(area.h)
        view = (area.x, area.y, width / self.scale, height / self.scale)
        return svg.render(svg.document(markup, view), (width, height))

    def sheet(self, pixels: tuple[int, int], scale: float) -> "Canvas":
        """A clear canvas with units of its own."""
        return replace(self, surface=Surface(pixels, pygame.SRCALPHA), scale=scale, time=0, life=0)

    def stamp(self, key: Hashable, size: tuple[float, float], paint: Callable[["Canvas"], None]) -> Surface:
        """Something painted once on a clear sheet, so that it can be drawn, faded or zoomed as one."""
        pixels = (self.pixels(size[0]), self.pixels(size[1]))
        key = (key, pixels, self.scale, self.words.language)
        return self.cache.get(key, lambda: self._painted(Surface(pixels, pygame.SRCALPHA), paint))

    def background(self, key: Hashable, paint: Callable[["Canvas"], None], depth: int = 0) -> None:
        """Fills the canvas with something that is painted once. One of depth 1 can start from one of depth 0."""
        image = self.cache.layer(depth, (key, self.words.language), self.surface, lambda s: self._painted(s, paint))
        self.surface.blit(image, (0, 0))

    def cover(self, name: str) -> None:
        size = (self.surface.width + 2, self.surface.height + 2)  # Rounding must not leave a bare edge.
        self.surface.blit(svg.render(self.artwork.covering(name, size), size), (0, 0))

    def paint_over(self, markup: str) -> None:
        """A drawing as large as the canvas, for a background. It is not kept."""
        self.surface.blit(self.drawing(markup, self.rect), (0, 0))

    def _painted(self, surface: Surface, paint: Callable[["Canvas"], None]) -> Surface:
        paint(replace(self, surface=surface, time=0, life=0))
        return surface

    def haze(self, size: tuple[float, float], colour: str, opacity: float, core: float = 0.35) -> Surface:
        area = box((0, 0), (round(size[0]), round(size[1])))
        return self.shape(("haze", colour, opacity, core), area, lambda: svg.haze(area, colour, opacity, core))

    def shadow(self, at: Point, width: float, zoom: float = 1) -> None:
        self.put(self.haze((width, width * 0.3), INK, 0.35), at, zoom=zoom)

    def letters(
        self,
        text: Text,
        size: float,
        *,
        width: float = 2000,
        rows: int = 1,
        colour: str = INK,
        outlined: bool = False,
        align: float = 0.5,
    ) -> Surface:
        """Ink, for light ground; or a light colour, outlined in ink, for any ground."""
        fitting = (self.words(text), self.pixels(size), self.pixels(width), rows)
        return self.cache.get(
            (*fitting, colour, outlined, align),
            lambda: lettering.render(self.fonts, lettering.fit(self.fonts, *fitting), colour, outlined, align),
        )

    def text(self, text: Text, at: Point, size: float, width: float = 2000, rows: int = 1, align: float = 0.5) -> None:
        self.put(self.letters(text, size, width=width, rows=rows, align=align), at, anchor=(align, 0.5))


def _halves(length: int, source_length: int) -> list[tuple[int, int, int]]:
    """Where each half goes, how long it is, and where it comes from."""
    first, second = length // 2, length - length // 2
    return [(0, first, 0), (first, second, source_length - second)]
