"""The scene manager: a stack of scenes, of which the top one is live."""

import pygame
from pygame import Surface, Vector2

from game.ui.kit.controls.target import Look
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK
from game.ui.kit.scene import Opens, Scene
from game.ui.kit.viewport import Viewport

_DISSOLVE = 0.22


class SceneManager:
    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.stack: list[Scene] = []
        self._dissolving = 0.0
        self._before: Surface | None = None
        self._below: Surface | None = None
        self._drawn = False
        self._warmed: Scene | None = None

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    def open(self, scene: Scene) -> None:
        if scene.opens is Opens.ALONE:
            below = []
        elif scene.opens is Opens.ABOVE_HOME:
            below = [other for other in self.stack if other.is_a_home]
        else:
            below = self.stack
        self._become([*below, scene])
        scene.entered()

    def close_top(self) -> None:
        self._become(self.stack[:-1])

    def close_above(self, scene: Scene) -> None:
        self._become(self.stack[: self.stack.index(scene) + 1])

    def _become(self, stack: list[Scene]) -> None:
        closed = [scene for scene in self.stack if scene not in stack]
        self.stack = stack
        self._below = None
        for scene in reversed(closed):
            scene.left()
        self.dissolve()

    def dissolve(self) -> None:
        """Fades from what is on screen to whatever is drawn next."""
        self._dissolving, self._before = _DISSOLVE * self._drawn, None

    def resize(self, viewport: Viewport) -> None:
        self.viewport, self._below, self._before, self._dissolving, self._drawn = viewport, None, None, 0, False
        for scene in self.stack:
            scene.viewport = viewport
            scene.resized()

    def update(self, seconds: float) -> None:
        if self._before:
            self._dissolving -= min(seconds, 0.05)  # A new scene's first frame is slow, and must not use up the fade.
        if self._dissolving <= 0:
            self._before = None
        self.top.update(seconds)

    def draw(self, canvas: Canvas, hot: str) -> None:
        if self._dissolving > 0 and self._before is None:
            self._before = canvas.surface.copy()
        if self.top.overlay:
            self._draw_below(canvas)
        self.top.draw(canvas, hot)
        if self._warmed is not self.top:
            self._warmed = self.top
            self.top.warm_up(canvas)
        self._drawn = True

    def draw_dissolve(self, canvas: Canvas) -> None:
        if self._before:
            self._before.set_alpha(round(254 * self._dissolving / _DISSOLVE))
            canvas.surface.blit(self._before, (0, 0))

    def _draw_below(self, canvas: Canvas) -> None:
        if self._below is None:
            scene = next(scene for scene in reversed(self.stack) if not scene.overlay)
            scene.draw(canvas, "")
            for target in scene.targets():
                if target.paint and not target.in_bar:
                    target.paint(canvas, Look())
            # Scaling down and up again is a blur at a hundredth of the cost.
            width, height = canvas.surface.size
            small = pygame.transform.smoothscale(canvas.surface, Vector2(canvas.rect.size) // 6)
            small = pygame.transform.box_blur(small, 1)
            veil = Surface(small.size)
            veil.fill(INK)
            veil.set_alpha(64)
            small.blit(veil, (0, 0))
            self._below = pygame.transform.smoothscale(small, (width, height))
        canvas.surface.blit(self._below, (0, 0))
