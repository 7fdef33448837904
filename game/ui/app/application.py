"""One frame of the program: events in, time on, picture out."""

from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame import Event

from game.storage.crashes import log_crash
from game.ui.app.navigator import Navigator
from game.ui.app.window import Window
from game.ui.kit.controls.input import Input
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.cache import SurfaceCache
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scene_manager import SceneManager
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.viewport import Viewport
from game.ui.play.services import Services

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
        self.stage = SceneManager(Viewport(window.surface.size))
        self.go = Navigator(self.stage, services)
        self.input = Input(services)
        self.cache, self.fonts = SurfaceCache(), Fonts()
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
            self.go.crashed(log_crash(self.services.home, error))
            self._alone = 0
        else:
            self._crashes_in_a_row = 0

    def update(self, events: Iterable[Event], seconds: float) -> None:
        for event in events:
            self._handle(event)
        self.window.set_fullscreen(self.services.settings.fullscreen)
        if self.window.surface.size != self.stage.viewport.pixels:
            self.cache.reset(self.window.surface.size)
            self.stage.resize(Viewport(self.window.surface.size))
            self._alone = 0
        self._look_around(seconds)
        self.services.speaker.ambience("" if self.resting else self.stage.top.ambience)
        if self._minimised:
            return
        self._alone = 0 if self.stage.top.busy else self._alone + seconds
        if self._alone <= AT_REST + seconds or self.services.notices.current:
            self._stale = True
            self._clock += seconds
            self.services.notices.update(seconds)
            self.services.speaker.update()
            self.services.voice.update(seconds)
            self.stage.update(seconds)
            self._targets = self.stage.top.all_targets()
            self.input.update(seconds, self.stage.top, self._targets)

    def draw(self) -> None:
        scene, calm = self.stage.top, self.services.settings.reduced_motion
        life = 0 if calm else max(0.0, min(1.0, (AT_REST - self._alone) / (AT_REST - CALMING)))
        surface, scale = self.window.surface, self.stage.viewport.scale
        canvas = Canvas(surface, scale, self.cache, self.fonts, self.services.words, self._clock, life)
        self.stage.draw(canvas, self.input.hot)
        for target in self._targets:
            if target.paint:
                target.paint(canvas, self.input.look(target))
        scene.draw_over(canvas)
        self.services.notices.draw(canvas, scene.notice_area)
        self.input.draw(canvas, scene, self._targets)
        self.stage.draw_dissolve(canvas)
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
            self.go.open_file(Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.services.change(fullscreen=not self.services.settings.fullscreen)
        else:
            self.input.handle(event, self.stage.top, self.stage.viewport.scale)

    def _look_around(self, seconds: float) -> None:
        """Twice a second: has a levels file changed, or the window's size?"""
        self._since_look += seconds
        if self._since_look < _LOOK_AROUND:
            return
        self._since_look = 0
        if not self.window.fullscreen and self.stage.viewport.pixels != self._known_size:
            self._known_size = self.stage.viewport.pixels
            self.services.change(window=self._known_size)
        if self.services.library.refresh():
            self.go.levels_changed()
            self._alone = 0
