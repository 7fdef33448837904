"""The tour's screens of Quack: the long jump, frogs that are placed by hand, a shaped pond, and the concert."""

from collections.abc import Callable

from game.levels.level import Level
from game.rules import Pond
from game.rules.events import Won
from game.rules.quack.events import Placed, TookBack
from tools.autoplay.driver import Driver
from tools.autoplay.staging import Wanted, classic, has, people, stage

DIAMOND = Level(
    "diamond",
    "",
    Pond((("yellow", 3), ("purple", 3), ("white", 2)), ("yellow", "purple", "white", "blue")),
    theme="morning",
    spots=(
        ("yellow", ((50, 0), (32, 25), (68, 25))),
        ("purple", ((50, 100), (32, 75), (68, 75))),
        ("white", ((14, 50), (86, 50))),
    ),
)


def roll(
    driver: Driver, wanted: Wanted, players: int = 2, level: Level | None = None, variant: str = "classic"
) -> None:
    """Leads to where a person has rolled as wanted, and is asked to move the frogs."""
    driver.play(stage(driver, level or classic(driver, "quack"), variant, people(players), wanted))
    driver.until_asked()
    driver.wait(0.6)


def _long_jump(driver: Driver) -> None:
    driver.new_game("quack", "classic", "human,human,human", seed=2)
    driver.wait(3.9)


def _wrong_lily(driver: Driver) -> None:
    roll(driver, has(Placed, colour="red"))
    driver.click("hole")
    driver.wait(0.5)


def _concert(driver: Driver) -> None:
    driver.play(stage(driver, classic(driver, "quack"), "younger", people(2), has(Won)))
    driver.settle()
    driver.wait(6, step=0.25)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "quack-long-jump": _long_jump,
    "quack-wrong-lily": _wrong_lily,
    "quack-fetching": lambda driver: roll(driver, has(TookBack), players=4, level=DIAMOND),
    "quack-concert": _concert,
}
