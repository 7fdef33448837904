"""Doodle Jump in the menu."""

from game.ui.kit.text.words import spoken
from game.ui.play.characters import Cover, family

DOODLE_COVER = Cover("doodle", spoken("Doodle Jump"), 8, family("doodlers", "pip", "momo", "ziggy", "bo"))
