"""The SVG files of the art folders on the search path, and their rendering."""

import re
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import pygame
from pygame import Surface

from game.paths import SearchPath
from game.pictures.finding import file_named
from game.ui.kit.paint import svg
from game.ui.kit.paint.svg import Drawing, Request, View

_VIEW_BOX = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')


class Artwork:
    def __init__(self, assets: SearchPath) -> None:
        self.assets = assets
        self.makers: dict[str, Callable[[str, int], Surface]] = {}
        """Folders whose pictures code makes. It gets the rest of the name, and the width."""
        self._ahead: dict[Request, Surface | None] = {}
        self._thread: Thread | None = None

    def has(self, name: str) -> bool:
        return self.assets.find(f"art/{name}.svg") is not None

    def markup(self, name: str) -> str:
        """`name` is as in `icons/home`."""
        file = file_named(name) or self.assets.find(f"art/{name}.svg")
        if file is None:
            raise FileNotFoundError(f"there is no picture art/{name}.svg")
        return file.read_text(encoding="utf-8")

    def picture(self, name: str, width: int) -> Surface:
        folder, _, rest = name.partition("/")
        if make := self.makers.get(folder):
            return make(rest, width)
        return self.render(self.at_width(name, width))

    def at_width(self, name: str, width: int) -> Request:
        any_height = width * 4
        return Request(self.markup(name), (width, any_height))

    def covering(self, name: str, shape: tuple[int, int]) -> Drawing:
        """The middle of a picture, in a shape of that width and height."""
        markup = self.markup(name)
        found = _VIEW_BOX.search(markup)
        if found is None:
            raise ValueError(f"{name}.svg has no viewBox that starts at 0 0")
        width, height = float(found[1]), float(found[2])
        scale = max(shape[0] / width, shape[1] / height)
        wide, high = shape[0] / scale, shape[1] / scale
        view = View((width - wide) / 2, (height - high) / 2, wide, high)
        return Drawing(markup[: found.start()], view, markup[found.end() :])

    def render_ahead(self, requests: list[Request]) -> None:
        """Begins on a thread of its own with pictures that will be asked for soon."""

        def render_all() -> None:
            for request in requests:
                with suppress(pygame.error):  # Rendered again when it is needed, its fault is reported.
                    self._ahead[request] = svg.render(*request)

        self._ahead = dict.fromkeys(requests)
        self._thread = Thread(target=render_all)
        self._thread.start()

    def render(self, request: Request) -> Surface:
        if self._thread and request in self._ahead:
            self._thread.join()
        return self._ahead.pop(request, None) or svg.render(*request)

    def forget_ahead(self) -> None:
        """Drops what was rendered in vain."""
        if self._thread:
            self._thread.join()
        self._ahead.clear()
