"""Leads the program to every screen and to the main clips, from fixed seeds. Tests and screenshots share it."""

import errno
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from pygame import Event

from game import rules
from game.levels.level import Level
from game.match import Player
from game.rules import Move, Pond, Ramp, State
from game.rules.doodle.board import DoodleState
from game.rules.doodle.events import Swallowed
from game.rules.events import Events, Won
from game.rules.moves import STOP
from game.rules.quack.board import COLOURS, WATER, QuackState
from game.ui.scenes import routes
from game.ui.scenes.gate import GateScene
from tools.autoplay import (
    tour_album,
    tour_doodle,
    tour_drawing,
    tour_editor,
    tour_family,
    tour_packs,
    tour_quack,
    tour_toys,
    tour_trail,
)
from tools.autoplay.driver import Driver
from tools.autoplay.staging import classic as classic
from tools.autoplay.staging import has as has
from tools.autoplay.staging import people as people
from tools.autoplay.staging import stage as stage

TALLEST = Level(
    "tallest", "", Ramp(tuple(tuple((row * 7 + cell * 3) % 11 for cell in range(10)) for row in range(12)), dice=8)
)
SMALLEST = Level("smallest", "", Ramp(((6, 0), (4, 5), (0, 3)), dice=2), theme="garden")
CROWDED = Level("crowded", "", Pond(tuple((colour, 3) for colour in COLOURS), (*COLOURS, WATER)), theme="night")
LONELY = Level("lonely", "", Pond((("pink", 1),), ("pink", WATER)), theme="morning")


def pass_the_gate(driver: Driver) -> None:
    assert isinstance(driver.scene, GateScene)
    driver.click(*(f"digit {digit}" for digit in driver.scene.code))


def screens(driver: Driver) -> Iterator[str]:
    """Yields each screen's name while it is showing."""
    for name in SCREENS:
        visit(driver, name)
        yield name


def visit(driver: Driver, name: str) -> None:
    driver.go.to(routes.Menu())
    driver.services.notices.current = None
    SCREENS[name](driver)


def _clicks(*keys: str) -> Callable[[Driver], None]:
    def follow(driver: Driver) -> None:
        driver.wait(0.2)
        driver.click(*keys)
        driver.settle()
        driver.wait(1)

    return follow


def _trail_offer(driver: Driver) -> None:
    driver.services.preferences.change(
        seen=tuple(seen for seen in driver.services.settings.seen if seen != "lesson quack")
    )
    driver.click("quack", "play")


def _pond(level: Level | None, variant: str, players: list[Player], taken: int) -> Callable[[Driver], object]:
    def wanted(state: State, move: Move, events: Events) -> bool:
        return isinstance(state, QuackState) and len(state.taken) >= taken and STOP in rules.legal_moves(state)

    return lambda driver: stage(driver, level or classic(driver, "quack"), variant, players, wanted)


def _ramp(variant: str, players: list[Player], phase: str, tiles: int = 0) -> Callable[[Driver], object]:
    def wanted(state: State, move: Move, events: Events) -> bool:
        assert isinstance(state, DoodleState)
        place = state.doodlers[state.turn] or (0, 0)
        pads = {move.cell for move in rules.legal_moves(state) if move.verb == "jump"}
        busy = sum(map(len, state.hands)) >= tiles and (phase != "table" or len(pads) > 1)
        return state.phase == phase and place[0] > 2 and busy and not state.bounce

    return lambda driver: stage(driver, classic(driver, "doodle"), variant, players, wanted)


def _before(verb: str, level: Level, variant: str, players: int) -> Callable[[Driver], object]:
    return lambda driver: stage(driver, level, variant, people(players), lambda state, move, events: move.verb == verb)


def _hinted(screen: Callable[[Driver], object]) -> Callable[[Driver], None]:
    def ask(driver: Driver) -> None:
        screen(driver)
        driver.click("hint")
        driver.until(lambda: driver.scene.insists)

    return ask


def _rocket(driver: Driver) -> None:
    def wanted(state: State, move: Move, events: Events) -> bool:
        flights = [move for move in rules.legal_moves(state) if move.tile == "rocket" and move.cell[0] > 3]
        return len(flights) > 1 and STOP in rules.legal_moves(state)

    stage(driver, classic(driver, "doodle"), "power", people(3), wanted)


def _trap(driver: Driver) -> None:
    def wanted(state: State, move: Move, events: Events) -> bool:
        return bool(move.dice) and has(Swallowed)(state, move, events)

    stage(driver, classic(driver, "doodle"), "expert", people(4), wanted)


def _adding(driver: Driver) -> None:
    _ramp("plain", [Player("", adds=True)] * 2, "table")(driver)
    driver.click(*[target.key for target in driver.scene.targets() if target.key.startswith("die")][:2])
    right = {target.rect.center for target in driver.scene.targets() if target.move}
    tried = (target for target in driver.scene.targets() if target.key.startswith("dark") and target.act)
    driver.click(next(target.key for target in tried if target.rect.center not in right))


def _win(driver: Driver, game: str = "doodle", variant: str = "power", players: int = 3) -> None:
    driver.play(stage(driver, classic(driver, game), variant, people(players), has(Won)))
    driver.settle()


def _replay(driver: Driver) -> None:
    _win(driver)
    driver.click("watch")
    driver.wait(20, step=0.5)
    driver.click("play or pause")
    driver.settle()


def _grown_ups(driver: Driver) -> None:
    driver.click("grown-ups")
    pass_the_gate(driver)


def _deleting(driver: Driver) -> None:
    _grown_ups(driver)
    _clicks("delete games")(driver)
    driver.click("game 0")


def _level_mistake(driver: Driver) -> None:
    file = driver.services.library.folder / "mine.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("format: 1\ndoodle:\n  mine:\n    strips: [1 2, 3 4, 5 6]\n    tiles: {sheild: {count: 2}}\n")
    driver.click("problems")
    driver.services.notices.current = None


def _wrong_files(driver: Driver) -> None:
    driver.frame(0, *(Event(pygame.DROPFILE, file=f"holiday {number}.jpg") for number in range(1, 6)))
    driver.wait(0.5)


def _unsaved(driver: Driver) -> None:
    """The disk is full until the menu below is left, and leaving anyway only goes back to it."""
    menu = driver.scene

    def write() -> None:
        if menu in driver.app.scenes.stack:
            raise OSError(errno.ENOSPC, "No space left on device")

    driver.services.saver.write("the tour", write)
    driver.frame(0)
    driver.go.to(routes.Unsaved(close=driver.go.back))


SCREENS: dict[str, Callable[[Driver], object]] = {
    "menu": _clicks(),
    **tour_family.SCREENS,
    **tour_drawing.SCREENS,
    "book-doodle": _clicks("doodle", "book"),
    "book-quack": _clicks("quack", "book"),
    "editor-doodle": _clicks("doodle", "edit"),
    "editor-quack": _clicks("quack", "edit"),
    "trail-offer": _trail_offer,
    **tour_trail.SCREENS,
    "quack": _pond(None, "classic", people(2), taken=3),
    "quack-hint": _hinted(_pond(None, "classic", [*people(2), Player("", "easy"), Player("", "hard")], taken=3)),
    "quack-crowded": _pond(CROWDED, "younger", people(3), taken=3),
    "quack-one-lily": _pond(LONELY, "classic", people(2), taken=1),
    "doodle": _ramp("expert", [*people(3), Player("", "medium")], "table", tiles=4),
    "doodle-hint": _hinted(_ramp("plain", people(2), "choosing")),
    "doodle-rocket": _rocket,
    "doodle-trap": _trap,
    "doodle-adding": _adding,
    "doodle-tallest": _before("shift", TALLEST, "expert", 4),
    "doodle-smallest": _before("fall", SMALLEST, "power", 3),
    **tour_doodle.SCREENS,
    **tour_editor.SCREENS,
    **tour_quack.SCREENS,
    **tour_toys.SCREENS,
    "win-quack": lambda driver: _win(driver, "quack", "classic", 4),
    "win": _win,
    "replay": _replay,
    **tour_album.SCREENS,
    "menu-with-games": _clicks(),
    "shelf": _clicks("shelf"),
    "gate": _clicks("grown-ups"),
    "grown-ups": _grown_ups,
    "deleting": _deleting,
    **tour_packs.SCREENS,
    "crash": lambda driver: driver.go.to(routes.Crash(Path("hop-and-quack", "crash.log"))),
    "level-mistake": _level_mistake,
    "wrong-files": _wrong_files,
    "unsaved": _unsaved,
}
"""The shelf needs the games that the screens before it leave behind."""
