"""Quack in the menu."""

from game.players import CHARACTERS
from game.ui.kit.text.words import spoken
from game.ui.play.characters import Cover, family

QUACK_COVER = Cover("quack", spoken("Quack"), 4, family("frogs", *CHARACTERS["quack"]))
