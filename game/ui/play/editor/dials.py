"""Things that a level has so many of. A click on one opens its numbers, so that no value takes a run of clicks."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface, Vector2

from game.levels import limits
from game.levels.level import Level
from game.ui.kit.controls.buttons import card, text_button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE, WHITE, YELLOW
from game.ui.kit.text.words import Line, Text, spoken
from game.ui.kit.viewport import grid, spread
from game.ui.play.dice.faces import flat_face
from game.ui.play.editor.die_edits import Faces, possible_counts
from game.ui.play.editor.pages import Pages

HOW_MANY = spoken("How many?")
_COLUMNS = 3
_ROWS = 3
_GAP = 7
_CAPTION_HEIGHT = 32
_LARGEST_IMAGE = 120
_BADGE_SIZE = 36
_NONE_ALPHA = 0.45


@dataclass(frozen=True)
class Dial:
    key: str
    name: Text | None
    image: Callable[[Canvas, float], Surface]
    """Renders what is counted, in a size."""
    value: int
    values: range
    turned: Callable[[int], Level]
    """The level with another value."""
    looks: Hashable = None
    """What the image depends on, besides the key."""
    possible: range | None = None
    """The values that the other dials leave, if they share a limit."""
    why_not: Line | None = None


def icon(name: str) -> Callable[[Canvas, float], Surface]:
    return lambda canvas, size: canvas.art(name, size)


def face_dial(die: Faces, face: str, name: Line | None, turned: Callable[[int], Level]) -> Dial:
    def image(canvas: Canvas, size: float) -> Surface:
        return flat_face(canvas, face, round(size * 0.86))

    values = range(limits.FACES.stop)
    possible = possible_counts(die, face)
    why_not = spoken("A die needs two to twelve faces.")
    return Dial(f"face {face}", name, image, die.count(face), values, turned, possible=possible, why_not=why_not)


class Dials:
    def __init__(self, change: Callable[[Level], None], say: Callable[[Line], None]) -> None:
        self._change = change
        self._say = say
        self.open = ""
        """The key of the dial whose numbers show."""
        self._pages = Pages()

    def close(self) -> None:
        self.open = ""

    def targets(self, dials: Sequence[Dial], area: FRect) -> list[Target]:
        for dial in dials:
            if dial.key == self.open:
                return self._numbers(dial, area)
        if len(dials) <= _COLUMNS * _ROWS:
            return list(map(self.card, dials, spread(len(dials), area, _GAP)))
        return self._pages.targets(dials, grid(area, _COLUMNS, _ROWS, _GAP), self.card)

    def card(self, dial: Dial, rect: FRect) -> Target:
        label = dial.name if isinstance(dial.name, Line) else None
        looks = (dial.key, dial.looks, dial.value)
        return card(dial.key, rect, looks, partial(_paint_dial, dial), partial(self._open, dial), label, colour=WHITE)

    def _numbers(self, dial: Dial, area: FRect) -> list[Target]:
        """The dial's own image comes first, and closes it."""
        first, *places = spread(len(dial.values) + 1, area, gap=4)

        def content(canvas: Canvas, area: FRect) -> None:
            canvas.put(dial.image(canvas, min(area.size) * 0.8), (area.centerx, area.centery - 2))

        targets = [card("close", first, (dial.key, dial.looks), content, self.close, spoken("Back"), colour=WHITE)]
        possible = dial.possible or dial.values
        for value, rect in zip(dial.values, places, strict=True):
            act = partial(self._turn, dial, value) if value in possible else None
            target = text_button(f"count {value}", rect, str(value), act, size=36, chosen=value == dial.value)
            target.why_not = dial.why_not
            targets.append(target)
        return targets

    def _open(self, dial: Dial) -> None:
        self.open = dial.key
        self._say(HOW_MANY)

    def _turn(self, dial: Dial, value: int) -> None:
        self.close()
        self._change(dial.turned(value))


def _paint_dial(dial: Dial, canvas: Canvas, area: FRect) -> None:
    caption_height = _CAPTION_HEIGHT if dial.name else 0
    size = min(area.w - 50, area.h - caption_height - 18, _LARGEST_IMAGE)
    middle = Vector2(area.centerx - 14, area.centery - caption_height / 2 - 1)
    canvas.put(dial.image(canvas, size), middle, alpha=1 if dial.value else _NONE_ALPHA)
    if dial.name:
        text_size = min(24, area.w * 0.135)
        canvas.text(dial.name, (area.centerx, area.bottom - 25), text_size, width=area.w - 10)
    beside = middle + (size / 2 + 12, size * 0.2)
    plates.badge(canvas, str(dial.value), beside, _BADGE_SIZE, YELLOW if dial.value else PAPER_SHADE)
