"""The text in an open field, with its caret and selection. It knows neither keys nor pixels."""

import unicodedata
from collections.abc import Callable

_JOINER = "\N{ZERO WIDTH JOINER}"


class Typing:
    """A scene holds one of these while a field is open. An index counts the letters before it."""

    def __init__(self, key: str, text: str, longest: int, changed: Callable[[str], object]) -> None:
        self.key = key
        self.text = text
        self.longest = longest
        self._changed = changed
        self.caret = len(text)
        self.anchor = self.caret
        """The selection's other end."""
        self.composing = ""
        """What an input method shows at the caret until the word has been chosen."""
        self.scroll = 0.0
        """How much of a long text is hidden on the left, in layout units."""

    @property
    def selection(self) -> range:
        return range(min(self.anchor, self.caret), max(self.anchor, self.caret))

    @property
    def selected_text(self) -> str:
        return self.text[self.selection.start : self.selection.stop]

    @property
    def visible_text(self) -> str:
        return self.text[: self.caret] + self.composing + self.text[self.caret :]

    @property
    def is_full(self) -> bool:
        return len(self.text) >= self.longest

    def move_to(self, index: int, selecting: bool = False) -> None:
        self.caret = index
        if not selecting:
            self.anchor = index

    def select_all(self) -> None:
        self.anchor = 0
        self.caret = len(self.text)

    def select_word(self) -> None:
        """The one at the caret."""
        self.anchor = self.text.rfind(" ", 0, self.caret) + 1
        self.caret = f"{self.text} ".index(" ", self.caret)

    def insert(self, text: str) -> bool:
        """In place of the selection. Returns whether all of it fitted."""
        self.composing = ""
        if self.selection.start == 0:
            text = text.lstrip()  # The space bar that opened the field is no part of the text.
        room = max(0, self.longest - len(self.text) + len(self.selection))
        if text:
            self._replace_selection(text[:room])
        return len(text) <= room

    def delete_to(self, index: int) -> None:
        """From the caret to the index, unless something is selected: then only that goes."""
        if not self.selection:
            self.anchor = index
        self._replace_selection("")

    def _replace_selection(self, text: str) -> None:
        before = self.text
        selection = self.selection
        self.text = before[: selection.start] + text + before[selection.stop :]
        self.move_to(selection.start + len(text))
        if self.text != before:
            self._changed(self.text.lstrip())

    def stops(self) -> list[int]:
        """Where the caret can stand: not between a letter and its accent."""
        inside = [index for index in range(1, len(self.text)) if not _joins(self.text[index - 1], self.text[index])]
        return [0, *inside, len(self.text)]

    def next_letter(self, direction: int) -> int:
        """`direction` is -1 towards the start, and 1 towards the end."""
        return self._next(self.stops(), direction)

    def next_word(self, direction: int) -> int:
        """The start of the word before the caret, or the end of the word after it."""
        padded = f" {self.text} "
        edges = []
        for index in self.stops():
            space_before = padded[index] == " "
            space_after = padded[index + 1] == " "
            if space_before != space_after and space_after == (direction > 0):
                edges.append(index)
        return self._next(edges, direction)

    def end(self, direction: int) -> int:
        return len(self.text) if direction > 0 else 0

    def _next(self, indices: list[int], direction: int) -> int:
        ahead = [index for index in indices if (index - self.caret) * direction > 0]
        return min(ahead, key=lambda index: abs(index - self.caret), default=self.end(direction))


def _joins(letter: str, following: str) -> bool:
    return _JOINER in (letter, following) or unicodedata.category(following).startswith("M")
