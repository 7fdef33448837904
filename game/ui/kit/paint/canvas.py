"""A surface to draw on in layout units. All that is drawn is rendered at its true size in pixels, and kept."""

import math
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Rect, Surface

from game.ui.kit.paint import svg
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.paint.cache import SurfaceCache
from game.ui.kit.paint.frame import Blit, Direct, Fill, Frame, Step, box_of
from game.ui.kit.paint.layers import opaque_surface
from game.ui.kit.paint.painter import Job, Painter
from game.ui.kit.paint.recent import Bend
from game.ui.kit.palette import INK
from game.ui.kit.text import lettering
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.text.words import Text, Words
from game.ui.kit.viewport import Point, box

MIDDLE = (0.5, 0.5)
_ANGLE_STEP = 0.5
"""Degrees. Less does not show, and a slow sway then keeps its picture for some frames."""


Paint = Callable[["Canvas"], object]


@dataclass(frozen=True)
class Canvas:
    target: Surface
    size: tuple[int, int]
    """In pixels. The surface is smaller when things are drawn only to have them in the cache."""
    scale: float
    cache: SurfaceCache
    artwork: Artwork
    fonts: Fonts
    words: Words
    painter: Painter | None = None
    """Takes what is too slow for a frame. With None, all is painted at once."""
    job: Job | None = None
    """Set while the painter draws on this canvas."""
    frame: Frame | None = None
    """Set while a frame is drawn. It notes the drawing, and paints only what has changed."""
    time: float = 0
    life: float = 0
    """How much idle motion there is: 1 while someone plays, 0 once the window is left alone."""

    @property
    def surface(self) -> Surface:
        """For drawing with pygame itself. In a frame, that has the whole window painted: `directly` is cheaper."""
        if self.frame:
            self.frame.stop_noting()
        return self.target

    def blit(self, image: Surface, corner: tuple[int, int], part: Rect | None = None) -> None:
        """In pixels."""
        part = part or image.get_rect()
        self._add(Blit(image, image.get_alpha(), (*corner, part.w, part.h), part.topleft))

    def fill(self, colour: tuple[int, ...], pixels: Rect) -> None:
        self._add(Fill(colour, box_of(pixels)))

    def directly(self, area: FRect, paint: Paint) -> None:
        """`paint` may use its canvas's surface, within that area. It may be called later in the frame."""
        pixels = self.in_pixels(area).inflate(2, 2)
        plain = replace(self, frame=None)
        self._add(Direct(lambda surface: paint(plain), box_of(pixels)))

    def _add(self, step: Step) -> None:
        if self.frame:
            self.frame.add(step)
        else:
            self._give_way()
            step.paint(self.target)

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    def pixels(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def in_pixels(self, rect: FRect) -> Rect:
        return Rect([round(side * self.scale) for side in rect])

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
        x = at[0] * self.scale + (0.5 - anchor[0]) * size[0]
        y = at[1] * self.scale + (0.5 - anchor[1]) * size[1]
        angle = round(angle / _ANGLE_STEP) * _ANGLE_STEP
        if size != image.size or flip or angle:
            image = self.cache.recent.bent(Bend(image, size, flip, angle))
        image.set_alpha(round(255 * min(alpha, 1)))
        self.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def darken(self, rect: FRect, share: float) -> None:
        grey = [round(255 * (1 - share))] * 3
        pixels = self.in_pixels(rect)
        self.directly(rect, lambda canvas: canvas.surface.fill(grey, pixels, pygame.BLEND_RGB_MULT))

    def art(self, name: str, width: float) -> Surface:
        """A picture from the art folder. To animate its size, keep the width and give `put` a zoom."""
        pixels = self.pixels(width)

        def make() -> Surface:
            with self.beside_frames():
                return self.artwork.image(name, pixels)

        return self.kept((name, pixels), make)

    def sprite(self, name: str, at: Point, width: float, anchor: Point = MIDDLE) -> None:
        self.put(self.art(name, width), at, anchor=anchor)

    def shape(self, key: Hashable, area: FRect, markup: Callable[[], str]) -> Surface:
        """An area of a drawing that the code writes as SVG."""
        return self.kept((key, *area, self.scale), lambda: self.drawing(markup(), area))

    def drawing(self, markup: str, area: FRect) -> Surface:
        """Like `shape`, but it is not kept: for a part of something that is."""
        width, height = self.pixels(area.w), self.pixels(area.h)
        view = svg.View(area.x, area.y, width / self.scale, height / self.scale)
        return self._render(svg.Request(svg.Drawing.of(markup, view).document, (width, height)))

    def sheet(self, pixels: tuple[int, int], scale: float) -> "Canvas":
        """A clear canvas with units of its own."""
        return replace(self._onto(Surface(pixels, pygame.SRCALPHA)), scale=scale)

    def stamp(self, key: Hashable, size: tuple[float, float], paint: Paint) -> Surface:
        """Something painted once on a clear sheet, so that it can be drawn, faded or zoomed as one."""

        def make() -> Surface:
            sheet = self.sheet((self.pixels(size[0]), self.pixels(size[1])), self.scale)
            paint(sheet)
            return sheet.surface

        return self.kept(self._stamp_key(key, size), make)

    def slow_stamp(self, key: Hashable, size: tuple[float, float], paint: Paint) -> Surface | None:
        """A stamp that would hold up a frame. It is None until the painter has made it."""
        full_key = self._stamp_key(key, size)
        image = self.cache.find(full_key)
        if image is None and self.order(full_key, lambda canvas: canvas.stamp(key, size, paint)):
            return None
        image = image or self.stamp(key, size, paint)
        self.cache.hold(full_key)
        return image

    def background(self, key: Hashable, paint: Paint, depth: int = 0, slow: bool = False) -> None:
        """Fills the canvas with something that is painted once. One of depth 1 can start from one of depth 0.

        When one of depth 0 or a `slow` one changes, the old one stays in sight until the painter has made the new.
        """
        full_key = (key, self.words.language)
        image = self.cache.layers.find(depth, full_key)
        if image is None and (slow or depth == 0 or self.cache.layers.were_thinned):
            outdated = self.cache.layers.outdated(depth)
            if outdated and self.order(full_key, lambda canvas: canvas.background(key, paint, depth)):
                image = outdated
        if image is None:
            self._give_way()
            image = self.cache.make_layer(depth, full_key, lambda surface: paint(self._onto(surface)))
            if self.frame:
                self.frame.repaint_all()
        self.blit(image, (0, 0))

    def cover(self, name: str) -> None:
        """Fills the canvas with the middle of a picture."""
        self._paint_in_bands(self.artwork.covering(name, self.size))

    def paint_over(self, markup: str) -> None:
        """A drawing as large as the canvas, for a background. It is not kept."""
        self._paint_in_bands(svg.Drawing.of(markup, svg.View(*self.rect)))

    def unseen(self, cache: SurfaceCache, job: Job | None) -> "Canvas":
        """Drawing on it shows nothing, and leaves every picture that it needs in that cache."""
        return replace(
            self, target=opaque_surface((1, 1)), size=cache.window, cache=cache, painter=None, job=job, frame=None
        )

    def kept(self, key: Hashable, make: Callable[[], Surface], can_wait: bool = True) -> Surface:
        """From the cache, or made now. A frame that has had to make many shows the rest a frame or two later."""
        image = self.cache.find(key)
        if image is not None:
            return image
        if can_wait and self.painter and not self.job and self.cache.frame_is_full:
            self.cache.note_gap()
            return Surface((1, 1), pygame.SRCALPHA)
        self._give_way()
        return self.cache.make(key, make)

    def beside_frames(self) -> AbstractContextManager[None]:
        """Around slow work on surfaces that nothing else can reach."""
        return self.job.beside_frames() if self.job else nullcontext()

    def _give_way(self) -> None:
        if self.job:
            self.job.give_way()

    def _stamp_key(self, key: Hashable, size: tuple[float, float]) -> Hashable:
        return key, size[0], size[1], self.scale, self.words.language

    def _onto(self, surface: Surface) -> "Canvas":
        """What is kept must not catch a moment of the idle motion."""
        return replace(self, target=surface, size=surface.size, frame=None, time=0, life=0)

    def order(self, key: Hashable, draw: Paint) -> bool:
        """Has the painter draw something for the cache. False if the caller must do that itself."""
        cache = self.cache
        if self.painter is None:
            return False

        def paint(job: Job) -> None:
            scratch = SurfaceCache(cache.window, [cache])
            draw(self.unseen(scratch, job))
            cache.take_over(scratch)
            cache.orders.pop(key, None)

        if key not in cache.orders:
            cache.orders[key] = self.painter.start(paint)
        if cache.orders[key].done:
            del cache.orders[key]  # It has failed. Painted here, its fault is reported.
            return False
        cache.note_gap()
        return True

    def _render(self, request: svg.Request) -> Surface:
        with self.beside_frames():
            return self.artwork.render(request)

    def _paint_in_bands(self, drawing: svg.Drawing) -> None:
        for band in svg.bands(drawing, self.size):
            self.surface.blit(self._render(band.request), (0, band.top), (0, 0, self.size[0], band.rows))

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
        return self.kept(
            (*fitting, colour, outlined, align),
            lambda: lettering.render(self.fonts, lettering.fit(self.fonts, *fitting), colour, outlined, align),
            can_wait=False,  # Callers lay things out by its size.
        )

    def text(self, text: Text, at: Point, size: float, width: float = 2000, rows: int = 1, align: float = 0.5) -> None:
        self.put(self.letters(text, size, width=width, rows=rows, align=align), at, anchor=(align, 0.5))
