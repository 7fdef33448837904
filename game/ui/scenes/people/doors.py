"""The ways that lead on from a person's page, to things of their own."""

from collections.abc import Callable
from typing import NamedTuple

from game.storage.family import Person
from game.ui.kit.text.words import Line, spoken
from game.ui.scenes import routes
from game.ui.scenes.routes import Route


class Door(NamedTuple):
    key: str
    picture: str
    label: Line
    route: Callable[[Person], Route]


DOORS: list[Door] = [
    # Translators: with crayons.
    Door("easel", "icons/crayons", spoken("Draw"), lambda person: routes.Easel(person.id)),
    Door("album", "album/album", spoken("My stickers"), route=lambda person: routes.Album(person.id)),
    Door("trails", "trail/map", spoken("Trails"), lambda person: routes.Trails(person.id)),
]
"""The page has room for three."""
