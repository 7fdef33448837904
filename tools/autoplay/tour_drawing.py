"""The tour's way to the easel, through a photo, and into a game with a drawn Doodler."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import Vector2

from game.match import Player
from game.storage.family import Person
from game.storage.settings import Choices
from game.ui.scenes import routes
from game.ui.scenes.drawing.photo import PhotoScene
from tools.autoplay import gestures, photos
from tools.autoplay.driver import Driver


def open_easel(driver: Driver) -> Person:
    people = driver.services.people
    person = people.add() if people.has_room else people.family.people[-1]
    driver.go.to(routes.PersonPage(person.id))
    driver.click("easel")
    return person


def on_paper(driver: Driver, share: Vector2 | tuple[float, float]) -> Vector2:
    paper = driver.target("paper").rect
    return Vector2(share) * paper.w + paper.topleft


def stroke(driver: Driver, shares: Sequence[Vector2 | tuple[float, float]]) -> None:
    """Through points that are given as shares of the paper's side."""
    viewport = driver.scene.viewport
    points = [on_paper(driver, share) for share in shares]
    moves = [gestures.mouse(viewport, gestures.MOVE, point) for point in points[1:]]
    down = gestures.mouse(viewport, gestures.DOWN, points[0])
    driver.frame(0.6, down, *moves, gestures.mouse(viewport, gestures.UP, points[-1]))


def circle(radius: float = 0.25) -> list[Vector2]:
    """Not quite closed."""
    return [Vector2(0.5, 0.45) + Vector2(radius, 0).rotate(turn) for turn in range(0, 346, 15)]


def draw_a_figure(driver: Driver) -> Person:
    person = open_easel(driver)
    stroke(driver, circle())
    driver.click("yellow", "pot")
    stroke(driver, [(0.5, 0.45)])
    driver.click("crayon", "red")
    stroke(driver, [(0.4, 0.54), (0.5, 0.6), (0.6, 0.54)])
    stroke(driver, [(0.3, 0.85), (0.4, 0.85), (0.42, 0.7)])
    stroke(driver, [(0.7, 0.85), (0.6, 0.85), (0.58, 0.7)])
    stroke(driver, [(0.36, 0.22), (0.38, 0.1), (0.47, 0.18), (0.55, 0.08), (0.63, 0.22)])
    driver.wait(0.5)
    return driver.services.people.family.find(person.id) or person


def drop(driver: Driver, path: Path) -> None:
    """And waits until the drawing has been cut out."""
    driver.drop(path)
    while isinstance(driver.scene, PhotoScene) and driver.scene.keeps_awake:
        time.sleep(0.02)
        driver.frame(0.02)


def _gallery(driver: Driver) -> None:
    draw_a_figure(driver)
    driver.click("new sheet", "green")
    stroke(driver, [(0.15, 0.5), (0.3, 0.35), (0.5, 0.5), (0.7, 0.35), (0.85, 0.5)])
    driver.click("gallery")


def _her_page(driver: Driver) -> None:
    draw_a_figure(driver)
    driver.click("done")


def _photo(driver: Driver) -> None:
    path = driver.services.home / "photo.jpg"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(photos.jpeg(photos.photo(photos.KINDS["lamp"])))
    drop(driver, path)
    driver.wait(1)


def play_with_a_drawing(driver: Driver) -> None:
    players = (draw_a_figure(driver).seated(Player("")), Player(""))
    level = driver.services.library.entries("doodle")[0].level
    driver.go.to(routes.NewGame(level, Choices(players, level.name, "power"), first=0, seed=1))
    driver.settle()


SCREENS: dict[str, Callable[[Driver], object]] = {
    "easel-blank": open_easel,
    "easel": draw_a_figure,
    "my-doodlers": _gallery,
    "my-page-with-a-drawing": _her_page,
    "photo": _photo,
    "drawn-doodler": play_with_a_drawing,
}
