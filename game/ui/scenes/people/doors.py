"""The ways that lead on from a person's page, to things of their own."""

from collections.abc import Callable
from typing import NamedTuple

from game.storage.family import Person
from game.ui.kit.text.words import Line
from game.ui.scenes.routes import Route


class Door(NamedTuple):
    key: str
    picture: str
    label: Line
    route: Callable[[Person], Route]


DOORS: list[Door] = []
"""The page has room for three."""
