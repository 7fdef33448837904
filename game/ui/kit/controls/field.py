"""A line of text that can be typed in."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Event, FRect

from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, WHITE
from game.ui.kit.text.words import Line, Text


@dataclass
class Typing:
    """The field that is being typed in. A scene holds one of these, or None."""

    key: str
    text: str
    longest: int
    changed: Callable[[str], object]

    def take(self, event: Event) -> bool:
        """Whether the typing goes on."""
        if event.type == pygame.TEXTINPUT:
            self.text = (self.text + event.text)[: self.longest]
        elif event.key == pygame.K_BACKSPACE:
            self.text = self.text[:-1]
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB):
            return False
        self.text = self.text.lstrip()  # The space bar that opened the field is no part of the text.
        self.changed(self.text)
        return True


def text_field(
    key: str, rect: FRect, text: Text, typing: Typing | None, begin: Callable[[], object], label: Line
) -> Target:
    active = typing is not None and typing.key == key

    def paint(canvas: Canvas, look: Look) -> None:
        if active or look.hot:
            plates.glow(canvas, rect.inflate(-8, -12), 14)
        plates.well(canvas, rect.inflate(-4, -8), WHITE)
        letters = canvas.letters(typing.text if typing and active else text, 28, width=rect.w - 56)
        middle = rect.centerx - 12 * (letters.width / canvas.scale > rect.w - 84)
        canvas.put(letters, (middle, rect.centery))
        canvas.sprite("icons/pencil", (rect.right - 24, rect.centery), 28)
        if active:
            caret = FRect(middle + letters.width / canvas.scale / 2 + 2, rect.centery - 15, 3, 32)
            canvas.surface.fill(INK, [side * canvas.scale for side in caret])

    return Target(key, rect, begin, label, paint, is_field=True)
