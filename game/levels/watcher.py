"""Keeps the library up to date between a window's frames, at a cost that hardly grows with the number of files."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from game.slices import Sliced, Thinking

if TYPE_CHECKING:
    from game.levels.library import Library

_PAUSE = 0.5
_FILES_A_SECOND = 25
"""For a look at everything. In between, a glance finds all the usual changes."""
_SLICES_A_SECOND = 160
"""About a third of the time, whatever the frame rate."""


class Watcher:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._looking: Sliced[bool] | None = None if library.ready else Sliced(library.starting())
        self._since_glance = 0.0
        self._since_look = 0.0

    def update(self, seconds: float) -> bool:
        """True when the levels on offer have just changed, or have been read for the first time."""
        self._since_glance += seconds
        self._since_look += seconds
        if self._looking is None:
            if self._since_glance < _PAUSE:
                return False
            self._looking = Sliced(self._next_look())
        looking = self._looking
        looking.advance(ceil(seconds * _SLICES_A_SECOND))
        if looking.done:
            self._looking = None
        return bool(looking.result)

    def _next_look(self) -> Thinking[bool]:
        self._since_glance = 0
        if self._since_look < self._library.file_count / _FILES_A_SECOND:
            return self._library.glancing()
        self._since_look = 0
        return self._library.refreshing()
