"""A fresh ramp for "Surprise me"."""

from random import Random

from game.rules import Ramp
from game.rules.doodle.board import GAP

_WIDTHS = (5, 8)
_HEIGHTS = (5, 9)
_NUMBER_RANGES = ((2, 7), (2, 9), (3, 10), (4, 11))
_FEWEST_PADS = 3
"""With fewer, the black hole could close a strip."""


def surprise_ramp(seed: int) -> Ramp:
    """A ramp with the usual dice and tiles. It is built around a trail to the top, so it can be won."""
    random = Random(f"surprise {seed}")
    width = random.randint(*_WIDTHS)
    height = random.randint(*_HEIGHTS)
    lowest, highest = random.choice(_NUMBER_RANGES)
    trail = random.randrange(width)
    strips = []
    for _ in range(height):
        trail = random.choice([column for column in (trail - 1, trail, trail + 1) if 0 <= column < width])
        others = [column for column in range(width) if column != trail]
        pads = [trail, *random.sample(others, random.randint(_FEWEST_PADS, width * 2 // 3) - 1)]
        numbers = dict(zip(pads, random.sample(range(lowest, highest + 1), len(pads)), strict=True))
        strips.append(tuple(numbers.get(column, GAP) for column in range(width)))
    return Ramp(tuple(strips))
