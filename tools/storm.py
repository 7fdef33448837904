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
from game.ui.kit.viewport import Point, Viewport
from game.ui.scenes.grown_ups import GrownUpsScene
from game.ui.scenes.shelf import ShelfScene
from tools.autoplay import gestures, tour
from tools.autoplay.driver import Driver
from tools.autoplay.gestures import DOWN, MOVE, UP

_RARE_KEYS = [pygame.K_ESCAPE, pygame.K_F11, pygame.K_F4, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME]
_LETTER_KEYS = [pygame.K_a, pygame.K_q, pygame.K_v, pygame.K_x, pygame.K_3, pygame.K_KP7]
_USUAL_KEYS = [pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN]
_KEYS = _RARE_KEYS + _LETTER_KEYS + _USUAL_KEYS * 3
_MODIFIERS = (0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL)
_TEXTS = ["a", " ", "É", "日", "ع", "🐸", '"', "\\", "{name}", "\x00", "\ud800", ": #", "../"]
_MOUSE_BUTTONS = (1, 1, 1, 2, 3, 4, 5, 6)
_WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED]
_SIZES = [(1024, 600), (800, 600), (480, 400), (500, 760), (1100, 400), (640, 641)]
_BEHIND_THE_GATE = ("grown-ups", "deleting", "packs", "present", "no-packs")
_USERS_FILES = ("*.json", "*.yaml", "*.png")
_LEAVING = ("home", "menu")
_AIMED_SHARE = 0.7
"""Aimed clicks get deeper into a screen than blind ones, which mostly miss."""
_TOY_SHARE = 0.2
_LEAVING_SHARE = 0.1


class _Toddler:
    """Each gesture gives the events of one frame. Presses and releases need not match."""

    def __init__(self, driver: Driver, chance: Random) -> None:
        self._driver = driver
        self._chance = chance
        self._weights = {
            self._click: 100,
            self._drag: 8,
            self._half_a_drag: 20,
            self._first_finger: 8,
            self._further_finger: 14,
            self._wheel: 4,
            self._key: 28,
            self._text: 12,
            self._window_event: 6,
            self._resize: 1,
        }

    def events(self) -> list[Event]:
        (gesture,) = self._chance.choices(list(self._weights), list(self._weights.values()))
        return gesture()

    @property
    def _viewport(self) -> Viewport:
        return self._driver.app.scenes.viewport

    def _point(self) -> Point:
        chance = self._chance
        targets = [target for target in self._driver.scene.all_targets() if target.act]
        if chance.random() > _TOY_SHARE:
            targets = [target for target in targets if target.grab or not target.is_toy]
        if chance.random() > _LEAVING_SHARE:
            targets = [target for target in targets if target.key not in _LEAVING]
        if chance.random() < _AIMED_SHARE:
            return chance.choice(targets).rect.center
        around = self._viewport.rect.inflate(10, 10)
        return (chance.uniform(around.left, around.right), chance.uniform(around.top, around.bottom))

    def _phase(self) -> int:
        return self._chance.choice((DOWN, MOVE, UP))

    def _click(self) -> list[Event]:
        point = self._point()
        click = [gestures.mouse(self._viewport, phase, point) for phase in (DOWN, UP)]
        button = self._chance.choice(_MOUSE_BUTTONS)
        for event in click:
            event.button = button
        return click * self._chance.choice((1, 1, 1, 2))

    def _drag(self) -> list[Event]:
        draggable = [target for target in self._driver.scene.all_targets() if target.grab]
        start = self._chance.choice(draggable).rect.center if draggable else self._point()
        events = gestures.drag(self._viewport, start, self._point(), steps=1)
        return self._chance.choice((events, events[:-1]))

    def _half_a_drag(self) -> list[Event]:
        return [gestures.mouse(self._viewport, self._phase(), self._point())]

    def _first_finger(self) -> list[Event]:
        return gestures.first_finger(self._viewport, self._phase(), self._point())

    def _further_finger(self) -> list[Event]:
        return [gestures.finger(self._viewport, self._phase(), self._point(), number=self._chance.randint(1, 2))]

    def _wheel(self) -> list[Event]:
        return [Event(pygame.MOUSEWHEEL, x=0, y=self._chance.choice((-1, 1)))]

    def _key(self) -> list[Event]:
        """Now and then it stays down."""
        key = {"key": self._chance.choice(_KEYS), "mod": self._chance.choice(_MODIFIERS)}
        stroke = [Event(pygame.KEYDOWN, key), Event(pygame.KEYUP, key)]
        return self._chance.choice((stroke, stroke[:1]))

    def _text(self) -> list[Event]:
        kind = self._chance.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        return [Event(kind, text=self._chance.choice(_TEXTS))]

    def _window_event(self) -> list[Event]:
        return [Event(self._chance.choice(_WINDOW_EVENTS))]

    def _resize(self) -> list[Event]:
        self._driver.window.native.size = self._chance.choice(_SIZES)
        return [Event(pygame.WINDOWMINIMIZED), *pygame.event.get(), Event(pygame.WINDOWRESTORED)]


def storm(home: Path, events: int, seed: int) -> Counter[str]:
    """Raises if anything crashes, sticks, deletes, starts a program or quits. Returns the events sent, by scene."""
    chance = Random(seed)
    sent = Counter[str]()
    sound_records = set[bytes]()
    names = [name for name in tour.SCREENS if name not in _BEHIND_THE_GATE]
    driver = Driver(home)
    try:
        for index, name in enumerate(names, 1):
            # Each screen is found as a new user finds it, whatever the last storm has set.
            driver.drawing = False
            driver.services.preferences.change(**vars(Settings()))
            driver.resize(_SIZES[0])
            tour.visit(driver, name)
            _blow(driver, chance, events * index // len(names), sent, sound_records)
    finally:
        driver.close()
    return sent


def _blow(driver: Driver, chance: Random, until: int, sent: Counter[str], sound_records: set[bytes]) -> None:
    home = driver.services.home
    toddler = _Toddler(driver, chance)
    driver.finish_writing()
    files = [file for pattern in _USERS_FILES for file in home.rglob(pattern)]
    people = [person.id for person in driver.services.people.family.people]
    with mock.patch("game.ui.kit.folders.open_folder", side_effect=AssertionError("another program was started")):
        while sent.total() < until:
            events = toddler.events()
            sent[type(driver.scene).__name__] += len(events)
            driver.drawing = chance.random() < 0.05
            driver.frame(chance.choice((0, 0.02, 0.2, 0.6, 0.6)), *events)
            assert driver.go.running, "the window closed"
            assert not isinstance(driver.scene, GrownUpsScene), "the gate was passed by chance"
            assert not (isinstance(driver.scene, ShelfScene) and driver.scene.deleting), "deleting was reached"
    driver.drawing = False
    driver.settle()  # Raises if the scene is stuck.
    driver.finish_writing()
    assert all(map(driver.services.people.family.find, people)), "a person was deleted"
    assert all(file.exists() for file in files), "a file was deleted"
    for record in home.glob("games/*.json"):
        if (content := record.read_bytes()) not in sound_records:
            load(record)  # Raises for an illegal move.
            sound_records.add(content)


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
