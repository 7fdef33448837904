"""The guided game of Doodle Jump."""

from game.rules import Ramp, Setup
from game.ui.kit.text.words import spoken
from game.ui.play.lesson import GUIDE, NOW_YOU, Script, Step

_RAMP = Ramp(((7, 0, 0, 0, 8), (5, 0, 7, 0, 0), (0, 9, 0, 4, 0), (3, 0, 5, 0, 6)))
_STEPS = [
    Step("roll", spoken("Watch! We race to the crown.")),
    Step("dice 1 1 3 4 s1"),
    Step("jump 1,1 with 3", spoken("A three pays for the pad with the three.")),
    Step("stop", spoken("Stop, and you are safe on your pad.")),
    Step("roll", NOW_YOU),
    Step("dice 1 1 1 6 s1"),
    Step("jump 1,5 with 6", spoken("You have a six. Click the glowing pad.")),
    Step("stop", spoken("Now stop, to be safe. Click the hand.")),
    Step("roll"),
    Step("dice 1 1 4 5 s1"),
    Step("jump 2,2 with 4 5", spoken("Dice add up. Four and five make nine.")),
    Step("roll", spoken("You may roll again, with the dice that are left.")),
    Step("dice 1 1 s1"),
    Step("fall", spoken("But if nothing fits, you fall.")),
    Step("roll", NOW_YOU),
    Step("dice 1 3 5 6 s2"),
    Step("jump 2,4 with 1 3", spoken("One and three make four. Jump!")),
    Step("roll", spoken("Be brave, and roll again!")),
    Step("dice 3 4 s1"),
    Step("jump 3,3 with 3 4"),
    Step("stop"),
    Step("roll"),
    Step("dice 1 1 2 2 shift"),
    Step("shift 1 right", spoken("This symbol slides a strip.")),
    Step("stop"),
    Step("roll"),
    Step("dice 1 1 2 3 shift"),
    Step("shift 4 left", spoken("Slide the top strip, so that you can reach it.")),
    Step("roll"),
    Step("dice 1 3 5 6"),
    Step("jump 4,4 with 3 5", spoken("The first on the top strip wins!")),
]

LESSON = Script(Setup(_RAMP, "plain", first=GUIDE), _STEPS)
