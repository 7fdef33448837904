"""Sends random events through every screen, as a toddler would, and checks that nothing comes to harm."""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from unittest import mock

if __name__ == "__main__":
    import _prepare

import pygame
from pygame import Event

from game.storage.record import load
from game.storage.settings import Settings
from game.ui.scenes.grown_ups import GrownUpsScene
from game.ui.scenes.shelf import ShelfScene
from tools.autoplay import tour
from tools.autoplay.driver import Driver

_KEYS = [pygame.K_ESCAPE, pygame.K_F11, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_q, pygame.K_F4]
_KEYS += [pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN] * 3
_TEXTS = ["a", " ", "É", "日", "ع", "🐸", '"', "\\", "{name}", "\x00", "\ud800", ": #", "../"]
_WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED]
_SIZES = [(1024, 600), (800, 600), (480, 400), (500, 760), (1100, 400), (640, 641)]
_BEHIND_THE_GATE = ("grown-ups", "deleting")
_LEAVING = ("home", "menu")


def random_events(driver: Driver, chance: Random) -> list[Event]:
    screen, kind = driver.app.scenes.viewport, chance.random()
    point = (chance.randrange(-5, screen.pixels[0] + 5), chance.randrange(-5, screen.pixels[1] + 5))
    if chance.random() < 0.7:
        # Aimed clicks get deeper into a screen than blind ones, which mostly miss.
        targets = [t for t in driver.scene.all_targets() if t.act and (t.key not in _LEAVING or chance.random() < 0.1)]
        x, y = chance.choice(targets).rect.center
        point = (round(x * screen.scale), round(y * screen.scale))
    if kind < 0.6:
        button = chance.choice((1, 1, 1, 2, 3, 4, 5, 6))
        click = [Event(which, pos=point, button=button) for which in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
        return click * chance.choice((1, 1, 1, 2))
    if kind < 0.7:
        return [Event(pygame.MOUSEMOTION, pos=point, touch=chance.random() < 0.3)]
    if kind < 0.74:
        return [Event(pygame.MOUSEWHEEL, x=0, y=chance.choice((-1, 1)))]
    if kind < 0.88:
        return [Event(pygame.KEYDOWN, key=chance.choice(_KEYS), mod=chance.choice((0, pygame.KMOD_SHIFT)))]
    if kind < 0.95:
        return [Event(pygame.TEXTINPUT, text=chance.choice(_TEXTS))]
    if kind < 0.995:
        return [Event(chance.choice(_WINDOW_EVENTS))]
    driver.window.native.size = chance.choice(_SIZES)
    return [Event(pygame.WINDOWMINIMIZED), *pygame.event.get(), Event(pygame.WINDOWRESTORED)]


def storm(home: Path, events: int, seed: int) -> Counter[str]:
    """Raises if anything crashes, sticks, deletes, starts a program or quits. Returns the events sent, by scene."""
    chance, sent = Random(seed), Counter[str]()
    names = [name for name in tour.SCREENS if name not in _BEHIND_THE_GATE]
    driver = Driver(home)
    try:
        for index, name in enumerate(names, 1):
            # Each screen is found as a new user finds it, whatever the last storm has set.
            driver.drawing = False
            driver.services.preferences.change(**vars(Settings()))
            driver.resize(_SIZES[0])
            tour.visit(driver, name)
            _blow(driver, chance, events * index // len(names), sent)
    finally:
        driver.close()
    return sent


def _blow(driver: Driver, chance: Random, until: int, sent: Counter[str]) -> None:
    home = driver.services.home
    driver.finish_writing()
    files = set(home.rglob("*.json")) | set(home.rglob("*.yaml"))
    with mock.patch("game.ui.kit.folders.open_folder", side_effect=AssertionError("another program was started")):
        while sent.total() < until:
            events = random_events(driver, chance)
            sent[type(driver.scene).__name__] += len(events)
            driver.drawing = chance.random() < 0.05
            driver.frame(chance.choice((0, 0.02, 0.2, 0.6, 0.6)), *events)
            assert driver.go.running, "the window closed"
            assert not isinstance(driver.scene, GrownUpsScene), "the gate was passed by chance"
            assert not (isinstance(driver.scene, ShelfScene) and driver.scene.deleting), "deleting was reached"
    driver.drawing = False
    driver.settle()  # Raises if the scene is stuck.
    driver.finish_writing()
    assert all(file.exists() for file in files), "a file was deleted"
    for record in home.glob("games/*.json"):
        load(record)  # Raises for an illegal move.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        sent = storm(Path(home), args.events, args.seed)
    print(f"{sent.total()} events did no harm:", ", ".join(f"{scene} {count}" for scene, count in sent.most_common()))


if __name__ == "__main__":
    main()
