"""Roll and Stop, at the place of whoever has the turn. The die itself lies on the Roll button."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2, Vector3

from game.rules.moves import ROLL, STOP
from game.ui.kit.controls.buttons import card, suggest
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN
from game.ui.kit.text.words import spoken
from game.ui.play.big_buttons import move_button
from game.ui.play.dice.die import Die
from game.ui.play.view import Offer
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.layout import Place

_ROLL = spoken("Roll")
_ROLL_FIRST = spoken("Roll the die first.")


def targets(on: ClipContext, offer: Offer) -> list[Target]:
    place = on.layout.places[on.shown.turn]
    stop = move_button(STOP, place.stop, offer)
    stop.why_not = _ROLL_FIRST
    if not offer.moves:
        stop.paint = None
    if ROLL in offer.moves:
        return [_roll(on, place, offer), stop]
    # As a button, although unseen, the stump covers the water's toy, and a click on it hurries the clip.
    return [Target("roll", place.roll, None, paint=lambda canvas, look: None, move=ROLL), stop]


def _roll(on: ClipContext, place: Place, offer: Offer) -> Target:
    roll = partial(offer.choose, ROLL)
    target = card("roll", place.roll, "under the die", _paint_caption, roll, _ROLL, colour=GREEN, lively=True)
    paint_plate = target.paint
    die = on.shown.die

    def paint(canvas: Canvas, look: Look) -> None:
        assert paint_plate is not None
        paint_plate(canvas, look)
        lift = 9 if look.hot else 3
        image = canvas.stamp(("die to roll", die.faces, die.face), place.roll.size, partial(_paint_tipped, die))
        canvas.put(image, place.die - (0, lift + 5 * canvas.sway(1.3)))

    target.paint = paint
    target.move = ROLL
    return suggest(target)


def _paint_tipped(die: Die, sheet: Canvas) -> None:
    """On a corner, so that nobody takes the last roll for this one."""
    middle = Vector2(sheet.rect.center)
    tipped = replace(die, at=middle, size=round(die.size * 0.8), zoom=1, lift=0, yaw=0, spin=55, axis=Vector3(1, 1, 0))
    tipped.draw(sheet)


def _paint_caption(canvas: Canvas, area: FRect) -> None:
    canvas.text(_ROLL, (area.centerx, area.bottom - 22), size=24, width=area.w - 20)
