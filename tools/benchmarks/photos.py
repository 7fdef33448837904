"""Whether a photo of 12 million pixels holds up a frame. The same is done on a theme of ours, as the baseline."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter, thread_time
from unittest.mock import patch

import pygame
from PIL import Image

from game.rules.setup import Game
from game.ui.scenes import routes
from tools.autoplay.live_driver import FRAME, LiveDriver

_PHOTO = (4000, 3000)
_WINDOW = (1920, 1080)
_LEVELS = 8
_ORIENTATION, _ON_ITS_SIDE = 0x0112, 6
_BOARDS: dict[Game, str] = {"doodle": "strips: [5 . 9, . 8 3, 7 4 .]", "quack": "lilies: {red: 2, green: 3}"}
_BARE_FRAMES = 200
_SETTLING_SECONDS = 1.2


def run(quick: bool) -> None:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as folder:
        photo = Path(folder) / "photo.jpg"
        exif = Image.Exif()
        exif[_ORIENTATION] = _ON_ITS_SIDE
        Image.effect_noise(_PHOTO, 20).convert("RGB").save(photo, exif=exif)
        ours = _longest_frames(Path(folder) / "ours", None)
        theirs = _longest_frames(Path(folder) / "theirs", photo)
    print(f"The longest frame at {_WINDOW[0]}x{_WINDOW[1]} in ms, by the clock (and in processor time)")
    print("Target: with a photo as with a theme of ours, and within 35 bare frames")
    for name, figure in theirs.items():
        print(f"  {name:28} photo {figure}   ours {ours.get(name, '')}")


def _longest_frames(home: Path, photo: Path | None) -> dict[str, str]:
    _store_levels(home / "levels", photo)
    driver = LiveDriver(home, _WINDOW)
    driver.until(lambda: driver.services.library.ready, FRAME)
    figures = {"a bare frame": f"{_bare_frame(driver) * 1000:5.1f}"}
    for game in _BOARDS:
        for name, step in _steps(driver, game, photo).items():
            figures[f"{game}: {name}"] = _longest_during(driver, step)
    driver.close()
    return figures


def _store_levels(folder: Path, photo: Path | None) -> None:
    folder.mkdir(parents=True)
    for number in range(_LEVELS):
        theme = f"{number}.jpg" if photo else '""'
        if photo:
            shutil.copy(photo, folder / theme)
        texts = (f"{game}:\n  mine{number}:\n    {board}\n    theme: {theme}\n" for game, board in _BOARDS.items())
        (folder / f"{number}.yaml").write_text("".join(texts), encoding="utf-8")


def _steps(driver: LiveDriver, game: Game, photo: Path | None) -> dict[str, Callable[[], object]]:
    entry = driver.services.library.entries(game)[-1]

    def choose() -> None:
        driver.go.to(routes.SetUp(game, entry.level))
        driver.click("boards")

    steps: dict[str, Callable[[], object]] = {
        "thumbnails": choose,
        "a new game": lambda: driver.new_game(game, entry.level.usual_variant, level=entry.level.name),
        "the rule book": lambda: driver.click("book", "later", "close"),
    }
    if photo:
        steps["touching the snapshot"] = lambda: driver.click("toy snapshot")
        steps["the photo is edited"] = (driver.services.library.folder / entry.level.theme).touch
    steps["the editor"] = lambda: driver.go.to(routes.Editor(entry))
    steps["its looks"] = lambda: driver.click("tab looks")
    if photo:
        steps["a drop on it"] = lambda: driver.frame(0, pygame.Event(pygame.DROPFILE, file=str(photo)))
    return steps


def _longest_during(driver: LiveDriver, step: Callable[[], object]) -> str:
    """Processor time tells a slow frame from a busy computer."""
    worked = []
    frame = driver.app.frame

    def timed(events: list[pygame.Event], seconds: float) -> None:
        start = thread_time()
        frame(events, seconds)
        worked.append(thread_time() - start)

    driver.frame_seconds.clear()
    with patch.object(driver.app, "frame", timed):
        step()
        end = perf_counter() + _SETTLING_SECONDS
        while perf_counter() < end or driver.painter.busy:
            driver.frame(FRAME)
    return f"{max(driver.frame_seconds) * 1000:5.1f} ({max(worked) * 1000:5.1f})"


def _bare_frame(driver: LiveDriver) -> float:
    sheet = driver.window.surface.copy()
    start = perf_counter()
    for _ in range(_BARE_FRAMES):
        driver.window.surface.blit(sheet)
        driver.window.native.flip()
    return (perf_counter() - start) / _BARE_FRAMES
