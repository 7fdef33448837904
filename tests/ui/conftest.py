from functools import lru_cache

import pytest

from game.ui.kit.paint import svg

_remembered = lru_cache(maxsize=4000)(svg.render)


@pytest.fixture(autouse=True)
def render_each_picture_once(monkeypatch):
    """The tests visit the same screens many times, and rendering is most of what that costs."""
    monkeypatch.setattr(svg, "render", lambda document, size: _remembered(document, size).copy())
