"""A clip is a generator that changes what is shown and yields the beats to wait for. Clips follow the clock."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol


class Beat(Protocol):
    def advance(self, seconds: float) -> float | None:
        """None while it goes on; once it is over, the time that it did not need."""


Clip = Iterator[Beat]


@dataclass
class Tween:
    """Calls `step` with a share that grows from 0 and always ends on exactly 1."""

    seconds: float
    step: Callable[[float], object] | None = None
    _elapsed: float = 0

    def advance(self, seconds: float) -> float | None:
        self._elapsed += seconds
        over = self._elapsed >= self.seconds
        if self.step:
            self.step(1 if over else self._elapsed / self.seconds)
        return self._elapsed - self.seconds if over else None


class Attention(Tween):
    """A wait for something that should be heard. The click that hurried earlier clips does not hurry this one."""


@dataclass
class Until:
    done: Callable[[], bool]

    def advance(self, seconds: float) -> float | None:
        return seconds if self.done() else None


class Timeline:
    """Plays clips one after another."""

    def __init__(self, *clips: Clip) -> None:
        self._clips = deque(clips)
        self.beat: Beat | None = None

    @property
    def busy(self) -> bool:
        return bool(self._clips)

    def add(self, clip: Clip) -> None:
        self._clips.append(clip)

    def advance(self, seconds: float) -> float | None:
        while self._clips:
            self.beat = self.beat or next(self._clips[0], None)
            if self.beat is None:
                self._clips.popleft()
                continue
            unused = self.beat.advance(seconds)
            if unused is None:
                return None
            self.beat = None
            seconds = unused
        return seconds


class Together:
    """Plays clips side by side, each `stagger` seconds after the one before."""

    def __init__(self, *clips: Clip, stagger: float = 0) -> None:
        self._timelines = [Timeline(pause(index * stagger), clip) for index, clip in enumerate(clips)]

    def advance(self, seconds: float) -> float | None:
        results = [timeline.advance(seconds) for timeline in self._timelines]
        if None in results:
            return None
        return min((unused for unused in results if unused is not None), default=seconds)


def pause(seconds: float) -> Clip:
    yield Tween(seconds)


def ease_out(t: float) -> float:
    return 1 - (1 - t) * (1 - t)


def arc(t: float) -> float:
    """Up and down again, as a thrown thing flies."""
    return 4 * t * (1 - t)
