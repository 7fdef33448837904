"""Keeps the library up to date between a window's frames, at a cost that hardly grows with the number of files."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from game.slices import Sliced

if TYPE_CHECKING:
    from game.levels.library import Library

_PAUSE = 0.5
_FILES_A_SECOND_AT_REST = 100
_SLICES_A_SECOND = 160
"""About a third of the time, whatever the frame rate."""


class Watcher:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._looking: Sliced[bool] | None = None
        self._waited = 0.0

    def update(self, seconds: float, resting: bool) -> bool:
        """True when the levels on offer have just changed, or have been read for the first time."""
        self._waited += seconds
        if self._looking is None:
            if self._waited < self._pause(resting):
                return False
            self._waited = 0
            self._looking = Sliced(self._library.refreshing())
        looking = self._looking
        for _ in range(ceil(seconds * _SLICES_A_SECOND)):
            looking.advance()
        if looking.done:
            self._looking = None
        return bool(looking.result)

    def _pause(self, resting: bool) -> float:
        if not self._library.ready:
            return 0
        if resting:
            return max(_PAUSE, self._library.file_count / _FILES_A_SECOND_AT_REST)
        return _PAUSE
