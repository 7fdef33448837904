"""The SVG files of the art folders on the search path."""

import re

from game.paths import SearchPath
from game.ui.kit.paint.svg import Drawing, View

_VIEW_BOX = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')


class Artwork:
    def __init__(self, assets: SearchPath) -> None:
        self.assets = assets

    def has(self, name: str) -> bool:
        return self.assets.find(f"art/{name}.svg") is not None

    def markup(self, name: str) -> str:
        """`name` is as in `icons/home`."""
        file = self.assets.find(f"art/{name}.svg")
        if file is None:
            raise FileNotFoundError(f"there is no picture art/{name}.svg")
        return file.read_text(encoding="utf-8")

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
