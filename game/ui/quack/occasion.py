"""No two evenings at the pond are alike: the frogs dress up, and the weather changes."""

from typing import NamedTuple

from game.levels.themes import WEATHERS
from game.ui.play.numbering import number_of

# Their number shares no factor with that of the weathers, so a mixture comes round again only after many games.
HATS = ("", "party", "pirate", "flower", "wizard", "bobble", "chef", "bunny", "top")


class Occasion(NamedTuple):
    """Names of pictures in the folders of art/pond. An empty hat and clear weather have none."""

    hat: str
    weather: str


def occasion_of(seed: int, weather: str = "") -> Occasion:
    """It comes from the game's seed, so a stored game and its replay look as they did. A theme may fix the weather."""
    number = number_of(seed)
    return Occasion(HATS[number % len(HATS)], weather or WEATHERS[number % len(WEATHERS)])
