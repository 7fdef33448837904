"""Which trail belongs to a game."""

from game.rules.setup import Game
from game.ui.scenes import routes
from game.ui.scenes.services import Services


def trail_of(services: Services, game: Game, person_id: str | None = None) -> routes.Trail | None:
    """The shipped one that begins with this game."""
    for pack in services.library.packs:
        if pack.shipped and pack.file.trail and pack.file.trail.game == game:
            return routes.Trail(pack.id, person_id)
    return None
