"""Which line is being spoken and for how long, also where nothing can be heard."""

from collections import deque
from dataclasses import dataclass

from game.ui.kit.text.words import Line

_TIME_TO_NOTICE = 1.0
_LETTERS_A_SECOND = 14
_TIME_AFTER_CLIP = 0.4


@dataclass
class Caption:
    line: Line
    seconds: float
    """How long it lasts: long enough to read, and a little longer than its clip."""
    is_label: bool = False
    """A button's name, and not a line of the game."""
    age: float = 0.0


class Captions:
    def __init__(self) -> None:
        self.current: Caption | None = None
        self._waiting: deque[Caption] = deque(maxlen=1)

    def show(self, caption: Caption) -> None:
        self.current = caption
        self._waiting.clear()

    def queue(self, caption: Caption) -> None:
        """Silent lines take no time, so without this each would wipe out the one before it."""
        if self.current and not self.current.is_label:
            self._waiting.append(caption)
        else:
            self.show(caption)

    def forget_waiting(self) -> None:
        self._waiting.clear()

    def update(self, seconds: float, clip_seconds: float) -> None:
        if not self.current:
            return
        self.current.age += seconds
        self.current.seconds = max(self.current.seconds, clip_seconds + _TIME_AFTER_CLIP)
        if self.current.age >= self.current.seconds:
            self.current = self._waiting.popleft() if self._waiting else None


def reading_time(text: str) -> float:
    return _TIME_TO_NOTICE + len(text) / _LETTERS_A_SECOND
