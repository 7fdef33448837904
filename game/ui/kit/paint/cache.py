"""Keeps rendered pictures, within a budget that follows the window's size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_WINDOWS_FULL = 3
_LEAST_BYTES = 8_000_000


class SurfaceCache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._layers: dict[int, tuple[Hashable, Surface]] = {}
        self._bytes = self._making = 0
        self._budget = _LEAST_BYTES

    def reset(self, window: tuple[int, int]) -> None:
        self._surfaces.clear()
        self._layers.clear()
        self._bytes = 0
        self._budget = max(_LEAST_BYTES, _WINDOWS_FULL * 4 * window[0] * window[1])

    def layer(self, depth: int, key: Hashable, like: Surface, paint: Callable[[Surface], object]) -> Surface:
        """A picture as large as the window. Only one is kept at each depth, and painted over when its key changes."""
        old_key, surface = self._layers.pop(depth, (None, None))
        if surface is None or surface.size != like.size:
            old_key, surface = None, Surface(like.size, 0, like)
        if old_key != key:
            paint(surface)
        self._layers[depth] = (key, surface)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        self._making += 1
        try:
            surface = self._surfaces[key] = make()
        finally:
            self._making -= 1
        if self._making:
            self._surfaces.move_to_end(key, last=False)  # A part of another picture is the first to go.
        self._bytes += _cost(surface)
        while self._bytes > self._budget:
            self._bytes -= _cost(self._surfaces.popitem(last=False)[1])
        return surface


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 500  # Even a tiny one has a key and a header.
