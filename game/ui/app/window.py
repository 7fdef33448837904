"""The operating system's window."""

import pygame
from pygame import Surface

from game.ui.kit.paint import svg
from game.ui.kit.paint.artwork import Artwork

_SMALLEST = (480, 400)
_USUAL = (1280, 720)


class Window:
    def __init__(self, size: tuple[int, int] | None, artwork: Artwork) -> None:
        """A remembered size may come from a larger screen than this one."""
        desktop = pygame.display.get_desktop_sizes()[0]
        wanted = size or (min(_USUAL[0], desktop[0] - 24), min(_USUAL[1], desktop[1] - 90))
        fitting = [max(least, min(side, most)) for least, side, most in zip(_SMALLEST, wanted, desktop, strict=True)]
        self.native = pygame.Window("Hop & Quack", fitting, resizable=True)
        self.native.minimum_size = _SMALLEST
        self.fullscreen = False
        self.native.get_surface()  # Images can be converted only once there is one.
        self.native.set_icon(svg.render(artwork.markup("icon"), (64, 64)))

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.native.restore()  # Straight from a maximised window, it fails on some desktops.
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.native.set_windowed()
        self.fullscreen = on
