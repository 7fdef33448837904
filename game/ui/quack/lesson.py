"""The guided game of Quack."""

from game.rules import CLASSIC_POND, Setup
from game.ui.kit.text.words import spoken
from game.ui.play.lesson import GUIDE, NOW_YOU, Script, Step
from game.ui.quack.lines import FETCH_THEM, FIND_THE_WATER

_STEPS = [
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
    Step("dice red", spoken("If frogs sit on the colour already, you have to take them.")),
    Step("roll", NOW_YOU),
    Step("dice yellow", FETCH_THEM),
    Step("roll", spoken("That can happen to anyone.")),
    Step("dice blue"),
    Step("stop"),
    Step("roll", spoken("Whoever has no frogs left wins. Roll!")),
    Step("dice red"),
    Step(
        "roll",
        spoken("Now you choose: roll again, or stop?"),
        ("stop", "roll", "dice blue", "stop", "roll", "dice yellow"),
    ),
    Step("dice yellow"),
]

LESSON = Script(Setup(CLASSIC_POND, "classic", first=GUIDE, frogs=6), _STEPS)
