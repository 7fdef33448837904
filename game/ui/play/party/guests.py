"""The winner and the others at the party, who dance, answer a touch, and wear their kind word in a bubble."""

import math
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.ui.kit.motion.figure import FEET
from game.ui.kit.motion.timeline import arc
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, tint
from game.ui.kit.viewport import box, row_of
from game.ui.play.characters import Role
from game.ui.play.dice.faces import flat_face
from game.ui.play.party.moments import Moment
from game.ui.play.portraits import crown

# These are shares of a dancer's size.
_JUMP = 0.3
_DANCE = 0.07
_BROW = 0.74
_CROWN = 0.42

_JUMP_SECONDS = 0.6
_BUBBLE = (236, 118)
_TAIL = 18
_MOST_PICTURES = 5
_LARGEST_PICTURE = 56


@dataclass
class Dancer:
    role: Role
    size: float
    crowned: bool
    since_jump: float = math.inf

    def rect(self, foot: Vector2) -> FRect:
        return box(foot - (0, self.size * 0.42), self.size * 0.85)

    def draw(self, canvas: Canvas, foot: Vector2, beat: float) -> None:
        jump = arc(min(1, self.since_jump / _JUMP_SECONDS))
        lift = self.size * canvas.life * max(_JUMP * jump, _DANCE * beat)
        canvas.shadow(foot, self.size * 0.8)
        canvas.sprite(f"{self.role.character.folder}/win", foot - (0, lift), self.size, FEET)
        if self.crowned:
            crown(canvas, foot - (0, lift + self.size * _BROW), self.size * _CROWN)
        if self.role.robot:
            canvas.sprite(self.role.robot, foot + (-0.48 * self.size, 6), self.size * 0.42, FEET)


def bubble_of(guest: Dancer, foot: Vector2) -> FRect:
    return box((0, 0), _BUBBLE).move_to(midbottom=foot - (0, guest.size * 0.88 + _TAIL))


def paint_kind_word(canvas: Canvas, guest: Dancer, foot: Vector2, moment: Moment) -> None:
    """In a bubble above the guest: the moment in pictures, and under them in words."""
    bubble = bubble_of(guest, foot)
    tip = Vector2(bubble.centerx, bubble.bottom + _TAIL)
    tail = svg.polygon([tip, tip + (-20, -30), tip + (20, -30)], tint(guest.role.character.colour), 3.2, ink=INK)
    canvas.put(canvas.drawing(tail, box(tip, 70)), tip)
    plates.plate(canvas, bubble, tint(guest.role.character.colour), radius=26)
    canvas.sprite("props/star", bubble.topleft + Vector2(6, 4), 54)
    painters = [partial(canvas.art, picture) for picture in moment.pictures]
    painters += [partial(flat_face, canvas, face) for face in moment.faces]
    painters = painters[:_MOST_PICTURES]
    size = min(_LARGEST_PICTURE, (bubble.w - 50) // len(painters) - 4)
    places = row_of(len(painters), (bubble.centerx + 8, bubble.top + 32), (size, size), gap=4)
    for image_of, place in zip(painters, places, strict=True):
        canvas.put(image_of(size), place.center)
    canvas.text(moment.praise, (bubble.centerx, bubble.bottom - 34), size=19, width=bubble.w - 24, rows=2)
