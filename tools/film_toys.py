"""Draws a film strip of every story of some toys, to check a new one by eye."""

import argparse
import os
from pathlib import Path

if __name__ == "__main__":
    import _prepare

import pygame
from pygame import Rect, Surface

from game.paths import asset_path, user_folder
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.paint.cache import SurfaceCache
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.text.words import Words
from game.ui.kit.viewport import box
from game.ui.play.toys.toy import Moment, Toy
from game.ui.play.toys.toybox import Toybox

_FRAMES = 10
_CELL = (170, 140)
_TOY_WIDTH = 76
_BELOW_THE_MIDDLE = 24
_GROUNDS = ("#5f9fb8", "#6aa9c0")


def film(toys: list[Toy]) -> Surface:
    """One row for each story. Its first frame is the toy at rest."""
    stories = [(toy, story) for toy in toys for story in toy.stories]
    size = (_FRAMES * _CELL[0], len(stories) * _CELL[1])
    assets = asset_path(user_folder())
    canvas = Canvas(Surface(size), size, 1, SurfaceCache(size), Artwork(assets), Fonts(), Words(assets, print))
    for row, (toy, story) in enumerate(stories):
        for frame in range(_FRAMES):
            cell = Rect((frame * _CELL[0], row * _CELL[1]), _CELL)
            canvas.surface.set_clip(cell)
            canvas.surface.fill(_GROUNDS[(row + frame) % 2])
            rect = box(
                (cell.centerx, cell.centery + _BELOW_THE_MIDDLE), (_TOY_WIDTH, _TOY_WIDTH * toy.box.h / toy.box.w)
            )
            time = story.seconds * frame / _FRAMES if frame else -1
            Moment(toy, rect, story, time).draw(canvas)
    return canvas.surface


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("toys", nargs="+", help="as in toys/duck or themes/doodle/garden/snail")
    parser.add_argument("--out", type=Path, default=Path("toys.png"))
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    toybox = Toybox(asset_path(user_folder()))
    toys = []
    for name in args.toys:
        folder, _, stem = name.rpartition("/")
        found = toybox.named([stem], folder or "toys")
        if not found:
            problems = toybox.take_problems()
            parser.exit(1, f"{problems[0] if problems else f'There is no toy {name}.'}\n")
        toys.append(found[stem])
    pygame.image.save(film(toys), args.out)


if __name__ == "__main__":
    main()
