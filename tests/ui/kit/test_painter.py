"""No frame waits for a large picture. These tests hold the renderer up, and see that frames go on."""

import threading

import pygame
import pytest

from game.levels.level import BUILT_IN
from game.ui.kit.paint import svg
from game.ui.scenes import routes
from game.ui.scenes.dialogs import CrashDialog
from tools.autoplay import tour
from tools.autoplay.live_driver import FRAME, LiveDriver

LARGE = 150_000
"""Pixels, in a window of 800x480."""


class Renderer:
    """Notes the large pictures by who renders them, and keeps the painter waiting until it is released."""

    def __init__(self, monkeypatch):
        self.large_in_a_frame = []
        self.large_by_the_painter = []
        self.released = threading.Event()
        self.released.set()
        self._render = svg.render
        monkeypatch.setattr(svg, "render", self)

    def __call__(self, document, size):
        in_a_frame = threading.current_thread() is threading.main_thread()
        if not in_a_frame:
            assert self.released.wait(60)
        image = self._render(document, size)
        if image.width * image.height > LARGE:
            (self.large_in_a_frame if in_a_frame else self.large_by_the_painter).append(image.size)
        return image


@pytest.fixture
def live(home):
    driver = LiveDriver(home, (800, 480))
    driver.longest_step = 0.5
    yield driver
    driver.close()


@pytest.fixture
def renderer(live, monkeypatch):
    renderer = Renderer(monkeypatch)
    yield renderer
    renderer.released.set()


def on_screen(driver):
    return pygame.image.tobytes(driver.window.surface, "RGB")


def frames(driver, count):
    for _ in range(count):
        driver.step(0.1)
        yield on_screen(driver)


def test_the_old_scene_moves_on_and_takes_no_clicks_until_the_new_one_is_painted(live, renderer):
    menu = live.scene
    renderer.released.clear()
    live.go.to(routes.TryOut(BUILT_IN[0], "plain"))
    assert len(set(frames(live, 4))) == 4
    x, y = pygame.Vector2(next(it.rect.center for it in menu.targets() if it.key == "quack")) * menu.viewport.scale
    live.step(0, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
    assert live.app.scenes.on_screen is menu
    assert not live.match.moves
    renderer.released.set()
    live.frame(FRAME)
    assert type(live.app.scenes.on_screen).__name__ == "TryOutScene"
    assert not renderer.large_in_a_frame


@pytest.mark.parametrize("game", ["doodle", "quack"])
def test_a_game_plays_on_stretched_until_its_new_size_is_painted(live, renderer, game):
    live.new_game(game, {"doodle": "plain", "quack": "classic"}[game], "easy,easy")
    layout = live.scene.view.layout
    renderer.released.clear()
    live.window.native.size = (900, 520)
    assert len(set(frames(live, 12))) > 6
    assert live.scene.view.layout is layout
    layers = live.app.scenes.cache.layers
    assert layers.outdated(0) is layers.outdated(1), "two sizes of every background would not fit in memory"
    assert live.window.surface.get_at((899, 519))[:3] != (0, 0, 0)
    renderer.released.set()
    live.resize((900, 520))
    assert live.scene.viewport.pixels == (900, 520)
    assert not renderer.large_in_a_frame


def test_a_lily_that_bobs_while_a_new_size_is_painted_does_not_wait_for_the_water(live, renderer):
    live.new_game("quack", "classic")
    live.settle()
    live.window.native.size = (900, 520)
    renderer.released.clear()
    list(frames(live, 4))
    live.target("lily 0").act()
    list(frames(live, 3))
    assert live.scene.view.shown.dips
    assert not renderer.large_in_a_frame


@pytest.mark.parametrize("game", ["doodle", "quack"])
def test_the_set_up_has_the_board_painted_before_play_is_clicked(live, renderer, game):
    live.services.preferences.change(seen=(f"lesson {game}",))
    live.click(game)
    live.wait(1)
    live.until(lambda: not live.painter.busy, FRAME)
    assert renderer.large_by_the_painter
    renderer.large_by_the_painter.clear()
    live.click("play")
    assert live.match
    assert renderer.large_by_the_painter == renderer.large_in_a_frame == []


def test_no_screen_of_the_tour_renders_a_large_picture_in_a_frame(live, renderer, home):
    slow = []
    for name in tour.screens(live):
        if renderer.large_in_a_frame:
            slow.append(name)
        renderer.large_in_a_frame.clear()
    assert not slow
    assert not (home / "crash.log").exists()


def test_a_fault_that_the_painter_meets_ends_the_scene_and_not_the_program(live, home, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.gate.GateScene.draw", lambda *args: 1 / 0)
    live.click("grown-ups")
    live.wait(0.3)
    assert isinstance(live.app.scenes.on_screen, CrashDialog)
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
