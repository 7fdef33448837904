"""What is said at the pond."""

from game.ui.kit.text.words import Line, counted, spoken

MOST_FROGS_OFFERED = 24
"""The set-up offers no more than the voice can count."""

COLOUR_NAMES = {
    "yellow": spoken("Yellow!"),
    "red": spoken("Red!"),
    "purple": spoken("Purple!"),
    "orange": spoken("Orange!"),
    "green": spoken("Green!"),
    "pink": spoken("Pink!"),
    "white": spoken("White!"),
    "brown": spoken("Brown!"),
    "blue": spoken("Blue!"),
}


def frogs_left(count: int) -> Line:
    return counted("One frog left.", "{count} frogs left.", count)
