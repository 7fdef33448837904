"""One frame of the program: events in, time on, picture out."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Event

from game.storage.crashes import log_crash
from game.ui.app.dropped_files import open_file
from game.ui.app.navigator import Navigator
from game.ui.app.window import Window
from game.ui.kit.controls.target import Target
from game.ui.kit.input import Input
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.paint.cache import SurfaceCache
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scene_manager import SceneManager
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.viewport import Viewport
from game.ui.scenes import routes
from game.ui.scenes.services import Services

CALMING, AT_REST = 13.0, 16.0
"""Seconds of being left alone after which idle motion begins to fade, and is gone."""
_LOOK_AROUND = 0.5
_STIRRING = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.TEXTINPUT),
    *(pygame.DROPFILE, pygame.WINDOWRESTORED),
)


class App:
    def __init__(self, window: Window, services: Services) -> None:
        self.window, self.services = window, services
        self.scenes = SceneManager(Viewport(window.surface.size))
        self.go = Navigator(self.scenes, services)
        self.input = Input(services.feedback)
        self.cache, self.fonts = SurfaceCache(), Fonts()
        self.artwork = Artwork(services.assets)
        self.cache.reset(window.surface.size)
        self._clock = self._alone = self._since_look = 0.0
        self._known_size = window.surface.size
        self._targets: list[Target] = []
        self._minimised = False
        self._stale = True
        self._crashes_in_a_row = 0

    @property
    def resting(self) -> bool:
        return self._minimised or self._alone > AT_REST

    def frame(self, events: Iterable[Event], seconds: float) -> None:
        """A fault ends the scene, not the program: the game is on disk, and the menu still works."""
        try:
            self.update(events, seconds)
            if self._stale and not self._minimised:
                self.draw()
                self.window.native.flip()
        except Exception as error:
            self._crashes_in_a_row += 1
            if self._crashes_in_a_row > 2:
                raise
            self.go.to(routes.Crash(log_crash(self.services.home, error)))
            self._alone = 0
        else:
            self._crashes_in_a_row = 0

    def update(self, events: Iterable[Event], seconds: float) -> None:
        for event in events:
            self._handle(event)
        self.window.set_fullscreen(self.services.settings.fullscreen)
        if self.window.surface.size != self.scenes.viewport.pixels:
            self.cache.reset(self.window.surface.size)
            self.scenes.resize(Viewport(self.window.surface.size))
            self._alone = 0
        self._look_around(seconds)
        self.services.speaker.ambience("" if self.resting else self.scenes.top.ambience)
        if self._minimised:
            return
        self._alone = 0 if self.scenes.top.busy else self._alone + seconds
        if self._alone <= AT_REST + seconds or self.services.notices.current:
            self._stale = True
            self._clock += seconds
            self.services.notices.update(seconds)
            self.services.speaker.update()
            self.services.voice.update(seconds)
            self.scenes.update(seconds)
            self._targets = self.scenes.top.all_targets()
            self.input.update(seconds, self.scenes.top, self._targets)

    def canvas(self, surface: pygame.Surface, scale: float) -> Canvas:
        return Canvas(surface, scale, self.cache, self.artwork, self.fonts, self.services.words)

    def draw(self) -> None:
        scene, calm = self.scenes.top, self.services.settings.reduced_motion
        life = 0 if calm else max(0.0, min(1.0, (AT_REST - self._alone) / (AT_REST - CALMING)))
        canvas = replace(self.canvas(self.window.surface, self.scenes.viewport.scale), time=self._clock, life=life)
        self.scenes.draw(canvas, self.input.hot)
        for target in self._targets:
            if target.paint:
                target.paint(canvas, self.input.look(target))
        scene.draw_over(canvas)
        self.services.notices.draw(canvas, scene.notice_area)
        self.input.draw(canvas, scene, self._targets)
        self.scenes.draw_dissolve(canvas)
        self._stale = False

    def _handle(self, event: Event) -> None:
        if event.type in _STIRRING:
            self._alone = 0
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimised, self._stale = False, True
        elif event.type == pygame.WINDOWEXPOSED:
            self._stale = True
        elif event.type == pygame.DROPFILE:
            open_file(self.go, self.services, Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.services.preferences.change(fullscreen=not self.services.settings.fullscreen)
        else:
            self.input.handle(event, self.scenes.top, self.scenes.viewport.scale)

    def _look_around(self, seconds: float) -> None:
        """Twice a second: has a levels file changed, or the window's size?"""
        self._since_look += seconds
        if self._since_look < _LOOK_AROUND:
            return
        self._since_look = 0
        if not self.window.fullscreen and self.scenes.viewport.pixels != self._known_size:
            self._known_size = self.scenes.viewport.pixels
            self.services.preferences.change(window=self._known_size)
        if self.services.library.refresh():
            self.go.levels_changed()
            self._alone = 0
