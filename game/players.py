"""Who can play: the characters of each game, and the kinds of computer player."""

from game.rules.setup import Game

CHARACTERS: dict[Game, tuple[str, ...]] = {
    "doodle": ("pip", "momo", "ziggy", "bo"),
    "quack": ("hugo", "lulu", "otto", "fifi"),
}
COMPUTERS = ("easy", "medium", "hard")
