"""The tour's visits to the editor's tabs, to a puzzle, and to the rule book's pages about designed levels."""

from collections.abc import Callable

from game.levels.level import Level
from game.match import Player
from game.rules import Move, Ramp
from game.rules.doodle.design import DesignedStrip, Placement, Puzzle
from game.rules.setup import Game
from game.storage.settings import Choices
from game.ui.scenes import routes
from game.ui.scenes.editor.scene import EditorScene
from tools.autoplay.driver import Driver

_STRIPS = (
    DesignedStrip((0, 7, 0)),
    DesignedStrip((5, 3, 9), offset=1, placed=(Placement(1, "monster"), Placement(2, "rocket"))),
    DesignedStrip((2, 4, 3), placed=(Placement(0, "spring"),)),
    DesignedStrip((6, 2, 3)),
)
DESIGNED = Level("designed", "", Ramp((), pushing=False, hidden_backs=True).with_strips(_STRIPS), shuffle=False)
PUZZLE = Level("puzzle", "", Ramp((), puzzle=Puzzle((1, 2, 6), start=(1, 2), holds=("shoes",))).with_strips(_STRIPS))
"""The spring leads to the 5, and 1 + 6 to the top."""
DEAD_END = Move("jump", (1, 1), dice=(6,))


def open_puzzle(driver: Driver, level: Level = PUZZLE) -> None:
    driver.go.to(routes.NewGame(level, Choices((Player(""),), level.name, level.usual_variant)))
    driver.settle()


def _dead_end(driver: Driver) -> None:
    open_puzzle(driver)
    driver.play(DEAD_END)
    driver.settle()
    driver.wait(0.3)


def _hint(driver: Driver) -> None:
    open_puzzle(driver)
    driver.click("hint")
    driver.until(lambda: driver.scene.insists)


def _editor(game: Game, *keys: str) -> Callable[[Driver], None]:
    def follow(driver: Driver) -> None:
        driver.go.to(routes.Editor(driver.services.library.entries(game)[0]))
        driver.frame(0)
        driver.click(*keys)
        editor = driver.scene
        assert isinstance(editor, EditorScene)
        driver.until(lambda: editor.forecast.picture != "props/owl")
        driver.finish_writing()

    return follow


def _book(level: Level, *keys: str) -> Callable[[Driver], None]:
    def follow(driver: Driver) -> None:
        driver.go.to(routes.Book(level, level.usual_variant))
        driver.frame(0)
        driver.click(*keys)

    return follow


SCREENS: dict[str, Callable[[Driver], object]] = {
    "puzzle": _hint,
    "puzzle-dead-end": _dead_end,
    "book-puzzle": _book(PUZZLE),
    "book-designed": _book(DESIGNED, "chapter level", "later"),
    "editor-tiles": _editor("doodle", "tab tiles"),
    "editor-strips": _editor("doodle", "tab size"),
    "editor-rules": _editor("doodle", "tab rules"),
    "editor-puzzle": _editor("doodle", "tab files", "new puzzle", "tab dice"),
    "editor-looks": _editor("quack", "tab looks"),
    "editor-frogs": _editor("quack", "tab rules"),
    "editor-files": _editor("quack", "tab files"),
    "editor-bin": _editor("quack", "tab files", "copy", "tab files", "delete"),
}
