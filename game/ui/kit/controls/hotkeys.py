"""Keys that choose a target at once, wherever the focus is."""

import pygame
from pygame import Event

from game.ui.kit.controls.target import Target

# The number pad's codes, and the places in the top row, both run from 1 to 9 and end with 0.
_DIGIT_KEYS = [ord(digit) for digit in "1234567890"]
_NUMBER_PAD = dict(enumerate(_DIGIT_KEYS, pygame.K_KP1))
_TOP_ROW = dict(enumerate(_DIGIT_KEYS, pygame.KSCAN_1))


def digit_key(digit: int) -> int:
    return pygame.K_0 + digit


def target_for(targets: list[Target], event: Event) -> Target | None:
    """A digit counts from the number pad too, and from a French top row, which gives other signs without Shift."""
    key = event.key
    if key not in _DIGIT_KEYS:
        key = _NUMBER_PAD.get(key) or _TOP_ROW.get(getattr(event, "scancode", 0), key)
    return next((target for target in targets if key in target.keys), None)
