"""Draws the README's pictures, and its moving one, from fixed seeds."""

import argparse
import os

if __name__ == "__main__":
    import _prepare

from PIL import Image

from game.ui.scenes import routes
from game.ui.scenes.trail.trip import find_trip
from tools.autoplay import tour
from tools.autoplay.driver import Driver
from tools.autoplay.tour_toys import touch_every_toy
from tools.autoplay.tour_trail import travel, visit_stop
from tools.bootstrap.needs import ROOT
from tools.screenshots import film, program, snapshot, still

FOLDER = ROOT / "docs" / "pictures"
_QUALITY = 88
_PONDS_PLAYED = 6
_PUZZLES_SOLVED = 13
_ROLLS_AT_THE_POND = 2
_FILM_SIZE = (800, 450)
_FILM_STEP = 0.07
"""Seconds."""
_HOP_FRAMES = 24


def draw_stills() -> None:
    with program("1280x720") as driver:

        def keep(name: str) -> None:
            still(driver).save(FOLDER / f"{name}.jpg", quality=_QUALITY)

        tour.visit(driver, "doodle")
        keep("doodle")
        travel(driver, "climb", _PUZZLES_SOLVED)
        keep("trail-climb")
        travel(driver, "stream", _PONDS_PLAYED)
        keep("trail-stream")
        visit_stop(driver, _PONDS_PLAYED + 1)
        for _ in range(_ROLLS_AT_THE_POND):
            driver.click("roll")
            driver.settle()
        touch_every_toy(driver)
        keep("quack")


def draw_film() -> None:
    """Each scene has colours of its own, since a GIF has only 256 at a time."""
    with program("1280x720") as driver:
        scenes = [film(driver, name, _FILM_STEP) for name in ("leap", "roll", "push", "remove")]
        scenes.append(_hop_along_the_trail(driver))
    frames = [frame for scene in scenes for frame in _in_few_colours(scene)]
    frames[0].save(FOLDER / "play.gif", save_all=True, append_images=frames[1:], duration=1000 * _FILM_STEP, loop=0)


def _hop_along_the_trail(driver: Driver) -> list[Image.Image]:
    travel(driver, "stream", stops=2)
    trip = find_trip(driver.services, "stream", "")
    assert trip
    stop = trip.stops[2]
    trip.note(stop, "won")
    driver.go.to(routes.Trail("stream", "", stop.key))
    frames = [still(driver)]
    for _ in range(_HOP_FRAMES):
        driver.frame(_FILM_STEP)
        frames.append(snapshot(driver))
    return frames


def _in_few_colours(scene: list[Image.Image]) -> list[Image.Image]:
    small = [frame.resize(_FILM_SIZE, Image.Resampling.LANCZOS) for frame in scene]
    colours = small[len(small) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in small]


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    draw_stills()
    draw_film()
    print(FOLDER)
