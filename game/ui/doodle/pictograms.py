"""Small pictures that tell what happens without words. They are values, so whatever is made of them can be cached."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from pygame import Surface, Vector2

from game.rules.doodle.tiles import Tile
from game.rules.moves import Face
from game.ui.doodle.tiles import tile_card
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, RED_LIGHT, WHITE
from game.ui.kit.text.words import Text
from game.ui.kit.viewport import Point, box
from game.ui.play.characters import Character
from game.ui.play.dice.faces import flat_face

_LABEL_SHARE = 0.3
"""Of a labelled pictogram's height."""
_WIDEST_LABEL = 2.4


class Pictogram(ABC):
    @abstractmethod
    def draw(self, canvas: Canvas, at: Vector2, size: float) -> None:
        """`size` is its height."""

    def width(self, canvas: Canvas, size: float) -> float:
        return size


@dataclass(frozen=True)
class Icon(Pictogram):
    picture: str

    def draw(self, canvas: Canvas, at: Vector2, size: float) -> None:
        canvas.sprite(self.picture, at, size)


def doodler(character: Character, pose: str = "idle") -> Icon:
    return Icon(f"{character.folder}/{pose}")


@dataclass(frozen=True)
class Card(Pictogram):
    tile: Tile

    def draw(self, canvas: Canvas, at: Vector2, size: float) -> None:
        canvas.put(tile_card(canvas, self.tile, size * 0.94), at)


@dataclass(frozen=True)
class DieFace(Pictogram):
    face: Face

    def draw(self, canvas: Canvas, at: Vector2, size: float) -> None:
        canvas.put(flat_face(canvas, self.face, round(size * 0.9)), at)


@dataclass(frozen=True)
class Pad(Pictogram):
    number: int

    def draw(self, canvas: Canvas, at: Vector2, size: float) -> None:
        body = box((0, 0), (round(size * 0.92), round(size * 0.8)))
        canvas.put(
            canvas.shape("small pad", body.inflate(6, 6), lambda: svg.rounded(body, size * 0.26, GREEN, 2.6)), at
        )
        canvas.put(canvas.letters(str(self.number), round(size * 0.56), colour=WHITE, outlined=True), at)


@dataclass(frozen=True)
class Sign(Pictogram):
    """A few letters, such as a plus."""

    text: Text

    def draw(self, canvas: Canvas, at: Vector2, size: float) -> None:
        canvas.text(self.text, at, round(size * 0.6))

    def width(self, canvas: Canvas, size: float) -> float:
        return canvas.letters(self.text, round(size * 0.6)).width / canvas.scale + size * 0.1


@dataclass(frozen=True)
class Pie(Pictogram):
    chance: Fraction

    def draw(self, canvas: Canvas, at: Vector2, size: float) -> None:
        disc = box((0, 0), size * 0.9)

        def markup() -> str:
            rim = [Vector2(0, disc.top).rotate(360 * float(self.chance) * step / 48) for step in range(49)]
            wedge = svg.polygon([Vector2(), *rim], GREEN, 2 if self.chance < 1 else 0) if self.chance else ""
            return svg.oval(disc, RED_LIGHT) + wedge + svg.oval(disc, "none", 2.6)

        canvas.put(canvas.shape(self, disc.inflate(6, 6), markup), at)


@dataclass(frozen=True)
class Labelled(Pictogram):
    """Some pictograms with a word below them."""

    parts: tuple[Pictogram, ...]
    label: Text

    def draw(self, canvas: Canvas, at: Vector2, size: float) -> None:
        above = size * (1 - _LABEL_SHARE)
        draw_row(canvas, self.parts, at - (0, (size - above) / 2), above)
        canvas.put(self._letters(canvas, size), at + (0, above / 2 - 1))

    def width(self, canvas: Canvas, size: float) -> float:
        letters = self._letters(canvas, size).width / canvas.scale
        return max(letters, row_width(canvas, self.parts, size * (1 - _LABEL_SHARE))) + size * 0.2

    def _letters(self, canvas: Canvas, size: float) -> Surface:
        return canvas.letters(self.label, round(size * _LABEL_SHARE), width=size * _WIDEST_LABEL)


def row_width(canvas: Canvas, row: Sequence[Pictogram], size: float) -> float:
    return sum(pictogram.width(canvas, size) for pictogram in row)


def fitting_size(canvas: Canvas, row: Sequence[Pictogram], size: float, room: float) -> int:
    """The height at which a row is no wider than the room."""
    size = int(size)
    # Letters come in whole pixels, so a row does not shrink evenly, and one step may not be enough.
    while size > 1 and (width := row_width(canvas, row, size)) > room:
        size = max(1, int(size * room / width))
    return size


def draw_row(canvas: Canvas, row: Sequence[Pictogram], middle: Point, size: float) -> None:
    left = middle[0] - row_width(canvas, row, size) / 2
    for pictogram in row:
        width = pictogram.width(canvas, size)
        pictogram.draw(canvas, Vector2(left + width / 2, middle[1]), size)
        left += width
