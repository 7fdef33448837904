"""What a roll does to the frogs. They go by themselves, or wait for the person who places them by hand.

Either way the match has made the move and saved it before, so there is nothing to lose half-way.
"""

from game.rules.quack.board import WATER
from game.rules.quack.events import Cleared, Dived, Placed, TookBack
from game.ui.kit.motion.timeline import Clip, Tween, Until
from game.ui.kit.text.words import Line
from game.ui.quack import lines
from game.ui.quack.clips import frogs
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.frog import Frog, hop
from game.ui.quack.shown import Bank, Errand

_STAGGER = 0.13
_HEAD_START = 0.38
"""The game goes on when the last frog has been in the air so long. It lands while the die is picked up."""
_A_RUN = 3
_NEARLY_WON = 3
"""With so few left, the voice counts a computer's frogs too. It would else be cut off by the next roll."""


def placed(on: ClipContext, event: Placed) -> Clip:
    errand = Errand(event.seat, on.layout.lilies_of(event.colour), event.frogs)
    return _run(on, errand, lines.FIND_THE_LILY)


def dived(on: ClipContext, event: Dived) -> Clip:
    errand = Errand(event.seat, on.layout.lilies_of(WATER), frogs=1, diving=True)
    return _run(on, errand, lines.FIND_THE_WATER)


def took_back(on: ClipContext, event: TookBack) -> Clip:
    errand = Errand(event.seat, on.layout.lilies_of(event.colour), event.frogs, fetching=True)
    return _run(on, errand, lines.FETCH_THEM)


def cleared(on: ClipContext, event: Cleared) -> Clip:
    errand = Errand(event.seat, on.layout.lilies_of(event.colour), event.frogs, fetching=True, diving=True)
    return _run(on, errand, lines.LET_THEM_DIVE)


def _run(on: ClipContext, errand: Errand, explanation: Line) -> Clip:
    shown = on.shown
    bank = shown.banks[errand.seat]
    errand.by_hand = on.places_by_hand(errand.seat)
    shown.errand = errand
    shown.unlucky = errand.fetching
    if not errand.fetching:
        _count_luck(on, bank)
    elif not errand.diving:
        on.sound("back")
        on.aside(frogs.feel(bank, "oops", seconds=1.3))
    if errand.by_hand:
        if not errand.fetching and errand.frogs == bank.count:
            on.feedback.voice.say(lines.TO_THE_CROWN)
            on.aside(frogs.feel(bank, "win", seconds=2))
        else:
            _explain_once(on, explanation)
        yield Until(lambda: errand.frogs == 0)
    else:
        shown.lit = list(errand.lilies)
        while errand.frogs:
            index = errand.lilies[0]
            send(on, errand, take_frog(on, errand, index), index)
            if errand.frogs:
                yield Tween(_STAGGER)
    yield Tween(_HEAD_START)
    shown.errand = None
    count_changed = not (errand.fetching and errand.diving)
    is_computer = on.roles[errand.seat].robot is not None
    if count_changed and bank.count and (bank.count <= _NEARLY_WON or not is_computer):
        on.feedback.voice.say(lines.frogs_left(bank.count))


def _count_luck(on: ClipContext, bank: Bank) -> None:
    """A run of lucky rolls is cheered by the frogs on the bank."""
    on.lucky_rolls += 1
    if on.lucky_rolls >= _A_RUN:
        on.sound("toy/cheer")
        on.aside(frogs.feel(bank, "win", seconds=0.6))
        for frog in bank.frogs:
            frog.begin(hop(frog, height=0.4))


def _explain_once(on: ClipContext, explanation: Line) -> None:
    """A notice, such as the owl's, is explanation enough."""
    if explanation not in on.explained and not on.feedback.notices.current:
        on.explained.add(explanation)
        on.feedback.voice.say(explanation)


def take_frog(on: ClipContext, errand: Errand, index: int) -> Frog:
    """The one whose turn it is, when this lily has been chosen."""
    if errand.fetching:
        return on.shown.sitting.pop(index)
    return on.shown.banks[errand.seat].frogs.pop()


def send(on: ClipContext, errand: Errand, frog: Frog, index: int) -> None:
    """Sends a frog off, to this lily or from it."""
    errand.lilies.remove(index)
    errand.frogs -= 1
    if errand.diving:
        on.aside(frogs.dive(on, frog))
    elif errand.fetching:
        on.aside(frogs.home(on, frog, on.shown.banks[errand.seat]))
    else:
        on.aside(frogs.onto_lily(on, frog, index))
    if errand.fetching:
        on.aside(frogs.bob(on, index))
