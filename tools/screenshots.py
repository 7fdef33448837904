"""Draws every screen, and film strips of the main clips, from fixed seeds."""

import argparse
import gettext
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if __name__ == "__main__":
    import _prepare

import numpy as np
import pygame
from PIL import Image

from game.rules.doodle import events as ramp
from game.rules.doodle.tiles import KINDS
from game.rules.events import Rolled, Won
from game.rules.quack import events as pond
from tools.autoplay import tour
from tools.autoplay.driver import Driver
from tools.bootstrap.needs import ROOT

SIZES = ["1024x600", "1920x1080", "800x1200"]
CLIPS = {
    "roll": ("doodle", tour.has(Rolled)),
    "hop": ("doodle", lambda state, move, events: move.verb == "jump" and move.cell[0] > 2),
    "push": ("doodle", tour.has(ramp.Fell, pushed=True)),
    "fall": ("doodle", lambda state, move, events: move.verb == "fall" and (state.doodlers[state.turn] or (0,))[0] > 3),
    "take": ("doodle", tour.has(ramp.Took)),
    "fly": ("doodle", lambda state, move, events: move.verb == "jump" and bool(move.tile)),
    "shift": ("doodle", tour.has(ramp.Shifted)),
    "remove": ("doodle", tour.has(ramp.Removed)),
    "shot": ("doodle", tour.has(ramp.Shot)),
    "shield": ("doodle", tour.has(ramp.Shielded)),
    "bump": ("doodle", tour.has(ramp.Bumped)),
    "black-hole": ("doodle", lambda state, move, events: any(getattr(e, "black_hole", None) for e in events)),
    "crown": ("doodle", tour.has(Won)),
    "leap": ("quack", tour.has(pond.Placed, frogs=2)),
    "dive": ("quack", tour.has(pond.Dived)),
    "back": ("quack", tour.has(pond.TookBack, frogs=2)),
    "concert": ("quack", tour.has(Won)),
}
# Machado, Oliveira and Fernandes (2009), at full severity; for linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}


class NoWords(gettext.NullTranslations):
    """What a child who cannot read gets from the text."""

    def gettext(self, message: str) -> str:
        return ""

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return ""


@contextmanager
def program(size: str, language: str = "en") -> Iterator[Driver]:
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), (width, height))
        driver.services.preferences.change(language=language, seen=tuple(f"tile {kind}" for kind in KINDS))
        driver.drawing = False
        try:
            yield driver
        finally:
            driver.close()


def snapshot(driver: Driver) -> Image.Image:
    surface = driver.screenshot()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def still(driver: Driver) -> Image.Image:
    driver.screenshot()
    driver.wait(0.3, step=0.05)  # For the dissolve to pass.
    return snapshot(driver)


def film(driver: Driver, name: str, step: float) -> list[Image.Image]:
    """Every frame from a move's click until the next person can act."""
    game, wanted = CLIPS[name]
    move = tour.stage(
        driver, tour.classic(driver, game), "expert" if game == "doodle" else "classic", tour.people(3), wanted
    )
    key = driver.aim_at(move)
    scene = driver.scene
    frames = [still(driver)]
    driver.click(key)
    while driver.scene is scene and scene.busy:
        driver.frame(step)
        frames.append(snapshot(driver))
    return frames


def strip(frames: list[Image.Image]) -> Image.Image:
    chosen = [frames[round(index * (len(frames) - 2) / 11)] for index in range(12)]
    width = 640
    height = 640 * frames[0].height // frames[0].width
    sheet = Image.new("RGB", (4 * width, 3 * height))
    for index, frame in enumerate(chosen):
        sheet.paste(frame.resize((width, height), Image.Resampling.LANCZOS), (index % 4 * width, index // 4 * height))
    return sheet


def as_seen_with(image: Image.Image, condition: str) -> Image.Image:
    linear = (np.asarray(image) / 255) ** 2.2 @ np.array(COLOUR_BLINDNESS[condition]).T
    return Image.fromarray((linear.clip(0, 1) ** (1 / 2.2) * 255).astype(np.uint8))


def draw_all(args: argparse.Namespace) -> None:
    for size in args.sizes:
        folder = args.out / size
        folder.mkdir(parents=True, exist_ok=True)
        with program(size, args.language) as driver:
            if args.no_words:
                driver.services.words.catalogues[args.language] = NoWords()
            if args.only != "clips":
                for name in tour.screens(driver):
                    image = still(driver)
                    if args.vision:
                        image = as_seen_with(image, args.vision)
                    image.save(folder / f"{name}.png", compress_level=1)
            if args.only != "screens":
                for name in CLIPS:
                    strip(film(driver, name, 0.08)).save(folder / f"clip-{name}.jpg", quality=90)
        print(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "screenshots")
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--only", choices=("screens", "clips"))
    parser.add_argument("--language", default="en")
    parser.add_argument("--no-words", action="store_true", help="blank out the text")
    parser.add_argument("--vision", choices=COLOUR_BLINDNESS, help="simulate a colour blindness")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    draw_all(args)


if __name__ == "__main__":
    main()
