"""Frogs, lilies and the water answer a touch, whoever's turn it is. None of it is a move."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.rules.quack.board import WATER
from game.ui.kit.controls.target import Target, toy
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box
from game.ui.quack.band import SCALE
from game.ui.quack.banks import ACTIVE_PORTRAIT
from game.ui.quack.clips import frogs
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.frog import Frog, croak, hop
from game.ui.quack.layout import Place

_SOMERSAULTS = 0.25
"""The share of touches that a frog answers with one."""


def water(on: ClipContext) -> Target:
    def ripple(point: Vector2) -> None:
        on.sound("toy/ripple")
        on.effects.rings(point, on.layout.hole.width * 1.3)

    return toy("water", on.layout.water, ripple)


def around_the_lilies(on: ClipContext) -> list[Target]:
    found = [water(on)]
    for seat, place in enumerate(on.layout.places):
        found.append(toy(f"bank {seat}", frogs_rect(place), partial(touch_bank, on, seat)))
        found.append(toy(f"player {seat}", box(place.portrait, ACTIVE_PORTRAIT), partial(_touch_player, on, seat)))
        if seat != on.shown.turn:
            found.append(toy(f"stump {seat}", place.roll, partial(_knock, on)))
    return found


def lilies(on: ClipContext) -> list[Target]:
    def lily(index: int) -> Target:
        return toy(key_of(on, index), rect_of(on, index), lambda point: touch_lily(on, index))

    return [lily(index) for index in back_to_front(on)]


def back_to_front(on: ClipContext) -> list[int]:
    return sorted(range(len(on.layout.lilies)), key=lambda index: on.layout.lilies[index].at.y)


def key_of(on: ClipContext, index: int) -> str:
    return "hole" if on.layout.lilies[index].colour == WATER else f"lily {index}"


def rect_of(on: ClipContext, index: int) -> FRect:
    """Without the corners that it shares with its neighbours."""
    return on.layout.lilies[index].rect.scale_by(0.84, 0.9)


def frogs_rect(place: Place) -> FRect:
    return place.bank.inflate(-20, -20)


def nearest(candidates: Sequence[Frog], point: Vector2) -> Frog:
    return min(candidates, key=lambda frog: frog.point(0, 0.45).distance_to(point))


def touch_lily(on: ClipContext, index: int) -> None:
    lily = on.layout.lilies[index]
    on.aside(frogs.bob(on, index))
    if lily.colour == WATER:
        on.sound("plop")
        on.effects.splash(lily.at, lily.width * 0.8)
    elif index in on.shown.sitting:
        _pat(on, on.shown.sitting[index], lily.colour)
    else:
        on.sound(f"bell-{lily.colour}")
        frogs.show_note(on, lily.at - (0, lily.width * 0.3))


def touch_bank(on: ClipContext, seat: int, point: Vector2) -> None:
    """Each frog has its own note, so a bank is a scale."""
    bank = on.shown.banks[seat].frogs
    if bank:
        frog = nearest(bank, point)
        _pat(on, frog, SCALE[bank.index(frog) % len(SCALE)])


def _pat(on: ClipContext, frog: Frog, colour: str) -> None:
    on.sound(f"croak-{colour}")
    frogs.show_note(on, frog.point(0.3, 0.9))
    if on.effects.calm:
        frog.begin(croak(frog))
    elif on.flourish.random() < _SOMERSAULTS:
        frog.begin(croak(frog, 0.2), hop(frog, height=1, somersault=True))
    else:
        frog.begin(croak(frog, 0.2), hop(frog, height=0.5))


def _touch_player(on: ClipContext, seat: int, point: Vector2) -> None:
    on.sound(f"croak-{SCALE[2 * seat]}")
    on.aside(frogs.feel(on.shown.banks[seat], "win", seconds=0.4))
    on.feedback.voice.read_out(spoken("{name}", name=on.roles[seat].character.name))


def _knock(on: ClipContext, point: Vector2) -> None:
    """Someone wants the die. Whoever has it waves."""
    on.sound("knock/wood-1")
    on.effects.dust(point, 90)
    on.aside(frogs.feel(on.shown.banks[on.shown.turn], "win", seconds=0.4))
