"""What the keys do in an open field, by the habits of the system."""

import contextlib
import sys
import unicodedata

import pygame

from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.text import bidi

_ARROWS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_ERASERS = {pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}
_TO_AN_END = {pygame.K_HOME: -1, pygame.K_UP: -1, pygame.K_END: 1, pygame.K_DOWN: 1}
_CONTROL_CODES = ("Cc", "Cs")
REPEATING_KEYS = (*_ARROWS, *_ERASERS)
# On a Cyrillic or Greek keyboard, the shortcuts lie where the Latin letters would.
_SHORTCUT_PLACES = {
    pygame.KSCAN_A: pygame.K_a,
    pygame.KSCAN_C: pygame.K_c,
    pygame.KSCAN_V: pygame.K_v,
    pygame.KSCAN_X: pygame.K_x,
}


def press(typing: Typing, event: pygame.Event) -> bool:
    """Returns False if a paste did not fit."""
    selecting = bool(event.mod & pygame.KMOD_SHIFT)
    if event.key in _ARROWS:
        direction = _ARROWS[event.key]
        if bidi.is_right_to_left(typing.text):
            direction = -direction
        typing.move_to(_arrow_goal(typing, direction, event.mod), selecting)
    elif event.key in _TO_AN_END:
        typing.move_to(typing.end(_TO_AN_END[event.key]), selecting)
    elif event.key in _ERASERS:
        typing.delete_to(_reach(typing, _ERASERS[event.key], event.mod))
    elif event.key == pygame.K_INSERT and selecting:
        return _paste(typing)
    elif _is_shortcut(event.mod):
        return _shortcut(typing, _latin_key(event))
    return True


def _is_mac() -> bool:
    return sys.platform.startswith("darwin")


def _is_shortcut(mod: int) -> bool:
    if _is_mac():
        return bool(mod & pygame.KMOD_GUI)
    # Windows reports AltGr, with which many letters are typed, as Ctrl and Alt.
    return bool(mod & pygame.KMOD_CTRL) and not mod & pygame.KMOD_ALT


def _latin_key(event: pygame.Event) -> int:
    key: int = event.key
    if pygame.K_SPACE <= key <= pygame.K_z:
        return key
    return _SHORTCUT_PLACES.get(getattr(event, "scancode", 0), key)


def _reach(typing: Typing, direction: int, mod: int) -> int:
    if _is_mac() and mod & pygame.KMOD_GUI:
        return typing.end(direction)
    if mod & (pygame.KMOD_ALT if _is_mac() else pygame.KMOD_CTRL):
        return typing.next_word(direction)
    return typing.next_letter(direction)


def _arrow_goal(typing: Typing, direction: int, mod: int) -> int:
    is_plain = not mod & (pygame.KMOD_SHIFT | pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI)
    if typing.selection and is_plain:
        return typing.selection.stop if direction > 0 else typing.selection.start
    return _reach(typing, direction, mod)


def _shortcut(typing: Typing, key: int) -> bool:
    if key == pygame.K_v:
        return _paste(typing)
    if key == pygame.K_a:
        typing.select_all()
    elif key in (pygame.K_c, pygame.K_x) and typing.selection:
        # Another program may hold the clipboard. Then nothing is cut, so nothing is lost.
        with contextlib.suppress(pygame.error, UnicodeError):
            pygame.scrap.put_text(typing.selected_text)
            if key == pygame.K_x:
                typing.delete_to(typing.caret)
    return True


def _paste(typing: Typing) -> bool:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return True
    return typing.insert(_one_line(text))


def _one_line(text: str) -> str:
    line = " ".join(text.strip("\r\n").splitlines()).replace("\t", " ")
    letters = [letter for letter in line if unicodedata.category(letter) not in _CONTROL_CODES]
    return unicodedata.normalize("NFC", "".join(letters))
