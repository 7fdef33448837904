"""The tests visit the same screens many times. What is slow there, and gives the same each time, is done once."""

from functools import cache, lru_cache

import pygame
import pytest
from pygame import FRect

from game.levels import reader
from game.paths import ASSETS, SHIPPED_LEVELS
from game.slices import finish
from game.ui.app import application
from game.ui.kit.paint import svg
from game.ui.kit.text.fonts import Fonts
from game.ui.play.toys import placing, toybox

_rendered = lru_cache(maxsize=4000)(svg.render)
_cut_into_parts = cache(toybox.read_drawing)
_toy_file = cache(toybox.FileChecker)


@pytest.fixture(autouse=True)
def render_each_picture_once(monkeypatch):
    monkeypatch.setattr(svg, "render", lambda document, size: _rendered(document, size).copy())


@cache
def _fonts():
    pygame.register_quit(_fonts.cache_clear)  # Quitting closes them.
    return Fonts()


@pytest.fixture(autouse=True)
def open_the_fonts_once(monkeypatch):
    monkeypatch.setattr(application, "Fonts", _fonts)


@pytest.fixture(autouse=True)
def parse_each_toy_once(monkeypatch):
    monkeypatch.setattr(toybox, "read_drawing", _cut_into_parts)
    monkeypatch.setattr(toybox, "FileChecker", _toy_file)


@cache
def _parsed(data, path, parsing=reader._parsing):
    return finish(parsing(data, path))


@pytest.fixture(autouse=True)
def parse_the_shipped_levels_once(monkeypatch):
    def parsing(data, path, anew=reader._parsing):
        if path == SHIPPED_LEVELS or path.is_relative_to(ASSETS):
            return _parsed(data, path)
        return (yield from anew(data, path))

    monkeypatch.setattr(reader, "_parsing", parsing)


@lru_cache(maxsize=20_000)
def _searched(*boxes, search=placing._nearest_free):
    wanted, room, window, *taken = map(FRect, boxes)
    return search(wanted, room, window, taken)


@pytest.fixture(autouse=True)
def find_each_toys_place_once(monkeypatch):
    def nearest_free(wanted, room, window, taken):
        found = _searched(*map(tuple, [wanted, room, window, *taken]))
        return found and found.copy()

    monkeypatch.setattr(placing, "_nearest_free", nearest_free)
