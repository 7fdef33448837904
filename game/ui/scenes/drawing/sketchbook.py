"""One person's drawing while it is worked on. Every change is saved, becomes her Doodler, and can be undone."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import Surface, Vector2
from pygame.math import clamp

from game.storage.drawings import SIDE, Drawing, Drawings, Eye
from game.storage.people import People
from game.ui.play.drawn import crayons

_MOST_UNDOS = 60
_SLIPS = 3
"""More undos in a row than this are no correction, so the drawing is kept as it was before them."""
_FINISHED_AFTER_SECONDS = 15
"""A drawing that is left alone is safe from whoever comes by next."""


class Sketchbook:
    def __init__(self, people: People, drawings: Drawings, person_id: str) -> None:
        self._people = people
        self._drawings = drawings
        self._person_id = person_id
        self._earlier: deque[Drawing] = deque(maxlen=_MOST_UNDOS)
        self._blank = crayons.drawing_of(crayons.blank())
        self._name = self._chosen()
        self._may_overwrite = False
        """True only for a drawing that was begun on this visit, and that no other screen has shown yet."""
        self._undone: list[Drawing] = []
        self._seconds_untouched = 0.0
        self.drawing = drawings.find(self._name) or self._blank
        self.pixels = crayons.pixels_of(self.drawing)
        self.is_blank = crayons.is_blank(self.pixels)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def paint(self, change: Callable[[Surface], object]) -> None:
        pixels = self.pixels.copy()
        change(pixels)
        self._go_on_to(crayons.drawing_of(pixels, self.drawing.eyes), pixels)

    def put_eyes(self, places: Sequence[Vector2]) -> None:
        eyes = tuple(Eye(round(clamp(place.x, 0, SIDE)), round(clamp(place.y, 0, SIDE))) for place in places)
        self._go_on_to(replace(self.drawing, eyes=eyes), self.pixels)

    def undo(self) -> None:
        self._undone.append(self.drawing)
        if len(self._undone) == _SLIPS + 1 and self._may_overwrite:
            self._drawings.keep(self._name, self._undone[0])
            self._may_overwrite = False
        drawing = self._earlier.pop()
        self._show(drawing, crayons.pixels_of(drawing))
        self._save()

    def turn_the_page(self) -> None:
        """The old drawing stays among the person's drawings."""
        self._go_on_to(self._blank, crayons.blank())

    def finish_drawing(self) -> None:
        """Further changes go into a copy."""
        self._may_overwrite = False
        self._undone.clear()

    def update(self, seconds: float) -> None:
        self._seconds_untouched += seconds
        if self._seconds_untouched > _FINISHED_AFTER_SECONDS:
            self.finish_drawing()
        self._follow_the_person()

    def _follow_the_person(self) -> None:
        """She may have picked another drawing, or been given a photo."""
        if self._chosen() != self._name:
            self._name = self._chosen()
            self.finish_drawing()
            self._earlier.append(self.drawing)
            drawing = self._drawings.find(self._name) or self._blank
            self._show(drawing, crayons.pixels_of(drawing))

    def _chosen(self) -> str:
        person = self._people.family.find(self._person_id)
        return person.drawing if person else ""

    def _go_on_to(self, drawing: Drawing, pixels: Surface) -> None:
        if drawing != self.drawing:
            self._undone.clear()
            self._earlier.append(self.drawing)
            self._show(drawing, pixels)
            self._save()

    def _show(self, drawing: Drawing, pixels: Surface) -> None:
        self.drawing = drawing
        self.pixels = pixels
        self._seconds_untouched = 0.0
        self.is_blank = crayons.is_blank(pixels)

    def _save(self) -> None:
        if self.is_blank:
            self._name = ""
            self.finish_drawing()
        else:
            if not self._may_overwrite:
                self._name = self._drawings.new_name(self._person_id)
                self._may_overwrite = True
            self._drawings.keep(self._name, self.drawing)
        self._people.change(self._person_id, drawing=self._name)
