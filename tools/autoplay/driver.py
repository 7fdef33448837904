"""Plays the real program with made-up mouse events and a made-up clock: for tests, screenshots and the benchmark."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.match import Match, Player
from game.paths import SHIPPED_LEVELS
from game.rules import Move
from game.rules.setup import Game
from game.storage.settings import Choices
from game.ui.app.application import App
from game.ui.app.window import Window
from game.ui.app.wiring import close_services, open_services
from game.ui.kit.controls.target import Target
from game.ui.kit.input import DOUBLE_CLICK
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.paint.painter import Painter
from game.ui.kit.scene import Scene
from game.ui.scenes import routes
from game.ui.scenes.board import BoardScene
from tools.autoplay.picking_doodle import clicks_before


class Driver:
    def __init__(
        self,
        home: Path,
        size: tuple[int, int] = (1024, 600),
        levels: Path = SHIPPED_LEVELS,
        painter: Painter | None = None,
    ) -> None:
        """Only a LiveDriver has a painter."""
        pygame.display.init()
        self.services = open_services(home, levels)
        self.window = Window(Artwork(self.services.assets))
        self.window.native.size = size  # Also beyond the desktop's size.
        self.app = App(self.window, self.services, painter)
        self.go = self.app.go
        self.drawing = True
        """Games go much faster without, and the targets are the same."""
        self.go.to(routes.Menu())
        self.app.scenes.prepare_first_frame()
        self.frame(0)

    def close(self) -> None:
        close_services(self.services)
        self.window.native.destroy()

    @property
    def scene(self) -> Scene:
        return self.app.scenes.top

    @property
    def match(self) -> Match:
        return next(scene.match for scene in self.app.scenes.stack if isinstance(scene, BoardScene))

    def frame(self, seconds: float, *events: Event) -> None:
        """Unlike the program's own frame, this lets a fault through."""
        self.finish_writing()
        self.app.update(events, seconds)
        if self.drawing:
            self.app.draw()

    def finish_writing(self) -> None:
        self.services.saver.wait()

    def wait(self, seconds: float, step: float = 0.1) -> None:
        for _ in range(round(seconds / step)):
            self.frame(step)

    def until(self, done: Callable[[], object], step: float = 0.25) -> None:
        for _ in range(100_000):
            if done():
                return
            self.frame(step)
        raise TimeoutError(f"stuck in {self.scene}")

    def drop(self, *paths: Path) -> None:
        """And waits until they have been opened or refused."""
        self.frame(0, *(Event(pygame.DROPFILE, file=str(path)) for path in paths))
        self.until(lambda: not self.app.keeper.dropped.busy, step=0)

    def settle(self, step: float = 0.25) -> None:
        """Waits until a person can choose a move, and places their frogs on the way."""
        self.until_asked(step)
        while isinstance(self.scene, BoardScene) and self.scene.view.waits_for_a_person:
            self.click(next(target.key for target in self.scene.targets() if target.suggested))
            self.until_asked(step)

    def until_asked(self, step: float = 0.25) -> None:
        """Waits until a person can act, if only by placing a frog."""
        self.until(lambda: not self.scene.busy, step)

    def target(self, key: str) -> Target:
        targets = {target.key: target for target in self.scene.all_targets()}
        if key not in targets:
            raise LookupError(f"no target {key!r} among {', '.join(targets)}")
        return targets[key]

    def press(self, point: tuple[float, float], button: int = pygame.BUTTON_LEFT) -> None:
        """A click at a point in layout units, with no wait before it."""
        whole = self.app.scenes.viewport.rect
        (width, height) = self.window.native.size
        position = (round(point[0] / whole.w * width), round(point[1] / whole.h * height))
        down, up = (Event(kind, pos=position, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self.frame(0, down, up)

    def click(self, *keys: str) -> None:
        """Clicks the middle of each target in turn, too slowly for a double click."""
        for key in keys:
            self.frame(DOUBLE_CLICK + 0.01)
            self.press(self.target(key).rect.center)

    def key(self, key: int) -> None:
        self.frame(0, Event(pygame.KEYDOWN, key=key, mod=0), Event(pygame.KEYUP, key=key, mod=0))

    def resize(self, size: tuple[int, int]) -> None:
        self.window.native.size = size
        self.frame(0, *pygame.event.get())

    def new_game(
        self, game: Game, variant: str, kinds: str = "human,human", seed: int = 1, level: str = "classic"
    ) -> None:
        found = next(entry.level for entry in self.services.library.entries(game) if entry.level.name == level)
        players = tuple(Player("", kind) for kind in kinds.split(","))
        self.go.to(routes.NewGame(found, Choices(players, level, variant), seed=seed))
        self.frame(0)

    def aim_at(self, move: Move) -> str:
        """Picks a move's tile or dice by clicking, as a person would. Returns the target that then makes the move."""
        offering = self._offering(move)
        if isinstance(self.scene, BoardScene) and not offering:
            for key in clicks_before(self.scene.view, move):
                self.click(key)
            offering = self._offering(move)
        return offering[-1]

    def play(self, move: Move) -> None:
        self.click(self.aim_at(move))

    def _offering(self, move: Move) -> list[str]:
        return [target.key for target in self.scene.all_targets() if target.move == move and target.act]

    def screenshot(self) -> Surface:
        self.app.update([], 0)
        self.app.draw()
        self.window.show_frame()
        return self.window.surface.copy()
