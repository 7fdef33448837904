"""Things that a level has so many of. A click on one opens its numbers, so that no value takes a run of clicks."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import FRect, Surface, Vector2

from game.levels import limits
from game.levels.level import Level
from game.ui.kit.controls.buttons import button, card, text_button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE, WHITE, YELLOW
from game.ui.kit.text.words import Line, Text, spoken
from game.ui.kit.viewport import grid, spread
from game.ui.play.dice.faces import flat_face
from game.ui.play.editor.die_edits import Faces, possible_counts

HOW_MANY = spoken("How many?")
_ON_A_PAGE = 9


@dataclass(frozen=True)
class Dial:
    key: str
    name: Text | None
    picture: Callable[[Canvas, float], Surface]
    value: int
    values: range
    turned: Callable[[int], Level]
    looks: Hashable = None
    """What the picture depends on, besides the key."""
    possible: range | None = None
    """For a die's face: the values that its other faces leave."""


def icon(name: str) -> Callable[[Canvas, float], Surface]:
    return lambda canvas, size: canvas.art(name, size)


def face_dial(die: Faces, face: str, name: Line | None, turned: Callable[[int], Level]) -> Dial:
    def picture(canvas: Canvas, size: float) -> Surface:
        return flat_face(canvas, face, round(size * 0.86))

    values, possible = range(limits.FACES.stop), possible_counts(die, face)
    return Dial(f"face {face}", name, picture, die.count(face), values, turned, possible=possible)


class Dials:
    def __init__(self, change: Callable[[Level], None], say: Callable[[Line], None]) -> None:
        self._change, self._say = change, say
        self.open = ""
        self._page = 0

    def targets(self, dials: Sequence[Dial], area: FRect) -> list[Target]:
        if opened := next((dial for dial in dials if dial.key == self.open), None):
            return self._numbers(opened, area)
        if len(dials) <= _ON_A_PAGE:
            return list(map(self._card, dials, spread(len(dials), area, 7)))
        *places, corner = grid(area, 3, 3, 7)
        page = self._page % ceil(len(dials) / len(places))
        turn = partial(setattr, self, "_page", page + 1)
        more = button("more", corner, "icons/right", turn, spoken("More"), captioned=True)
        return [*map(self._card, dials[page * len(places) :], places), more]

    def _card(self, dial: Dial, rect: FRect) -> Target:
        def face(canvas: Canvas, area: FRect) -> None:
            caption = 32 if dial.name else 0
            size = min(area.w - 50, area.h - caption - 18, 120)
            middle = Vector2(area.centerx - 14, area.centery - caption / 2 - 1)
            canvas.put(dial.picture(canvas, size), middle, alpha=1 if dial.value else 0.45)
            if dial.name:
                canvas.text(dial.name, (area.centerx, area.bottom - 25), min(24, area.w * 0.135), area.w - 10)
            colour = YELLOW if dial.value else PAPER_SHADE
            plates.badge(canvas, str(dial.value), middle + (size / 2 + 12, size * 0.2), 36, colour)

        label = dial.name if isinstance(dial.name, Line) else None
        looks = (dial.key, dial.looks, dial.value)
        return card(dial.key, rect, looks, face, partial(self._open, dial), label, colour=WHITE)

    def _numbers(self, dial: Dial, area: FRect) -> list[Target]:
        """The dial's own picture comes first, and closes it."""
        first, *places = spread(len(dial.values) + 1, area, 4)

        def face(canvas: Canvas, area: FRect) -> None:
            canvas.put(dial.picture(canvas, min(area.size) * 0.8), (area.centerx, area.centery - 2))

        close = partial(setattr, self, "open", "")
        targets = [card("close", first, (dial.key, dial.looks), face, close, spoken("Back"), colour=WHITE)]
        for value, rect in zip(dial.values, places, strict=True):
            act = partial(self._turn, dial, value) if value in (dial.possible or dial.values) else None
            target = text_button(f"count {value}", rect, str(value), act, size=36, chosen=value == dial.value)
            target.why_not = spoken("A die needs two to twelve faces.")
            targets.append(target)
        return targets

    def _open(self, dial: Dial) -> None:
        self.open = dial.key
        self._say(HOW_MANY)

    def _turn(self, dial: Dial, value: int) -> None:
        self.open = ""
        self._change(dial.turned(value))
