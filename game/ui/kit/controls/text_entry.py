"""Connects an open field to the system: typed letters, held keys, the pointer and an input method (IME)."""

from functools import cached_property

import pygame
from pygame import Event, FRect, Rect, Vector2

from game.ui.kit.controls import editing_keys
from game.ui.kit.controls.field import FieldLayout
from game.ui.kit.controls.target import Drag
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.text.fonts import Fonts

TEXT_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_LEAVING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB)
# pygame's own key repeat would also repeat the Enter that closes the field.
_FIRST_REPEAT_SECONDS = 0.45
_REPEAT_SECONDS = 0.05


class TextEntry:
    def __init__(self) -> None:
        self.pixels_per_point = 1.0
        """The system places an input method's list in the window's points."""
        self._held: Event | None = None
        self._until_repeat = 0.0
        self._input_rect: Rect | None = None
        # SDL starts with text input on, and an input method would then swallow the keys that play the game.
        pygame.key.stop_text_input()

    @cached_property
    def _fonts(self) -> Fonts:
        return Fonts()

    def leaves(self, typing: Typing, event: Event) -> bool:
        """While a word is being composed, Enter and Escape belong to the input method."""
        return event.type == pygame.KEYDOWN and event.key in _LEAVING_KEYS and not typing.composing

    def take(self, typing: Typing, event: Event) -> bool:
        """Returns False if letters did not fit."""
        self.release_key()
        if event.type == pygame.TEXTINPUT:
            return typing.insert(event.text)
        if event.type == pygame.TEXTEDITING:
            if event.text and typing.selection:
                typing.delete_to(typing.caret)
            typing.composing = event.text
            return True
        if typing.composing:
            return True
        if event.key in editing_keys.REPEATING_KEYS:
            self._held = event
            self._until_repeat = _FIRST_REPEAT_SECONDS
        return editing_keys.press(typing, event)

    def release_key(self) -> None:
        self._held = None

    def point_at(self, typing: Typing, field: FRect, scale: float, x: float, selecting: bool) -> None:
        if not typing.composing:
            typing.move_to(FieldLayout(field, typing, self._fonts, scale).index_at(x), selecting)

    def selecting_drag(self, typing: Typing, field: FRect, scale: float) -> Drag:
        def move(point: Vector2) -> None:
            self.point_at(typing, field, scale, point.x, selecting=True)

        return Drag(move, drop=lambda point, velocity: None, cancel=lambda: None)

    def update(self, seconds: float, typing: Typing, field: FRect, scale: float) -> None:
        self._repeat(seconds, typing)
        typing.scroll = FieldLayout(field, typing, self._fonts, scale).scroll_to_caret()
        caret = FieldLayout(field, typing, self._fonts, scale).caret
        after_caret = field.move_to(x=caret.x, w=field.right - caret.x)
        rect = Rect([round(side * scale / self.pixels_per_point) for side in after_caret])
        if rect != self._input_rect:
            pygame.key.set_text_input_rect(rect)
        if self._input_rect is None:
            pygame.key.start_text_input()
        self._input_rect = rect

    def close(self) -> None:
        self.release_key()
        if self._input_rect is not None:
            self._input_rect = None
            pygame.key.stop_text_input()

    def _repeat(self, seconds: float, typing: Typing) -> None:
        if self._held is None:
            return
        self._until_repeat -= seconds
        while self._until_repeat <= 0:
            self._until_repeat += _REPEAT_SECONDS
            editing_keys.press(typing, self._held)
