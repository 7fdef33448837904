"""One frame of the program: events in, time on, picture out."""

from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import pygame
from pygame import Event
from pygame.math import clamp

from game.storage.crashes import log_crash
from game.ui.app import late
from game.ui.app.keeper import Keeper
from game.ui.app.malloc_tuning import return_free_pages
from game.ui.app.navigator import Navigator
from game.ui.app.window import Window
from game.ui.kit.controls.target import Target
from game.ui.kit.input import Input
from game.ui.kit.paint.cache import SurfaceCache
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.frame import Frame, Step
from game.ui.kit.paint.layers import opaque_surface
from game.ui.kit.paint.painter import Painter
from game.ui.kit.scene_manager import SceneManager
from game.ui.kit.subtitles import draw_subtitle
from game.ui.kit.text.fonts import Fonts
from game.ui.play.characters import DRAWN
from game.ui.scenes import routes
from game.ui.scenes.services import Services

CALMING = 13.0
"""Seconds of being left alone after which idle motion begins to fade."""
AT_REST = 16.0
"""And after which nothing is drawn any more."""
_LOOK_AROUND = 0.5
_MOST_CRASHES_IN_A_ROW = 2
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
_SIGNS_OF_LIFE = (*_PRESSES, *_MOUSE_EVENTS, pygame.FINGERMOTION, pygame.DROPFILE, pygame.WINDOWRESTORED)
_UNCOVERINGS = (pygame.WINDOWEXPOSED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWSIZECHANGED)


class App:
    def __init__(self, window: Window, services: Services, painter: Painter | None) -> None:
        """With no painter, every picture is painted in the frame that needs it."""
        self.window = window
        self.services = services
        self.painter = painter
        self.fonts = Fonts()
        window.artwork.makers[DRAWN] = partial(late.drawn_pose, window.artwork, services)
        pixels = window.surface.size
        self._blank = Canvas(
            target=opaque_surface((1, 1)),
            size=pixels,
            scale=1,
            cache=SurfaceCache(pixels),
            artwork=window.artwork,
            fonts=self.fonts,
            words=services.words,
            painter=painter,
        )
        self.scenes = SceneManager(self._blank)
        self.go = Navigator(self.scenes, services)
        self.keeper = Keeper(self.go, self.scenes, services)
        self.input = Input(services.feedback)
        self._clock = 0.0
        self._alone_for = 0.0
        self._since_look = 0.0
        self._targets: list[Target] = []
        self._last_sheet: pygame.Surface | None = None
        self._on_the_sheet: list[Step] | None = None
        self._was_painting = False
        self._stale = True
        self._crashes_in_a_row = 0

    @property
    def resting(self) -> bool:
        return self.window.minimised or self._alone_for > AT_REST

    def frame(self, events: Iterable[Event], seconds: float) -> None:
        with self.painter.frame() if self.painter else nullcontext():
            drawn = self._guarded_frame(events, seconds)
        if drawn:
            self.window.show_frame()

    def _guarded_frame(self, events: Iterable[Event], seconds: float) -> bool:
        """A fault ends the scene, not the program: the game is on disk, and the menu still works."""
        try:
            self.update(events, seconds)
            needed = self._stale and not self.window.minimised
            if needed:
                self.draw()
        except Exception as error:
            self._crashes_in_a_row += 1
            if self._crashes_in_a_row > _MOST_CRASHES_IN_A_ROW:
                raise
            self.scenes.forget_screen()
            self.go.to(routes.Crash(log_crash(self.services.home, error)))
            self._alone_for = 0
            return False
        self._crashes_in_a_row = 0
        return needed

    def update(self, events: Iterable[Event], seconds: float) -> None:
        for event in events:
            self._handle(event)
        self.window.set_fullscreen(self.services.settings.fullscreen)
        self._look_around(seconds)
        if self.keeper.update(seconds):
            self._alone_for = 0
        self.services.speaker.keep_music(self.scenes.music, seconds, self.resting)
        if self.window.minimised:
            return
        pixels = self.window.surface.size
        if self.scenes.top.keeps_awake or self.scenes.changing or pixels != self.scenes.viewport.pixels:
            self._alone_for = 0
        else:
            self._alone_for += seconds
        if self._alone_for <= AT_REST + seconds or self.services.notices.current or self.services.voice.caption:
            self._advance(seconds, pixels)

    def _advance(self, seconds: float, pixels: tuple[int, int]) -> None:
        self._stale = True
        self._clock += seconds
        self.services.notices.update(seconds)
        self.services.speaker.update()
        self.services.voice.update(seconds)
        self.scenes.update(seconds, pixels)
        self._tidy_memory()
        self._targets = self.scenes.on_screen.all_targets()
        self.input.text_entry.pixels_per_point = self.scenes.viewport.pixels[0] / self.window.native.size[0]
        self.input.update(seconds, self.scenes.on_screen, self._targets)

    def _tidy_memory(self) -> None:
        """Pictures are dropped when the painter starts on a screen, and when it is done."""
        painting = bool(self.painter and self.painter.busy)
        if painting != self._was_painting:
            self._was_painting = painting
            return_free_pages()

    def canvas(self, surface: pygame.Surface, scale: float) -> Canvas:
        return replace(self._blank, target=surface, size=surface.size, scale=scale, cache=self.scenes.cache)

    def draw(self) -> None:
        scene = self.scenes.on_screen
        sheet = self.window.sheet(self.scenes.viewport.pixels)
        if sheet is not self._last_sheet:
            self._last_sheet = sheet
            self._on_the_sheet = None
            self.scenes.dissolve.stop()  # There is no last frame on it to fade from.
        if self.scenes.dissolve.needs_last_frame:
            self.scenes.dissolve.remember(sheet)
            if self.painter:
                return  # The fade starts with the old picture, and copying that is work enough for one frame.
        frame = Frame(sheet, self._on_the_sheet)
        self._on_the_sheet = None  # Until the frame is finished, which a fault may prevent.
        canvas = replace(self.canvas(sheet, self.scenes.viewport.scale), frame=frame, time=self._clock, life=self._life)
        canvas.cache.begin_frame()
        self.scenes.draw(canvas, self.input.hot)
        for target in self._targets:
            if target.paint:
                target.paint(canvas, self.input.look(target))
        scene.draw_over(canvas)
        self.services.notices.draw(canvas, scene.notice_area)
        self.input.draw(canvas, scene, self._targets)
        scene.draw_on_top(canvas)
        self._draw_caption(canvas, scene.notice_area)
        if not self.scenes.dissolve.over:
            self.scenes.dissolve.draw(canvas.surface)
        self._on_the_sheet = frame.finish()
        canvas.cache.stop_borrowing()
        self._stale = False

    def _draw_caption(self, canvas: Canvas, notice_area: pygame.FRect) -> None:
        caption = self.services.voice.caption
        notice = self.services.notices.current
        if self.services.settings.captions and caption and not (notice and notice.text == caption.line):
            draw_subtitle(canvas, caption.line, self.scenes.viewport.stage, notice_area)

    @property
    def _life(self) -> float:
        if self.services.settings.reduced_motion:
            return 0
        return clamp((AT_REST - self._alone_for) / (AT_REST - CALMING), 0, 1)

    def _handle(self, event: Event) -> None:
        self.window.handle(event)
        if event.type in _SIGNS_OF_LIFE:
            self._alone_for = 0
        if self.keeper.handle(event):
            return
        if event.type in _UNCOVERINGS:
            self._stale = True
            self._on_the_sheet = None
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.services.preferences.change(fullscreen=not self.services.settings.fullscreen)
        elif not (self.scenes.changing and event.type in _PRESSES):
            self.input.handle(self._in_pixels(event), self.scenes.on_screen)

    def _in_pixels(self, event: Event) -> Event:
        if event.type not in _MOUSE_EVENTS:
            return event
        return Event(event.type, event.dict | {"pos": self.window.to_pixels(event.pos, self.scenes.viewport.pixels)})

    def _look_around(self, seconds: float) -> None:
        """Twice a second: has the window's place changed?"""
        self._since_look += seconds
        if self._since_look < _LOOK_AROUND:
            return
        self._since_look = 0
        self.remember_window()

    def remember_window(self) -> None:
        if changes := self.window.changes():
            self.services.preferences.change(**changes)
