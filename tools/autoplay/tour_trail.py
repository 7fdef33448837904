"""The tour's way along the trails."""

from collections.abc import Callable

from game.storage.journey import Outcome
from game.ui.scenes import routes
from game.ui.scenes.trail.scene import TrailScene
from game.ui.scenes.trail.trip import find_trip
from tools.autoplay.driver import Driver


def travel(driver: Driver, pack_id: str, stops: int | None, person_id: str = "") -> None:
    """Opens the map after so many stops, done in all the ways that there are. With None, after them all."""
    trip = find_trip(driver.services, pack_id, person_id)
    assert trip
    after = ""
    for number, stop in enumerate(trip.stops[:stops]):
        second_best: Outcome = "passed" if stop.level.is_puzzle else "played"
        trip.note(stop, second_best if number % 3 == 1 else "won")
        after = stop.key
    driver.go.to(routes.Trail(pack_id, person_id, after))
    driver.settle()


def visit_stop(driver: Driver, number: int) -> None:
    driver.click(f"stop {number}")
    driver.until(lambda: not isinstance(driver.scene, TrailScene))
    driver.until_asked()


def _first_stop(pack_id: str) -> Callable[[Driver], None]:
    def follow(driver: Driver) -> None:
        travel(driver, pack_id, stops=0)
        visit_stop(driver, 1)
        driver.until(lambda: driver.scene.insists)

    return follow


def _surprise(driver: Driver) -> None:
    travel(driver, "climb", stops=None)
    driver.click("goal")
    driver.settle()


SCREENS: dict[str, Callable[[Driver], object]] = {
    "stop-game": _first_stop("stream"),
    "stop-puzzle": _first_stop("climb"),
    "map": lambda driver: travel(driver, "climb", stops=5),
    "map-end": lambda driver: travel(driver, "stream", stops=None),
    "surprise": _surprise,
    "trails": lambda driver: driver.go.to(routes.Trails()),
}
"""In this order, since what has been travelled stays so."""
