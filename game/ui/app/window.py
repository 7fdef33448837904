"""The operating system's window. Its size and the mouse come in points; what is drawn is in pixels."""

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.ui.app import placement
from game.ui.app.placement import SMALLEST
from game.ui.kit.paint import svg
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.paint.layers import opaque_surface

_ICON_SIZE = (64, 64)


class Window:
    def __init__(self, artwork: Artwork) -> None:
        """It stays hidden until it has a picture to show."""
        self.artwork = artwork
        self.native = pygame.Window("Hop & Quack", SMALLEST, resizable=True, allow_high_dpi=True, hidden=True)
        self.native.minimum_size = SMALLEST
        self.native.get_surface()  # Images can be converted only once there is one.
        self.native.set_icon(svg.render(artwork.markup("icon"), _ICON_SIZE))
        self.fullscreen = False
        self.maximised = False
        self.minimised = False
        self._remembered: dict[str, object] = {}
        self._was_restored = False
        self._maximised_size: tuple[int, int] | None = None
        self._hidden = True
        self._stand_in: Surface | None = None

    def place(self, size: tuple[int, int] | None, position: tuple[int, int] | None, maximised: bool = False) -> None:
        """Before it shows: as it was left, as far as the screens allow."""
        rect = placement.place(size, position, self._screens())
        self.native.size = rect.size
        self.native.position = rect.topleft
        self.maximised = maximised
        self._remembered = {"maximised": maximised, "window": rect.size, "position": rect.topleft}

    def _screens(self) -> list[Rect]:
        """pygame tells only their sizes, so the hidden window is centred on each to see where it lies."""
        sizes = pygame.display.get_desktop_sizes()
        if len(sizes) == 1:
            return [Rect((0, 0), sizes[0])]
        screens = []
        for index, size in enumerate(sizes):
            self.native.position = pygame.WINDOWPOS_CENTERED | index
            centre = Rect(self.native.position, self.native.size).center
            screens.append(Rect((0, 0), size).move_to(center=centre))
        return screens

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    def changes(self) -> dict[str, object]:
        """The settings that say where the window is, as far as it has been moved or sized since the last call."""
        self._follow_maximising()
        now: dict[str, object] = {"maximised": self.maximised}
        if not (self.fullscreen or self.maximised or self.minimised):
            now |= {"window": self.native.size, "position": self.native.position}
        changed = {name: value for name, value in now.items() if self._remembered.get(name) != value}
        self._remembered |= changed
        return changed

    def _follow_maximising(self) -> None:
        """SDL also says "restored" of a maximised window that comes back from the task bar. Its size tells more."""
        if self.fullscreen or self.minimised:
            return
        if not self._was_restored:
            self._maximised_size = self.native.size
        elif self.native.size != self._maximised_size:
            self.maximised = False

    def to_pixels(self, point: tuple[float, float], pixels: tuple[int, int]) -> Vector2:
        """Where a point of the window lies in a picture of that size, which fills it."""
        width, height = self.native.size
        return Vector2(point[0] * pixels[0] / width, point[1] * pixels[1] / height)

    def sheet(self, pixels: tuple[int, int]) -> Surface:
        """What to draw a frame on: the window's own surface, unless that has another size or has alpha."""
        surface = self.surface
        if surface.size == pixels and not surface.get_masks()[3]:
            self._stand_in = None
            return surface
        if self._stand_in is None or self._stand_in.size != pixels:
            self._stand_in = opaque_surface(pixels)
        return self._stand_in

    def show_frame(self) -> None:
        surface = self.surface
        if self._stand_in:
            _stretch(self._stand_in, surface)
        if self._hidden:
            self._appear()
        self.native.flip()

    def _appear(self) -> None:
        self._hidden = False
        position = self.native.position
        self.native.show()
        if not self.fullscreen:
            self.native.position = position  # X11 has put the frame there, and not what is in it.
        if self.maximised and not self.fullscreen:
            self.native.maximize()

    def handle(self, event: Event) -> None:
        """pygame cannot be asked whether a window is maximised, so its events are followed."""
        if event.type == pygame.WINDOWMINIMIZED or (event.type == pygame.WINDOWHIDDEN and not self._hidden):
            self.minimised = True
        elif event.type == pygame.WINDOWMAXIMIZED:
            self.maximised = True
            self._was_restored = False
        elif event.type == pygame.WINDOWRESTORED:
            self._was_restored = True
        if event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.minimised = False

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.native.restore()  # Straight from a maximised window, it fails on some desktops.
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.native.set_windowed()
            if self.maximised:
                self.native.maximize()
        self.fullscreen = on


def _stretch(picture: Surface, onto: Surface) -> None:
    if picture.size == onto.size:
        onto.blit(picture, (0, 0))
    elif picture.get_masks() == onto.get_masks():
        pygame.transform.scale(picture, onto.size, onto)
    else:
        onto.blit(pygame.transform.scale(picture, onto.size), (0, 0))
