"""Quack in the menu."""

from game.ui.kit.text.words import spoken
from game.ui.play.characters import Cover, family

QUACK_COVER = Cover("quack", spoken("Quack"), 4, family("frogs", "hugo", "lulu", "otto", "fifi"))
