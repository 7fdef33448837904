"""The first steps of a start. They import next to nothing, so that rendering can begin early."""

import json
import os

import pygame

from game.paths import asset_path, user_folder
from game.ui.app.window import Window
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.viewport import Viewport
from game.ui.scenes import title_art

_WITHOUT_A_WINDOW = "Start it from a desktop. If this is one, unset SDL_VIDEODRIVER, or update the graphics driver."
_MOST_SETTINGS_BYTES = 100_000


def open_window() -> Window | None:
    """It is still hidden. Where there can be none, the user is told why."""
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen" and not _asked_for_offscreen():
            raise pygame.error("there is no screen")
        return Window(Artwork(asset_path()))
    except pygame.error as error:
        from game.alerts import alert

        alert(f"Hop & Quack cannot open its window: {error}.\n{_WITHOUT_A_WINDOW}")
        return None


def _asked_for_offscreen() -> bool:
    """SDL falls back to a window that nobody can see, and the game would seem to hang."""
    return os.environ.get("SDL_VIDEODRIVER") == "offscreen"


def start_on_the_title(window: Window) -> None:
    window.place(_probable_size(), position=None)
    title_art.render_ahead(window.artwork, Viewport(window.surface.size))


def _probable_size() -> tuple[int, int] | None:
    """A glance at the settings, before their reader is imported. A wrong guess costs only time."""
    try:
        with (user_folder() / "settings.json").open("rb") as file:
            width, height = json.loads(file.read(_MOST_SETTINGS_BYTES))["window"]
        return pygame.Rect(0, 0, width, height).size
    except (OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        return None
