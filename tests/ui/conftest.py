"""The tests visit the same screens many times. What is slow there, and gives the same each time, is done once."""

from functools import lru_cache

import pytest
from pygame import FRect

from game.ui.kit.paint import svg
from game.ui.play.toys import placing

_rendered = lru_cache(maxsize=4000)(svg.render)


@pytest.fixture(autouse=True)
def render_each_picture_once(monkeypatch):
    monkeypatch.setattr(svg, "render", lambda document, size: _rendered(document, size).copy())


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
