"""A fresh puzzle for "Surprise me"."""

from game.levels.level import Level
from game.puzzles.inventor import invent
from game.slices import Thinking

_THEMES = {1: "playroom", 2: "garden", 3: "space"}


def surprise_puzzle(seed: int, degree: int) -> Thinking[Level]:
    """It has exactly one way to the top. `degree` is 1 to 3."""
    ramp = yield from invent(seed, degree)
    return Level("surprise", "Surprise me", ramp, shuffle=False, theme=_THEMES[degree])
