"""What the rule book is made of."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit.text.words import Line, Text
from game.ui.play.book.sketch import Sketch


class Page(NamedTuple):
    title: Text
    sentence: Line
    sketch: Callable[[], Sketch]


class Chapter(NamedTuple):
    key: str
    picture: str
    label: Line
    pages: list[Page]
