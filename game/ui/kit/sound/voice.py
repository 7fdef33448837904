"""Speaks one line at a time, and drops those that waited too long to still be true."""

from collections import deque
from collections.abc import Callable

from game.paths import SearchPath
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.text.words import Line, Text, Words

_STALE_AFTER = 2.5


class Voice:
    def __init__(self, speaker: Speaker, words: Words, assets: SearchPath, warn: Callable[[Text], None]) -> None:
        self._speaker = speaker
        self._words = words
        self._assets = assets
        self._warn = warn
        self._waiting: deque[tuple[Line, float]] = deque(maxlen=2)
        self._clock = 0.0
        self._last: Line | None = None

    @property
    def busy(self) -> bool:
        return self._speaker.speaking or bool(self._waiting)

    def say(self, line: Line) -> None:
        """When the present line is over."""
        self._last = line
        self._waiting.append((line, self._clock))

    def interrupt(self, line: Line) -> None:
        self._last = line
        self._waiting.clear()
        self._speak(line)

    def read_out(self, label: Line) -> None:
        """A button's name never talks over the game, and is not what `repeat` repeats."""
        if not self.busy:
            self._speak(label)

    def repeat(self) -> None:
        if self._last:
            self.interrupt(self._last)

    def forget_waiting(self) -> None:
        self._waiting.clear()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        while self._waiting and not self._speaker.speaking:
            line, since = self._waiting.popleft()
            if self._clock - since < _STALE_AFTER:
                self._speak(line)

    def _speak(self, line: Line) -> None:
        for folder in self._assets.folders:
            for ending in ("ogg", "wav", "mp3"):
                file = folder / "voice" / self._words.language / f"{line.clip_name}.{ending}"
                if file.is_file():
                    self._speaker.speak(file)
                    return
