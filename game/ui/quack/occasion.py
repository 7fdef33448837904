"""No two evenings at the pond are alike: the frogs dress up, and the weather changes."""

from typing import NamedTuple

from game.ui.play.numbering import number_of

# The lengths of these share no factor, so that a mixture comes round again only after hundreds of games.
HATS = ("", "party", "pirate", "flower", "wizard", "bobble", "chef", "bunny", "top")
WEATHERS = ("", "petals", "bubbles", "rain", "leaves")


class Occasion(NamedTuple):
    """Names of pictures in the folders of art/pond. An empty one stands for none."""

    hat: str
    weather: str


def occasion_of(seed: int) -> Occasion:
    """It comes from the game's seed, so a stored game and its replay look as they did."""
    number = number_of(seed)
    return Occasion(HATS[number % len(HATS)], WEATHERS[number % len(WEATHERS)])
