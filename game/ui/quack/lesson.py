"""The guided game of Quack."""

from game.rules import CLASSIC_POND, Setup
from game.ui.kit.text.words import spoken
from game.ui.play.lesson import GUIDE, NOW_YOU, Script, Step

_STEPS = [
    Step("roll", spoken("Watch! The die shows where the frogs jump.")),
    Step("dice red"),
    Step("roll", NOW_YOU),
    Step("dice yellow"),
    Step("roll", spoken("Blue is the water. A frog dives in.")),
    Step("dice blue"),
    Step("stop", spoken("After a lucky roll, you may roll again, or stop.")),
    Step("roll", NOW_YOU),
    Step("dice blue"),
    Step("roll", spoken("Be brave, and roll again!")),
    Step("dice purple"),
    Step("stop", spoken("Now stop, to be safe. Click the hand.")),
    Step("roll", spoken("If frogs sit on the colour already, you have to take them.")),
    Step("dice red"),
    Step("roll", NOW_YOU),
    Step("dice yellow"),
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
