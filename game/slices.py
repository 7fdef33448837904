"""Long work as a generator, done at once or a little between frames. A busy thread would slow every frame down."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeVar

_T = TypeVar("_T")
_SLICE = 0.002

Thinking = Generator[None, None, _T]
"""Yields every millisecond or two, may be dropped at any yield, and returns its result."""


def finish(thinking: Thinking[_T]) -> _T:
    """The result, for a caller with no frames to draw."""
    try:
        while True:
            next(thinking)
    except StopIteration as end:
        result: _T = end.value
        return result


class Sliced(Generic[_T]):
    """The clock decides only when the work pauses, never what comes of it."""

    def __init__(self, thinking: Thinking[_T]) -> None:
        self._thinking = thinking
        self.done = False
        self.result: _T | None = None

    def advance(self, slices: int = 1) -> _T | None:
        until = perf_counter() + _SLICE * slices
        while not self.done and perf_counter() < until:
            try:
                next(self._thinking)
            except StopIteration as end:
                self.done = True
                self.result = end.value
        return self.result
