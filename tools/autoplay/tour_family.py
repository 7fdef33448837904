"""The tour's way through the set-up, its sheets and a person's page."""

from collections.abc import Callable

from game.storage.family import AGES
from tools.autoplay.driver import Driver

_BY_HAND = ("more dice pip", "more dice pip", "more shields pip", "more dice momo")
"""This breaks off the weighing, which would add a second to every tour."""


def _have_a_family(driver: Driver) -> None:
    people = driver.services.people
    for age in AGES[len(people.family.people) :]:
        people.add(age=age)


def _clicks(game: str, *keys: str) -> Callable[[Driver], None]:
    def follow(driver: Driver) -> None:
        _have_a_family(driver)
        driver.wait(0.2)
        driver.click(game, *keys)
        driver.wait(1)

    return follow


def _puzzle(driver: Driver) -> None:
    _clicks("doodle", "boards", "puzzles")(driver)
    driver.click(driver.scene.targets()[0].key)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "set-up-doodle": _clicks("doodle", "seat ziggy", "person 1", "seat bo", "hard bo"),
    "set-up-quack": _clicks("quack"),
    "set-up-puzzle": _puzzle,
    "seat": _clicks("quack", "seat otto", "person 0", "seat otto"),
    "person": _clicks("quack", "seat otto", "person 0", "seat otto", "my page"),
    "boards": _clicks("doodle", "boards"),
    "options-doodle": _clicks("doodle", "seat bo", "easy bo", "options"),
    "options-quack": _clicks("quack", "options"),
    "strips": _clicks("doodle", "options", "stack", "strip 2"),
    "scales-doodle": _clicks("doodle", "seat ziggy", "person 1", "seat bo", "hard bo", "scales", *_BY_HAND),
    "scales-quack": _clicks("quack", "seat lulu", "human lulu", "scales", "grown-up lulu", "fewer frogs hugo"),
}
