"""The scenes at the end of a trail's routes. A pack that has gone meanwhile leads to the menu."""

from game.ui.kit.scene import Scene
from game.ui.scenes import routes
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.trail.scene import TrailScene
from game.ui.scenes.trail.stops import NewStopGameScene, StopPuzzleScene, StoredStopGameScene
from game.ui.scenes.trail.trip import find_stop, find_trip


def map_scene(go: Router, services: Services, route: routes.Trail) -> Scene:
    trip = find_trip(services, route.pack_id, route.person_id)
    return TrailScene(go, services, trip, route) if trip else MenuScene(go, services)


def stop_scene(go: Router, services: Services, route: routes.AtStop) -> Scene:
    found = find_stop(services, route.pack_id, route.person_id, route.stop_key)
    if found is None:
        return map_scene(go, services, routes.Trail(route.pack_id, route.person_id))
    trip, stop = found
    scene = StopPuzzleScene if stop.level.is_puzzle else NewStopGameScene
    return scene(go, services, trip, stop)


def resumed_stop_scene(go: Router, services: Services, route: routes.StoredGame) -> Scene | None:
    """None for a game that belongs to no stop."""
    where = services.progress.where_begun(route.path.name)
    if where is None:
        return None
    person_id, begun = where
    found = find_stop(services, begun.pack, person_id, begun.stop)
    return StoredStopGameScene(go, services, *found, route.record, route.path) if found else None
