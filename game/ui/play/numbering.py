"""A new game's seed also tells which of the family's games it is, so that its hats and tune differ from the last."""

from game.ui.play import dealing

_NUMBERS = 1000


def numbered_seed(number: int) -> int:
    return dealing.new_seed() * _NUMBERS + number % _NUMBERS


def number_of(seed: int) -> int:
    return seed % _NUMBERS
