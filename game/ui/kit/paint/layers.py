"""The pictures of one screen that are as large as the window. Only one is kept at each depth."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import Surface


def opaque_surface(size: tuple[int, int]) -> Surface:
    """Without the depth, a new surface would copy the window's format, which on a Mac has alpha."""
    return Surface(size, 0, 32)


class _Layer(NamedTuple):
    key: Hashable
    surface: Surface


class Layers:
    def __init__(self, window: tuple[int, int], lenders: Sequence["Layers"]) -> None:
        """`lenders` are those of the screens before this one."""
        self._window = window
        self._lenders = lenders
        self._at_depth: dict[int, _Layer] = {}
        self.were_thinned = False
        """The lower ones were dropped, so painting any of them anew is slow."""

    def __bool__(self) -> bool:
        return bool(self._at_depth)

    def stop_borrowing(self) -> None:
        self._lenders = []

    def clear(self) -> None:
        self._at_depth.clear()

    def find(self, depth: int, key: Hashable) -> Surface | None:
        for owner in (self, *self._lenders):
            layer = owner._at_depth.get(depth)
            if layer and layer.key == key:
                # With those below it, from which it is painted anew when it changes.
                self._at_depth |= {lower: kept for lower, kept in owner._at_depth.items() if lower <= depth}
                return layer.surface
        return None

    def outdated(self, depth: int) -> Surface | None:
        """What was last painted at that depth; or, for one that was dropped, what lay above it."""
        layer = self._at_depth.get(depth)
        if layer is None and self.were_thinned and self._at_depth:
            layer = self._at_depth[max(self._at_depth)]
        return layer.surface if layer else None

    def surface_to_paint(self, depth: int) -> Surface:
        """Painting over the old one is quicker, unless another screen may still show it."""
        old = self._at_depth.pop(depth, None)
        return old.surface if old and not self._lenders else opaque_surface(self._window)

    def keep(self, depth: int, key: Hashable, surface: Surface) -> None:
        self._at_depth[depth] = _Layer(key, surface)

    def keep_only_the_lowest(self) -> None:
        self._at_depth = {depth: layer for depth, layer in self._at_depth.items() if depth == 0}

    def keep_only_the_highest(self) -> None:
        self._at_depth = dict(sorted(self._at_depth.items())[-1:])
        self.were_thinned = True

    def unused_by(self, other: "Layers") -> Surface | None:
        in_use = [layer.surface for owner in (other, *other._lenders) for layer in owner._at_depth.values()]
        return next((layer.surface for layer in self._at_depth.values() if layer.surface not in in_use), None)

    def take_over(self, other: "Layers") -> None:
        self._at_depth |= other._at_depth
