"""The mouse and every finger on a touch screen, as one kind of event.

SDL reports the first finger on a screen twice, as a mouse event and straight after that as a finger event. Further
fingers come only as finger events, and so do those on a Mac's trackpad, which belong to no window and must not click.
"""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Event, Vector2

from game.ui.kit.viewport import Viewport


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()


class Contact(NamedTuple):
    phase: Phase
    pointer: Hashable
    """The same from the press to the release."""
    point: Vector2
    """In layout units."""
    is_finger: bool


_MOUSE_PHASES = {pygame.MOUSEBUTTONDOWN: Phase.DOWN, pygame.MOUSEMOTION: Phase.MOVE, pygame.MOUSEBUTTONUP: Phase.UP}
_FINGER_PHASES = {pygame.FINGERDOWN: Phase.DOWN, pygame.FINGERMOTION: Phase.MOVE, pygame.FINGERUP: Phase.UP}
# The wheel's notches come as further buttons.
_CLICKING_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Contacts:
    def __init__(self) -> None:
        self._duplicate_is_next = False
        self._touch_screens: set[int] = set()
        self._further_fingers: set[Hashable] = set()

    def read(self, event: Event, viewport: Viewport) -> Contact | None:
        if event.type in _MOUSE_PHASES:
            return self._read_mouse(event, viewport)
        if event.type in _FINGER_PHASES:
            return self._read_finger(event, viewport)
        return None

    def _read_mouse(self, event: Event, viewport: Viewport) -> Contact | None:
        phase = _MOUSE_PHASES[event.type]
        if phase is not Phase.MOVE and event.button not in _CLICKING_BUTTONS:
            return None
        is_finger = getattr(event, "touch", False)
        if is_finger and phase is not Phase.MOVE:
            self._duplicate_is_next = phase is Phase.DOWN
        pointer = "first finger" if is_finger else "mouse"
        return Contact(phase, pointer, Vector2(event.pos) / viewport.scale, is_finger)

    def _read_finger(self, event: Event, viewport: Viewport) -> Contact | None:
        phase = _FINGER_PHASES[event.type]
        finger = (event.touch_id, event.finger_id)
        if phase is Phase.DOWN and self._duplicate_is_next:
            self._duplicate_is_next = False
            self._touch_screens.add(event.touch_id)
        elif phase is Phase.DOWN and (event.touch_id in self._touch_screens or getattr(event, "window", None)):
            self._further_fingers.add(finger)
        if finger not in self._further_fingers:
            return None
        if phase is Phase.UP:
            self._further_fingers.remove(finger)
        point = Vector2(event.x * viewport.rect.w, event.y * viewport.rect.h)
        return Contact(phase, finger, point, is_finger=True)
