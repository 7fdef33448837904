"""The SVG files of the art folders on the search path."""

import re

from game.paths import SearchPath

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

    def covering(self, name: str, size: tuple[int, int]) -> str:
        """The middle of a picture, in the shape of `size`."""
        markup = self.markup(name)
        found = _VIEW_BOX.search(markup)
        if found is None:
            raise ValueError(f"{name}.svg has no viewBox that starts at 0 0")
        width, height = float(found[1]), float(found[2])
        scale = max(size[0] / width, size[1] / height)
        wide, high = size[0] / scale, size[1] / scale
        crop = f'viewBox="{(width - wide) / 2} {(height - high) / 2} {wide} {high}"'
        return markup.replace(found[0], crop, 1)
