"""The parts of the window's benchmark that play. Each runs in a process of its own, and prints its figures as JSON."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psutil

from game.paths import user_folder
from game.rules.setup import Game
from game.ui.app.launch import settle_in
from game.ui.scenes import routes
from game.ui.scenes.board import GameScene
from tools.autoplay import tour
from tools.autoplay.live_driver import FRAME, LiveDriver

_GAMES: list[tuple[Game, str]] = [("doodle", "expert"), ("quack", "classic")]
_FRAMES_BEFORE_ASKING = 8
_FRAMES_BEFORE_MOVING = 20
_DRAG_STEPS = 30

Figures = dict[str, list[float]]


@contextmanager
def _timing(driver: LiveDriver, figures: Figures, name: str) -> Iterator[None]:
    before = len(driver.frame_seconds)
    yield
    figures.setdefault(name, []).extend(driver.frame_seconds[before:])


def frames(driver: LiveDriver, games: int) -> Figures:
    """The seconds of every frame but the first, by what was going on."""
    figures: Figures = {}
    for seed in range(games):
        for game, variant in _GAMES:
            with _timing(driver, figures, f"whole games of {game}"):
                driver.new_game(game, variant, "human,hard,human,hard", seed)
                _play_by_hints(driver)
    return figures


def _play_by_hints(driver: LiveDriver) -> None:
    scene = driver.scene
    assert isinstance(scene, GameScene)
    waited = 0
    while driver.scene is scene:
        driver.frame(FRAME)
        waited = 0 if scene.busy else waited + 1
        if scene.view.waits_for_a_person:
            if waited > _FRAMES_BEFORE_MOVING:
                driver.press(next(target for target in scene.targets() if target.suggested).rect.center)
        elif waited == _FRAMES_BEFORE_ASKING:
            driver.press(driver.target("hint").rect.center)
        elif waited > _FRAMES_BEFORE_MOVING and scene.controller.pointed_move:
            driver.press(driver.target(driver.aim_at(scene.controller.pointed_move)).rect.center)


def changes(driver: LiveDriver, games: int) -> Figures:
    """The same, through every screen of the tour, a click on all that turns a page, and dragged resizes."""
    figures: Figures = {}
    driver.longest_step = 6 * FRAME
    for name in tour.SCREENS:
        with _timing(driver, figures, name):
            tour.visit(driver, name)
            driver.wait(0.5)
    for game, variant in _GAMES:
        with _timing(driver, figures, f"pages of {game}"):
            driver.go.to(routes.SetUp(game))
            driver.click("more levels", "boards", "level 4")
            driver.click("book", "later", "later", "close", "edit", "surprise", "tab looks")
            driver.click(*(target.key for target in driver.scene.targets() if target.key.startswith("theme")))
            driver.until(lambda: not driver.painter.busy)
        with _timing(driver, figures, f"resizing {game}"):
            driver.new_game(game, variant, "hard,hard")
            _drag_the_corner(driver)
    return figures


def _drag_the_corner(driver: LiveDriver) -> None:
    """In by a third, and out again."""
    width, height = driver.window.native.size
    shares = [1 - step / _DRAG_STEPS / 3 for step in range(_DRAG_STEPS + 1)]
    for way in (shares, shares[::-1]):
        for share in way:
            driver.window.native.size = (round(width * share), round(height * share))
            driver.step(FRAME)
        driver.resize(driver.window.native.size)
        driver.wait(0.5)


def play_to_board(driver: LiveDriver, games: int) -> Figures:
    """Seconds from the click on Play until the board is there and the fade is over."""
    figures: Figures = {}
    driver.services.preferences.change(seen=("lesson doodle", "lesson quack"))
    for game, _ in _GAMES * games:
        driver.go.to(routes.Menu())
        driver.click(game)
        _in_real_time(driver, lambda seconds: seconds > 2)
        start = time.perf_counter()
        driver.press(driver.target("play").rect.center)
        _in_real_time(driver, lambda seconds: driver.app.scenes.dissolve.over)
        figures.setdefault(game, []).append(time.perf_counter() - start)
    return figures


def _in_real_time(driver: LiveDriver, done: Callable[[float], bool]) -> None:
    start = time.perf_counter()
    last = start
    while not done(time.perf_counter() - start):
        time.sleep(max(0, last + FRAME - time.perf_counter()))
        now = time.perf_counter()
        driver.step(now - last)
        last = now


def memory(driver: LiveDriver, games: int) -> Figures:
    """Resident bytes."""
    process = psutil.Process()
    figures: Figures = {}
    driver.longest_step = 0.7
    for number in range(1, games + 1):
        game, variant = _GAMES[number % 2]
        driver.click(game)
        driver.until(lambda: not driver.painter.busy, FRAME)
        driver.new_game(game, variant, "hard,hard" if number % 4 < 2 else "hard,hard,easy,easy", number)
        driver.until(lambda: not isinstance(driver.scene, GameScene), 0.7)
        driver.click("home")
        driver.wait(0.5)
        if number % max(1, games // 3) == 0:
            figures[f"after {number} games"] = [process.memory_info().rss]
    figures["most in those games"] = [_most_bytes()]
    width, height = driver.window.native.size
    for game, variant in _GAMES:
        driver.new_game(game, variant)
        for number in range(games // len(_GAMES)):
            driver.resize((width - 1 - number * 37 % 280, height - number * 17 % 120))
        driver.resize((width, height))
        driver.click("home")
        driver.wait(0.5)
    figures[f"after {games} resizes"] = [process.memory_info().rss]
    figures["most of all"] = [_most_bytes()]
    return figures


def _most_bytes() -> int:
    """The system's own high-water mark, which misses no moment between two frames."""
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    import resource

    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return most if sys.platform == "darwin" else most * 1024


_PARTS = {part.__name__: part for part in (frames, changes, play_to_board, memory)}


def main(part: str, games: str, width: str, height: str) -> None:
    driver = LiveDriver(user_folder(), (int(width), int(height)))
    settle_in(driver.app)
    print(json.dumps(_PARTS[part](driver, int(games))))
    driver.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
