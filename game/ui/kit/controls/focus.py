"""Which target the keyboard is on."""

import pygame
from pygame import Event, Vector2

from game.ui.kit.controls.aim import neighbour
from game.ui.kit.controls.target import Target

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class Focus:
    def __init__(self) -> None:
        self.key: str | None = None
        """None while the mouse or a finger is in use."""

    def target(self, targets: list[Target], busy: bool) -> Target | None:
        """When the focused target goes away, the focus moves to the suggested one, and never by itself to the bar."""
        usable = _usable(targets)
        candidates = [target for target in usable if target.key == self.key]
        if not busy:
            candidates += [target for target in usable if target.suggested]
            candidates += [target for target in usable if not target.in_bar]
        return candidates[0] if candidates else None

    def move(self, event: Event, targets: list[Target], busy: bool) -> None:
        """Follows Tab or an arrow key. The first press only shows where the focus is."""
        usable = _usable(targets)
        if not usable:
            return
        focused = self.target(usable, busy)
        if focused is None or self.key is None:
            self.key = (focused or usable[0]).key
        elif event.key == pygame.K_TAB:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.key = usable[(usable.index(focused) + step) % len(usable)].key
        elif not (focused.steer and focused.steer(Vector2(ARROWS[event.key]))):
            self.key = neighbour(usable, focused, Vector2(ARROWS[event.key])).key


def _usable(targets: list[Target]) -> list[Target]:
    return [target for target in targets if target.act and not target.is_toy]
