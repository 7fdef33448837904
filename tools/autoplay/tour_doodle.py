"""The tour's visits to what Doodle Jump shows around a move: tracks, ghosts, the owl's reasons, a dead end."""

from collections.abc import Callable
from functools import partial

from game import rules
from game.levels.level import Level
from game.match import Player
from game.rules import Move, Ramp, State
from game.rules.doodle.board import DoodleState, drop, row_of
from game.rules.doodle.tiles import usual_tile
from game.rules.events import Events
from game.rules.moves import ROLL
from game.slices import finish
from game.storage.settings import Choices
from game.ui.scenes import routes
from game.ui.scenes.board import GameScene
from tools.autoplay import gestures
from tools.autoplay.driver import Driver
from tools.autoplay.staging import classic, people, stage

CLOSED = Level(
    "closed",
    "",
    Ramp(((0, 6, 0), (2, 5, 3), (4, 2, 6)), symbol_die=("s1", "shift"), tiles=(usual_tile("black_hole"),)),
    shuffle=False,
)
"""In the expert game, the black hole lands on the only pad of the top strip."""
AGAINST_THREE = [Player(""), Player("", "easy"), Player("", "medium"), Player("", "hard")]


def point_at(driver: Driver, key: str) -> None:
    """Moves the mouse onto a target."""
    centre = driver.target(key).rect.center
    driver.frame(0, gestures.mouse(driver.app.scenes.viewport, gestures.MOVE, centre))


def at_the_start_of_a_turn(driver: Driver, level: str = "classic") -> None:
    """When everyone has left the ground."""

    def wanted(state: State, move: Move, events: Events) -> bool:
        return isinstance(state, DoodleState) and state.phase == "opening" and all(state.doodlers)

    entries = driver.services.library.entries("doodle")
    stage(driver, next(entry.level for entry in entries if entry.level.name == level), "expert", AGAINST_THREE, wanted)


def before_moving_a_strip(driver: Driver, verb: str) -> Move:
    """A shift or remove of the strip above the player, with the symbol die."""

    def wanted(state: State, move: Move, events: Events) -> bool:
        assert isinstance(state, DoodleState)
        row = row_of(state.doodlers[state.turn])
        return move.verb == verb and not move.tile and row > 1 and move.row == row + 1

    return stage(driver, classic(driver, "doodle"), "power", people(3), wanted)


def _recap(driver: Driver) -> None:
    at_the_start_of_a_turn(driver)
    driver.click("recap")


def _ghost(driver: Driver, verb: str) -> None:
    point_at(driver, driver.aim_at(before_moving_a_strip(driver, verb)))


def owl_says_stop(driver: Driver) -> None:
    """Where a fall would be long."""

    def wanted(state: State, move: Move, events: Events) -> bool:
        assert isinstance(state, DoodleState)
        place = state.doodlers[state.turn]
        if ROLL not in rules.legal_moves(state) or state.numbered < 2:
            return False
        rows = row_of(place) - row_of(drop(state.strips, state.doodlers, place).end)
        return rows > 2 and finish(driver.services.bots.think("hard", state, 0)).verb == "stop"

    stage(driver, classic(driver, "doodle"), "plain", people(2), wanted)
    driver.click("hint")
    driver.until(lambda: driver.scene.insists)


def _dead_end(driver: Driver) -> None:
    driver.go.to(routes.NewGame(CLOSED, Choices(tuple(people(2)), CLOSED.name, "expert"), seed=1))
    driver.until(lambda: isinstance(driver.scene, GameScene))
    driver.until(lambda: driver.scene.overlay)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "doodle-tracks": at_the_start_of_a_turn,
    "doodle-tower": partial(at_the_start_of_a_turn, level="tower"),
    "doodle-recap": _recap,
    "doodle-shift-ghost": partial(_ghost, verb="shift"),
    "doodle-remove-ghost": partial(_ghost, verb="remove"),
    "doodle-owl-stop": owl_says_stop,
    "doodle-dead-end": _dead_end,
}
