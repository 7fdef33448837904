"""The window on other computers: with more pixels than points, and on screens that come and go."""

import pygame
import pytest
from pygame import Event, Rect

from game.cli.window import open_game
from game.storage.settings import SettingsFile
from game.ui.app.placement import SMALLEST, place
from tests.ui.foreign_window import ForeignWindow

LAPTOP = Rect(0, 0, 1366, 768)
MONITOR = Rect(-1920, -200, 1920, 1080)


@pytest.mark.parametrize("density", [1.5, 2])
def test_the_picture_has_every_pixel_and_clicks_land_where_they_point(driver, density):
    driver.window.native = ForeignWindow(driver.window.native, density)
    driver.frame(0)
    assert driver.app.scenes.viewport.pixels == (1024 * density, 600 * density)
    points_to_the_unit = 600 / driver.app.scenes.viewport.rect.h
    for key in ("unmute", "mute"):
        corner = driver.target("repeat").rect.move(0, -78).inflate(-8, -8).bottomright
        position = tuple(round(side * points_to_the_unit) for side in corner)
        driver.frame(1)
        driver.frame(0, Event(pygame.MOUSEBUTTONDOWN, pos=position, button=1))
        assert driver.target(key).act
    x, y = driver.target("quack").rect.center
    driver.frame(0, Event(pygame.MOUSEMOTION, pos=(x * points_to_the_unit, y * points_to_the_unit)))
    assert driver.app.input.hot == "quack"


def test_a_first_window_is_in_the_middle_and_leaves_room_for_a_task_bar():
    assert place(None, None, [Rect(0, 0, 1920, 1080)]) == Rect(320, 180, 1280, 720)
    assert place(None, None, [Rect(0, 0, 1024, 600)]) == Rect(12, 45, 1000, 510)


@pytest.mark.parametrize("window", [Rect(30, 50, 900, 600), Rect(-1800, -100, 1600, 900)])
def test_a_window_comes_back_where_it_was_left(window):
    assert place(window.size, window.topleft, [LAPTOP, MONITOR]) == window


@pytest.mark.parametrize(
    ("size", "position"),
    [
        ((1366, 768), None),
        ((1366, 768), (0, 0)),
        ((3840, 2160), (100, 100)),
        ((1600, 900), (-1800, -100)),
        ((900, 600), (1300, 700)),
        ((900, 600), (-500, -300)),
        ((1, 1), (5000, 5000)),
    ],
)
def test_a_window_is_always_wholly_on_the_screen_with_its_title_bar(size, position):
    window = place(size, position, [LAPTOP])
    assert LAPTOP.contains(window)
    assert window.top >= 31  # The height of a title bar on Windows.
    assert window.w >= SMALLEST[0]
    assert window.h >= SMALLEST[1]


def stored(driver, home):
    driver.wait(1)
    driver.finish_writing()
    return SettingsFile(home).load()


def test_a_maximised_window_is_remembered_with_the_size_that_it_had_before(driver, home):
    driver.resize((800, 500))
    driver.window.native.position = (40, 60)
    driver.wait(1)
    driver.frame(0, Event(pygame.WINDOWMAXIMIZED))
    driver.resize((1000, 700))
    driver.wait(1)
    # As SDL tells of a visit to the task bar under Openbox.
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
        driver.frame(0, Event(kind))
    settings = stored(driver, home)
    assert (settings.maximised, settings.window, settings.position) == (True, (800, 500), (40, 60))
    driver.frame(0, Event(pygame.WINDOWRESTORED))
    driver.resize((800, 500))
    assert not stored(driver, home).maximised


@pytest.mark.parametrize("settings", [None, '{"format": 1, "window": [800, 500]}', '{"window": [1e99, "a"]}', "[["])
def test_the_first_frame_finds_its_large_pictures_rendered_ahead(home, monkeypatch, settings):
    if settings:
        home.mkdir()
        (home / "settings.json").write_text(settings)
    unused = []

    def first_frame(app):
        assert app.window.artwork._ahead
        app.scenes.prepare_first_frame()
        unused.append(list(app.window.artwork._ahead))

    monkeypatch.setattr("game.ui.app.launch.run", first_frame)
    monkeypatch.setattr("pygame.quit", lambda: None)
    assert open_game() == 0
    assert unused == [[]]
