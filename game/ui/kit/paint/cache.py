"""Keeps the rendered pictures of one screen, within a budget that follows the window's size."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from time import perf_counter

from pygame import Surface

from game.ui.kit.paint.layers import Layers
from game.ui.kit.paint.painter import Job
from game.ui.kit.paint.recent import RecentImages

_WINDOWS_FULL = 4
_SECONDS_A_FRAME = 0.007
_LEAST_BYTES = 8_000_000
_BYTES_PER_PIXEL = 4
_OVERHEAD = 500
"""Even a tiny picture has a key and a header."""


class SurfaceCache:
    def __init__(self, window: tuple[int, int], lenders: Iterable["SurfaceCache"] = ()) -> None:
        """What the `lenders` have is taken over, and not painted again."""
        self.window = window
        self.recent = RecentImages()
        self.orders: dict[Hashable, Job] = {}
        """The pictures that the painter has been asked for."""
        # A screen that was left before its first frame has nothing to lend but what it would have borrowed.
        lenders = dict.fromkeys(other for lender in lenders for other in (lender, *lender._lenders))
        self._lenders: list[SurfaceCache] = [
            lender for lender in lenders if lender.window == window and (lender._bytes or lender.layers)
        ]
        self.layers: Layers = Layers(window, [lender.layers for lender in self._lenders])
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes: int = 0
        self._budget = max(_LEAST_BYTES, _WINDOWS_FULL * _BYTES_PER_PIXEL * window[0] * window[1])
        self._being_made = 0
        self._gaps = 0
        self._frame = 0
        self._last_shown: dict[Hashable, int] = {}
        self._seconds_making = 0.0

    def stop_borrowing(self) -> None:
        """Lets go of the screens before this one."""
        self._lenders = []
        self.layers.stop_borrowing()

    def clear(self) -> None:
        self.stop_borrowing()
        self._surfaces.clear()
        self._last_shown.clear()
        self.layers.clear()
        self._bytes = 0

    def cancel_orders(self) -> None:
        for job in self.orders.values():
            job.cancel()
        self.orders.clear()

    def begin_frame(self) -> None:
        self._frame += 1
        self.recent.begin_frame()
        self._seconds_making = 0.0

    @property
    def frame_is_full(self) -> bool:
        """This frame has made so many pictures that a further one should wait for the next."""
        return self._seconds_making > _SECONDS_A_FRAME and not self._being_made

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            if not self._being_made:
                self._last_shown[key] = self._frame
            return surface
        for lender in self._lenders:
            if key in lender._surfaces:
                return self._keep(key, lender._surfaces[key])
        return None

    def make(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        gaps_before = self._gaps
        start = perf_counter()
        self._being_made += 1
        try:
            surface = make()
        finally:
            self._being_made -= 1
        if not self._being_made:
            self._seconds_making += perf_counter() - start
        if self._gaps > gaps_before:
            return surface
        return self._keep(key, surface)

    def note_gap(self) -> None:
        """A part of what is being painted is not ready, so the whole must not be kept."""
        self._gaps += 1

    def _keep(self, key: Hashable, surface: Surface) -> Surface:
        if key not in self._surfaces:
            self._bytes += _cost(surface)
        self._surfaces[key] = surface
        if self._being_made:
            self._surfaces.move_to_end(key, last=False)  # A part of another picture is the first to go.
        else:
            self._last_shown[key] = self._frame
        if self._bytes > self._budget:
            self._shrink_to(self._budget)
        return surface

    def keep_only_what_shows(self) -> None:
        """Makes room for the next screen."""
        self._shrink_to(0)
        self.recent = RecentImages()

    def _shrink_to(self, budget: float) -> None:
        """What is on screen stays even beyond the budget, or it would be painted anew in every frame."""
        for key in list(self._surfaces):
            if self._bytes <= budget:
                return
            if self._last_shown.get(key, -math.inf) < self._frame - 1:
                self._last_shown.pop(key, None)
                self._bytes -= _cost(self._surfaces.pop(key))

    def make_layer(self, depth: int, key: Hashable, paint: Callable[[Surface], object]) -> Surface:
        surface = self.layers.surface_to_paint(depth)
        gaps_before = self._gaps
        paint(surface)
        is_whole = self._gaps == gaps_before
        self.layers.keep(depth, key if is_whole else None, surface)
        return surface

    def hold(self, key: Hashable) -> None:
        """Keeps a picture as if it were on screen, although it is a part of another."""
        self._last_shown[key] = self._frame

    def take_over(self, other: "SurfaceCache") -> None:
        """What another cache of the same window holds, without the parts that it was made from."""
        self.layers.take_over(other.layers)
        for key, surface in other._surfaces.items():
            if key in other._last_shown:
                self._keep(key, surface)


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD
