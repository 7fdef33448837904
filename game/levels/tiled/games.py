"""Each game's way of drawing a level as a map."""

from game.levels.tiled.layout import Layout
from game.levels.tiled.pond_layout import PondLayout
from game.levels.tiled.ramp_layout import RampLayout
from game.rules.setup import Game

LAYOUTS: dict[Game, Layout] = {"doodle": RampLayout(), "quack": PondLayout()}
