"""Which trail belongs to a game, and whose it is."""

from game.rules.setup import Game
from game.ui.scenes import routes
from game.ui.scenes.services import Services

_BIG_FROM_AGE = 7


def trail_of(services: Services, game: Game, person_id: str | None = None) -> routes.Trail | None:
    """The shipped one that begins with this game."""
    for pack in services.library.packs:
        if pack.shipped and pack.file.trail and pack.file.trail.game == game:
            return routes.Trail(pack.id, person_id)
    return None


def last_traveller(services: Services, pack_id: str, game: Game) -> str:
    (cover,) = (cover for cover in services.covers if cover.game == game)
    return services.progress.last_traveller(pack_id, for_little_ones=cover.youngest_age < _BIG_FROM_AGE)
