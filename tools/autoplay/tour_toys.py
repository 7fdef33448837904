"""The tour's screens of toys in the middle of their stories."""

from collections.abc import Callable
from dataclasses import replace

from game.paths import ASSETS
from game.rules.setup import VARIANTS, Game
from game.storage.settings import Choices
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from tools.autoplay.driver import Driver
from tools.autoplay.staging import classic, people


def touch_every_toy(driver: Driver) -> None:
    assert isinstance(driver.scene, BaseScene)
    for toy in driver.scene.toys.targets():
        driver.press(toy.rect.center)
    driver.wait(0.9)


def _playing(game: Game, theme: str, number: int) -> Callable[[Driver], None]:
    def lead_there(driver: Driver) -> None:
        level = replace(classic(driver, game), theme=theme, folder=ASSETS / "art")
        driver.go.to(routes.NewGame(level, Choices(tuple(people(2)), level.name, VARIANTS[game][0]), 0, seed=number))
        driver.frame(0)
        driver.settle()
        touch_every_toy(driver)

    return lead_there


SCREENS: dict[str, Callable[[Driver], object]] = {
    "toys-garden": _playing("doodle", "garden", number=1),
    "toys-night": _playing("quack", "night", number=0),
    "toys-picture": _playing("quack", "themes/doodle/garden/backdrop.svg", number=0),
}
