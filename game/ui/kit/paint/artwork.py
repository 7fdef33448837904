"""The SVG files of the art folders on the search path, and their rendering."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

import pygame
from pygame import Surface

from game.paths import SearchPath
from game.pictures.finding import file_named
from game.pictures.header import PictureError
from game.pictures.inspection import inspect, safe_markup
from game.ui.kit.paint import photos, svg
from game.ui.kit.paint.svg import Drawing, Request, View

_VIEW_BOX = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')
_CLEAR = '<svg viewBox="0 0 1 1"></svg>'
_TALLEST = 4
"""In a picture's widths."""


class _Ahead:
    def __init__(self) -> None:
        self.image: Surface | None = None
        self.done = Event()


class Artwork:
    def __init__(self, assets: SearchPath) -> None:
        self.assets = assets
        self.makers: dict[str, Callable[[str, int], Surface]] = {}
        """Folders whose pictures code makes. It gets the rest of the name, and the width."""
        self._ahead: dict[Request, _Ahead] = {}

    def markup(self, name: str) -> str:
        """`name` is as in `icons/home`. Someone's file that has just gone or been spoilt is a clear picture."""
        file = file_named(name)
        if file is None:
            return self._art(name).read_text(encoding="utf-8")
        try:
            return safe_markup(file)
        except (PictureError, OSError):
            return _CLEAR

    def _art(self, name: str) -> Path:
        file = self.assets.find(f"art/{name}.svg")
        if file is None:
            raise FileNotFoundError(f"there is no picture art/{name}.svg")
        return file

    def image(self, name: str, width: int) -> Surface:
        folder, _, rest = name.partition("/")
        if make := self.makers.get(folder):
            return make(rest, width)
        if file_named(name):
            return photos.with_alpha(self.fitted(name, (width, width * _TALLEST)) or Surface((1, 1), pygame.SRCALPHA))
        return self.render(self.at_width(name, width))

    def fitted(self, name: str, room: tuple[int, int], fills: bool = False) -> Surface | None:
        """Someone's photo or drawing, sized as by `photos.load`. None if it turns out that it can't be decoded."""
        file = file_named(name)
        with suppress(PictureError, OSError, pygame.error):
            if file and not inspect(file).is_svg:
                return photos.load(file, room, fills)
            if not fills:
                return svg.render(self.markup(name), room)
            sheet = Surface(room, pygame.SRCALPHA)
            for band in svg.bands(self.covering(name, room), room):
                sheet.blit(svg.render(*band.request), (0, band.top), (0, 0, room[0], band.rows))
            return sheet
        return None

    def at_width(self, name: str, width: int) -> Request:
        return Request(self.markup(name), (width, width * _TALLEST))

    def covering(self, name: str, shape: tuple[int, int]) -> Drawing:
        """The middle of a picture, in a shape of that width and height."""
        markup = self.markup(name)
        found = _view_box(name, markup)
        width, height = float(found[1]), float(found[2])
        scale = max(shape[0] / width, shape[1] / height)
        wide, high = shape[0] / scale, shape[1] / scale
        view = View((width - wide) / 2, (height - high) / 2, wide, high)
        return Drawing(markup[: found.start()], view, markup[found.end() :])

    def render_ahead(self, requests: list[Request]) -> None:
        """Begins on a thread of its own with pictures that will be asked for soon."""

        ahead = {request: _Ahead() for request in requests}

        def render_all() -> None:
            for request, picture in ahead.items():
                with suppress(Exception):  # Rendered again when it is needed, its fault is reported.
                    picture.image = svg.render(*request)
                picture.done.set()

        self._ahead = dict(ahead)
        Thread(target=render_all).start()

    def render(self, request: Request) -> Surface:
        ahead = self._ahead.pop(request, None)
        if ahead:
            ahead.done.wait()
        return (ahead and ahead.image) or svg.render(*request)

    def forget_ahead(self) -> None:
        """Drops what was rendered in vain."""
        for ahead in self._ahead.values():
            ahead.done.wait()
        self._ahead.clear()


def _view_box(name: str, markup: str) -> re.Match[str]:
    found = _VIEW_BOX.search(markup)
    if found is None:
        raise ValueError(f"{name}.svg has no viewBox that starts at 0 0")
    return found
