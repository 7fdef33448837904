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


COUNTING = (spoken("One!"), spoken("Two!"), spoken("Three!"))
"""As far as a colour can have lilies."""

FIND_THE_LILY = spoken("Where is that colour? Show the frog!")
FIND_THE_WATER = spoken("Click the water, and the frog dives in.")
FETCH_THEM = spoken("That colour is taken. Click its frogs to fetch them.")
LET_THEM_DIVE = spoken("That colour is taken. Click its frogs, and they dive.")
LOOK_AT_THE_DIE = spoken("Look at the die!")
TO_THE_CROWN = spoken("This roll wins the crown!")
