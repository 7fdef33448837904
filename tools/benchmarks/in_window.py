"""The parts of the window's benchmark that play games. They print their figures as JSON."""

import json
import sys
import time

import psutil
import pygame

from game.paths import user_folder
from game.rules.setup import Game
from game.ui.app.launch import settle_in
from game.ui.scenes.board import GameScene
from tools.autoplay.driver import Driver

_FRAME = 1 / 60
_GAMES: list[tuple[Game, str]] = [("doodle", "expert"), ("quack", "classic")]


def frames(driver: Driver, games: int) -> dict[str, list[float]]:
    """Whole games of two people, who point and ask for hints, and two hard computers. Times are in milliseconds.

    Only frames in which a clip plays or a computer thinks count as busy. A scene's first frame is kept apart.
    """
    times: dict[str, list[float]] = {}
    for seed in range(games):
        for game, variant in _GAMES:
            driver.drawing = False
            driver.new_game(game, variant, "human,hard,human,hard", seed)
            scene, waited = driver.scene, 0
            times.setdefault("a board's first frame", []).append(_timed(driver))
            while driver.scene is scene:
                busy = scene.busy
                taken = _timed(driver)
                if driver.scene is scene:
                    times.setdefault(f"{game}, {'busy' if busy else 'choosing'}", []).append(taken)
                waited = 0 if scene.busy else waited + 1
                if waited == 8:
                    driver.press(driver.target("hint").rect.center)
                elif waited > 20 and scene.insists:
                    assert isinstance(scene, GameScene)
                    assert scene.controller.pointed_move
                    driver.press(driver.target(driver.aim_at(scene.controller.pointed_move)).rect.center)
    return times


def _timed(driver: Driver) -> float:
    start = time.perf_counter()
    driver.app.frame(pygame.event.get(), _FRAME)
    return 1000 * (time.perf_counter() - start)


def memory(driver: Driver, games: int) -> dict[str, int]:
    process, sizes, peak = psutil.Process(), {}, 0
    for number in range(1, games + 1):
        game, variant = _GAMES[number % 2]
        driver.click(game)
        driver.new_game(game, variant, "hard,hard,easy,easy"[: 9 if number % 4 < 2 else None], number)
        while driver.match.state.winner is None or driver.scene.busy:
            driver.app.frame(pygame.event.get(), 0.7)
            peak = max(peak, process.memory_info().rss)
        driver.click("home")
        driver.wait(0.5)
        if number % (games // 5) == 0:
            sizes[f"after {number} games"] = process.memory_info().rss
    sizes["most in those games"] = peak
    driver.new_game("doodle", "expert")
    for number in range(1, 4 * games + 1):
        driver.resize((1280, 720) if number % 20 == 0 else (1000 + number * 37 % 280, 600 + number * 17 % 120))
        driver.frame(0.1)
        if number % 40 == 0:
            sizes[f"after {number} resizes"] = process.memory_info().rss
    return sizes


def main(part: str, games: str) -> None:
    driver = Driver(user_folder(), (1920, 1080) if part == "frames" else (1280, 720))
    settle_in(driver.app)
    print(json.dumps((frames if part == "frames" else memory)(driver, int(games))))
    driver.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
