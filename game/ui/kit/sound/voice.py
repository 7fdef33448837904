"""Speaks one line at a time, and drops those that waited too long to still be true."""

from collections import deque
from collections.abc import Callable

from game.paths import SearchPath
from game.ui.kit.sound.captions import Caption, Captions, reading_time
from game.ui.kit.sound.recordings import Recordings
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.text.words import Line, Text, Words

_STALE_AFTER = 2.5


class Voice:
    def __init__(self, speaker: Speaker, words: Words, assets: SearchPath, warn: Callable[[Text], None]) -> None:
        self._speaker = speaker
        self._words = words
        self._recordings = Recordings(assets, warn)
        self._captions = Captions()
        self._waiting: deque[tuple[Line, float]] = deque(maxlen=2)
        self._clock = 0.0
        self._last: Line | None = None

    @property
    def busy(self) -> bool:
        return self._speaker.speaking or bool(self._waiting)

    @property
    def caption(self) -> Caption | None:
        """The present line, whether or not there is a clip of it and a device to play it."""
        return self._captions.current

    def say(self, line: Line) -> None:
        """When the present line is over."""
        self._last = line
        self._waiting.append((line, self._clock))

    def interrupt(self, line: Line) -> None:
        self._last = line
        self._waiting.clear()
        self._speak(line)
        self._captions.show(self._caption(line))

    def read_out(self, label: Line) -> None:
        """A button's name never talks over the game, and is not what `repeat` repeats."""
        if self.busy:
            return
        self._speak(label)
        if self._speaker.speaking or not self.caption or self.caption.is_label:
            self._captions.show(self._caption(label, is_label=True))

    def repeat(self) -> None:
        if self._last:
            self.interrupt(self._last)

    def forget_waiting(self) -> None:
        self._waiting.clear()
        self._captions.forget_waiting()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._captions.update(seconds, self._speaker.line_seconds)
        while self._waiting and not self._speaker.speaking:
            line, since = self._waiting.popleft()
            if self._clock - since < _STALE_AFTER:
                self._take_up(line)

    def _take_up(self, line: Line) -> None:
        self._speak(line)
        if self._speaker.speaking:
            self._captions.show(self._caption(line))
        else:
            self._captions.queue(self._caption(line))

    def _caption(self, line: Line, is_label: bool = False) -> Caption:
        return Caption(line, reading_time(self._words(line)), is_label)

    def _speak(self, line: Line) -> None:
        file = self._recordings.find(line.clip_name, self._words.language)
        if not file:
            return

        def try_the_next() -> None:
            self._recordings.reject(file)
            self._speak(line)

        self._speaker.speak(file, try_the_next)
