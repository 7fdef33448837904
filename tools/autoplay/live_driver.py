"""A driver that runs the program's own frames, with the painter's thread, and times each of them."""

import time
from contextlib import ExitStack
from pathlib import Path

import pygame
from pygame import Event

from game.ui.app.launch import PAINTERS_SHARE
from game.ui.kit.paint.painter import Painter
from tools.autoplay.driver import Driver

FRAME = 1 / 60


class LiveDriver(Driver):
    def __init__(self, home: Path, size: tuple[int, int] = (1024, 600)) -> None:
        self.painter = Painter()
        self.frame_seconds: list[float] = []
        self.longest_step = FRAME
        """More makes a game go by in fewer frames."""
        # Between frames the script reaches into the program, so the painter has to wait then.
        self._scripts_turn = ExitStack()
        super().__init__(home, size, painter=self.painter)

    def close(self) -> None:
        self._scripts_turn.close()
        self.painter.close()
        super().close()

    def frame(self, seconds: float, *events: Event) -> None:
        """As many frames as fit into that time, and then those until the next scene is on screen."""
        self.step(min(seconds, self.longest_step), *events)
        for _ in range(round(seconds / self.longest_step) - 1):
            self.step(self.longest_step)
        while self.app.scenes.changing:
            self.step(FRAME)

    def step(self, seconds: float, *events: Event) -> None:
        """One frame. While the painter has work, it lasts as long as a real one."""
        self._scripts_turn.close()
        start = time.perf_counter()
        self.app.frame([*pygame.event.get(), *events], seconds)
        taken = time.perf_counter() - start
        self.frame_seconds.append(taken)
        self.painter.wait(max(PAINTERS_SHARE, FRAME - taken))
        self._scripts_turn.enter_context(self.painter.frame())

    def resize(self, size: tuple[int, int]) -> None:
        self.window.native.size = size
        self.until(lambda: self.app.scenes.viewport.pixels == self.window.surface.size, FRAME)
