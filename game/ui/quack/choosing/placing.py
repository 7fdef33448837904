"""Place it yourself: a person touches the lily that the die has called, or carries a frog there."""

from functools import partial

from pygame import FRect, Vector2

from game.rules.quack.board import WATER
from game.ui.kit.controls.target import Drag, Target, toy
from game.ui.kit.motion.timeline import Clip, Tween, arc
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import YELLOW
from game.ui.quack import lines, signs
from game.ui.quack.choosing import toys
from game.ui.quack.clips import frogs
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.clips.errands import send, take_frog
from game.ui.quack.frog import Frog, hop, shake_head
from game.ui.quack.shape import apart
from game.ui.quack.shown import Errand

_MISTAKES_UNTIL_HELP = 2
_BY_THE_BELLY = Vector2(0, 0.35)
"""From the pointer to the feet of a carried frog, in its sizes."""
_DROP_REACH = 0.62
"""How far from a lily's middle a frog may be let go, as a share of its width."""
_BANK_REACH = 120


def targets(on: ClipContext, errand: Errand) -> list[Target]:
    """Every lily can be tried, since finding the right one is the game."""
    found = []
    if errand.diving and not errand.fetching:
        # To a child, all of the water is blue.
        found.append(Target("open water", on.layout.pond, partial(_choose, on, errand, errand.lilies[0])))
    free = [index for index in errand.lilies if not errand.fetching or index in on.shown.sitting]
    for index in toys.back_to_front(on):
        target = Target(toys.key_of(on, index), toys.rect_of(on, index), partial(_choose, on, errand, index))
        target.suggested = index in free[:1]
        target.silent = True
        # One that is done must let go of the keyboard's focus.
        target.is_toy = on.layout.lilies[index].colour == on.shown.die.face and index not in errand.lilies
        if errand.fetching and index in free:
            target.grab = partial(_lift_from_lily, on, errand, index)
        found.append(target)
    place = on.layout.places[errand.seat]
    found.append(toy("die", place.roll, lambda point: _point_out_the_die(on)))
    found.append(toy("errand sign", signs.errand_rect(on.layout.sky), lambda point: _point_out_the_die(on)))
    if not errand.fetching:
        found.append(_frogs_to_carry(on, errand, "ready frog", place.stop))
        found.append(_frogs_to_carry(on, errand, "frogs to carry", toys.frogs_rect(place)))
    return found


def help_with(on: ClipContext, errand: Errand) -> None:
    errand.helped = True
    on.shown.lit = list(errand.lilies)


def _choose(on: ClipContext, errand: Errand, index: int) -> None:
    if index in errand.lilies:
        is_at_hand = index in on.shown.sitting if errand.fetching else on.shown.ready is not None
        if is_at_hand:
            _deliver(on, errand, take_frog(on, errand, index), index)
    elif on.layout.lilies[index].colour == on.shown.die.face:
        toys.touch_lily(on, index)  # The colour is right, and this one is done already.
    else:
        on.aside(frogs.bob(on, index))
        waiting = on.shown.sitting.get(index) if errand.fetching else on.shown.ready
        _refuse(on, errand, waiting or on.shown.sitting.get(errand.lilies[0]))


def _deliver(on: ClipContext, errand: Errand, frog: Frog, index: int) -> None:
    send(on, errand, frog, index)
    on.feedback.voice.interrupt(lines.COUNTING[errand.counted])
    errand.counted += 1
    lily = on.layout.lilies[index]
    on.effects.add(1.1, partial(_draw_number, errand.counted, lily.at - (0, lily.width * 0.55)))
    if not errand.fetching:
        on.effects.sparkle(lily.at, lily.width * 0.6)


def _draw_number(number: int, at: Vector2, canvas: Canvas, t: float) -> None:
    plates.badge(canvas, str(number), at - (0, 26 * t), 58, YELLOW)


def _refuse(on: ClipContext, errand: Errand, frog: Frog | None) -> None:
    """It costs nothing."""
    on.sound("toy/uh-uh")
    if frog:
        frog.begin(shake_head(frog, on.shown.die.at))
    errand.mistakes += 1
    if errand.mistakes >= _MISTAKES_UNTIL_HELP:
        help_with(on, errand)
    _point_out_the_die(on)
    on.feedback.voice.interrupt(lines.LOOK_AT_THE_DIE)
    on.feedback.voice.say(lines.COLOUR_NAMES[str(on.shown.die.face)])


def _point_out_the_die(on: ClipContext) -> None:
    on.feedback.voice.interrupt(lines.COLOUR_NAMES[str(on.shown.die.face)])
    on.aside(_swell(on))


def _swell(on: ClipContext) -> Clip:
    def step(t: float) -> None:
        on.shown.die.zoom = 1 + 0.4 * min(1, 2 * arc(t))

    yield Tween(1.2, step)


def _frogs_to_carry(on: ClipContext, errand: Errand, key: str, rect: FRect) -> Target:
    def touched(point: Vector2) -> None:
        toys.touch_bank(on, errand.seat, point)

    target = toy(key, rect, touched)
    target.grab = partial(_lift_from_bank, on, errand)
    return target


def _lift_from_bank(on: ClipContext, errand: Errand, point: Vector2) -> Drag | None:
    if on.shown.ready is None:
        return None
    bank = on.shown.banks[errand.seat].frogs
    frog = toys.nearest(bank, point)
    # The last frog takes its seat, so that the others stay as they are.
    bank[bank.index(frog)] = bank[-1]
    bank.pop()

    def put_back() -> None:
        _let_go(on, errand, frog)
        bank.append(frog)

    def drop(point: Vector2, velocity: Vector2) -> None:
        index = _lily_under(on, point)
        if index is None and errand.diving and on.layout.pond.collidepoint(point):
            index = errand.lilies[0]
        if index in errand.lilies:
            errand.carried -= 1
            _deliver(on, errand, frog, index)
            return
        put_back()
        if index is not None:
            _refuse(on, errand, frog)
            frog.lingers = True

    _pick_up(on, errand, frog)
    return Drag(partial(_carry, frog), drop, put_back)


def _lift_from_lily(on: ClipContext, errand: Errand, index: int, point: Vector2) -> Drag | None:
    frog = on.shown.sitting.pop(index, None)
    if frog is None:
        return None

    def put_back() -> None:
        _let_go(on, errand, frog)
        on.shown.sitting[index] = frog

    def drop(point: Vector2, velocity: Vector2) -> None:
        under = _lily_under(on, point)
        if errand.diving:
            arrived = under is None or on.layout.lilies[under].colour == WATER
        else:
            arrived = on.layout.places[errand.seat].bank.inflate(_BANK_REACH, _BANK_REACH).collidepoint(point)
        # A press that slid and stayed on the lily was meant as a click.
        if arrived or under == index:
            errand.carried -= 1
            _deliver(on, errand, frog, index)
        else:
            put_back()
            frog.begin(shake_head(frog, Vector2(on.layout.places[errand.seat].bank.center)))
            frog.lingers = True
            on.sound("toy/uh-uh")

    _pick_up(on, errand, frog)
    return Drag(partial(_carry, frog), drop, put_back)


def _pick_up(on: ClipContext, errand: Errand, frog: Frog) -> None:
    errand.carried += 1
    on.shown.leaping.append(frog)
    on.sound("pick-up")
    frog.begin()
    frog.pose = "leap"
    frog.drawn_at = on.layout.places[errand.seat].ready.size
    frog.size = frog.drawn_at


def _carry(frog: Frog, point: Vector2) -> None:
    frog.foot = point + _BY_THE_BELLY * frog.size


def _let_go(on: ClipContext, errand: Errand, frog: Frog) -> None:
    errand.carried -= 1
    on.shown.leaping.remove(frog)
    frog.begin(hop(frog, height=0.3))


def _lily_under(on: ClipContext, point: Vector2) -> int | None:
    lilies = on.layout.lilies
    distances = [apart(point, Vector2(lily.rect.center)) for lily in lilies]
    nearest = min(distances)
    return distances.index(nearest) if nearest <= _DROP_REACH * lilies[0].width else None
