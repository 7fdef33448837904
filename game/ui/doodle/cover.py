"""Doodle Jump in the menu."""

from game.players import CHARACTERS
from game.ui.kit.text.words import spoken
from game.ui.play.characters import Cover, family

DOODLE_COVER = Cover("doodle", spoken("Doodle Jump"), 8, family("doodlers", *CHARACTERS["doodle"]))
