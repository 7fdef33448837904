"""How a person of the family is shown."""

from game.storage.faces import PICTURES
from game.storage.family import Person
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE
from game.ui.kit.text.words import Line, Text, spoken
from game.ui.kit.viewport import Point

ANIMALS = {
    "fox": spoken("Fox"),
    "bear": spoken("Bear"),
    "cat": spoken("Cat"),
    "rabbit": spoken("Rabbit"),
    "panda": spoken("Panda"),
    "lion": spoken("Lion"),
    "pig": spoken("Pig"),
    "penguin": spoken("Penguin"),
    # Translators: the animal.
    "mouse": spoken("Mouse"),
    "dog": spoken("Dog"),
    "koala": spoken("Koala"),
    "monkey": spoken("Monkey"),
}
AGE_NAMES = {
    # Translators: a small child; the other two are a big child and an adult.
    "little": spoken("Little"),
    "big": spoken("Big"),
    "grown-up": spoken("Grown-up"),
}
_FACE_SHARE = 0.92
"""Of the disc behind it."""


def _animal(person: Person) -> str:
    """A file may name a picture that this version does not have."""
    return person.picture if person.picture in PICTURES else PICTURES[0]


def avatar_picture(person: Person) -> str:
    return f"people/{_animal(person)}"


def animal_name(person: Person) -> Line:
    """What the voice, which cannot read a typed name, calls this person."""
    return ANIMALS[_animal(person)]


def person_name(person: Person) -> Text:
    return person.name if person.name.strip() else animal_name(person)


def draw_avatar(canvas: Canvas, person: Person, at: Point, size: float) -> None:
    draw_medallion(canvas, avatar_picture(person), at, size)


def draw_medallion(canvas: Canvas, picture: str, at: Point, size: float) -> None:
    """Any avatar, also a guest's or a robot's, on a white disc."""
    plates.disc(canvas, at, size, WHITE)
    canvas.sprite(picture, (at[0], at[1] - size * 0.03), size * _FACE_SHARE)
