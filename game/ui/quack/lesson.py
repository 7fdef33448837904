"""The guided game of Quack."""

from game.rules import CLASSIC_POND, Setup
from game.ui.kit.text.words import spoken
from game.ui.play.lesson import GUIDE, NOW_YOU, Script, Step
from game.ui.quack.lines import FETCH_THEM, FIND_THE_WATER, LET_THEM_DIVE

_BEGINNING = [
    Step("roll", spoken("Watch the die!")),
    Step("dice red", spoken("The die shows where the frogs jump.")),
    Step("roll", NOW_YOU),
    Step("dice yellow", spoken("Click the yellow lilies, and your frogs jump there.")),
    Step("roll"),
    Step("dice blue", spoken("Blue is the water. A frog dives in.")),
    Step("stop", spoken("After a lucky roll, you may roll again, or stop.")),
    Step("roll", NOW_YOU),
    Step("dice blue", FIND_THE_WATER),
    Step("roll", spoken("Be brave, and roll again!")),
    Step("dice purple"),
    Step("stop", spoken("Now stop, to be safe. Click the hand.")),
    Step("roll"),
]
_FETCHING = [
    Step("dice red", spoken("If frogs sit on the colour already, you have to take them.")),
    Step("roll", NOW_YOU),
    Step("dice yellow", FETCH_THEM),
]
_DIVING = [
    Step("dice red", spoken("If frogs sit on the colour already, they dive, and the turn is over.")),
    Step("roll", NOW_YOU),
    Step("dice yellow", LET_THEM_DIVE),
]
_LAST_ROUND = [
    Step("roll", spoken("That can happen to anyone.")),
    Step("dice blue"),
    Step("stop"),
    Step("roll", spoken("Whoever has no frogs left wins. Roll!")),
]
_CHOOSING = [
    Step(
        "roll",
        spoken("Now you choose: roll again, or stop?"),
        ("stop", "roll", "dice blue", "stop", "roll", "dice yellow"),
    ),
    Step("dice yellow"),
]


def _script(variant: str, taken_colour: list[Step], last_but_one: str) -> Script:
    """`last_but_one` is the roll that leaves the child a frog or two, so that she has a choice to make."""
    steps = [*_BEGINNING, *taken_colour, *_LAST_ROUND, Step(last_but_one), *_CHOOSING]
    return Script(Setup(CLASSIC_POND, variant, first=GUIDE, frogs=6), steps)


LESSON = _script("classic", _FETCHING, "dice red")
YOUNGER_LESSON = _script("younger", _DIVING, "dice orange")
