"""The menu's large pictures, which are rendered while the program still starts."""

from game.ui.kit.paint import svg
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.viewport import Viewport

BACKDROP = "title/backdrop"
LOGO = "title/logo"
LOGO_WIDTH = 580
COVER_WIDTH = 392
_COVERS = ("title/doodle", "title/quack")


def render_ahead(artwork: Artwork, viewport: Viewport) -> None:
    bands = svg.bands(artwork.covering(BACKDROP, viewport.pixels), viewport.pixels)
    requests = [band.request for band in bands]
    requests.append(artwork.at_width(LOGO, round(LOGO_WIDTH * viewport.scale)))
    requests += [artwork.at_width(cover, round(COVER_WIDTH * viewport.scale)) for cover in _COVERS]
    artwork.render_ahead(requests)
