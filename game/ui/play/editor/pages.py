"""More things than fit into the sheet of tools, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import FRect

from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.text.words import spoken

_T = TypeVar("_T")


class Pages:
    def __init__(self) -> None:
        self._page = 0

    def targets(
        self, things: Sequence[_T], places: Sequence[FRect], card: Callable[[_T, FRect], Target]
    ) -> list[Target]:
        """If the places are too few, the last one turns the page."""
        if len(things) <= len(places):
            return list(map(card, things, places))
        *places, corner = places
        page = self._page % ceil(len(things) / len(places))
        more = button("more", corner, "icons/right", partial(self._turn_to, page + 1), spoken("More"), captioned=True)
        return [*map(card, things[page * len(places) :], places), more]

    def _turn_to(self, page: int) -> None:
        self._page = page
