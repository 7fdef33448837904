"""Notes what a frame draws, and then paints only the parts of the window in which it differs from the last frame."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

_Box = tuple[int, int, int, int]
"""Unlike a Rect, it can be hashed."""
_MOST_CHANGES = 300
"""With more, painting everything is quicker than sorting them out."""


class Blit(NamedTuple):
    image: Surface
    alpha: int | None
    place: _Box
    source: tuple[int, int]

    def paint(self, surface: Surface) -> None:
        left, top, width, height = self.place
        if self.image.get_alpha() != self.alpha:
            self.image.set_alpha(self.alpha)
        surface.blit(self.image, (left, top), (*self.source, width, height))


class Fill(NamedTuple):
    colour: tuple[int, ...]
    place: _Box

    def paint(self, surface: Surface) -> None:
        surface.fill(self.colour, surface.get_clip().clip(self.place))


class Direct(NamedTuple):
    """Any drawing within a place. Its function is new in every frame, so it always counts as changed."""

    paint: Callable[[Surface], object]
    place: _Box


Step = Blit | Fill | Direct


def box_of(rect: Rect) -> _Box:
    return rect.x, rect.y, rect.w, rect.h


class Frame:
    def __init__(self, surface: Surface, on_it: list[Step] | None) -> None:
        """`on_it` are the steps that the surface shows now, if they are known."""
        self._surface = surface
        self._before = on_it
        self._steps: list[Step] | None = []

    def add(self, step: Step) -> None:
        if self._steps is None:
            step.paint(self._surface)
        else:
            self._steps.append(step)

    def repaint_all(self) -> None:
        """An image has changed its pixels, which its steps do not tell."""
        self._before = None

    def stop_noting(self) -> None:
        """Someone draws on the surface itself, so all is painted now, and at once from here on."""
        for step in self._steps or ():
            step.paint(self._surface)
        self._steps = None

    def finish(self) -> list[Step] | None:
        """Paints what has changed, and returns `on_it` for the next frame."""
        steps = self._steps
        if steps is None:
            return None
        places = [Rect(step.place) for step in steps]
        for area in self._changed_areas(steps):
            for index in area.collidelistall(places):
                self._surface.set_clip(area)
                steps[index].paint(self._surface)
        self._surface.set_clip(None)
        return steps

    def _changed_areas(self, steps: list[Step]) -> list[Rect]:
        everything = [self._surface.get_rect()]
        if self._before is None:
            return everything
        changed = set(steps).symmetric_difference(self._before)
        kept_now = [step for step in steps if step not in changed]
        kept_before = [step for step in self._before if step not in changed]
        for now, before in zip_longest(kept_now, kept_before):
            if now != before:  # They lie in another order.
                changed.update(step for step in (now, before) if step)
        if len(changed) > _MOST_CHANGES:
            return everything
        return _merged([Rect(step.place) for step in changed])


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover the same, and do not overlap."""
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart
