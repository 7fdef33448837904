"""Draws what belongs to a player: the bank with its frogs, the name sign, and the stump."""

from functools import partial

from pygame import FRect, Vector2

from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, WHITE, YELLOW_LIGHT, tint
from game.ui.kit.viewport import box
from game.ui.play.characters import Role
from game.ui.play.portraits import portrait
from game.ui.quack.frog import Frog
from game.ui.quack.layout import Place
from game.ui.quack.shown import Bank

PORTRAIT = 76
ACTIVE_PORTRAIT = 100
COUNT_BADGE = 50

_STUMP_TOP = (0.5, 0.43)
"""The middle of the cut face, in the stump's picture."""
_CLOTH = 0.7
"""As a share of the stump's width."""
_GOAL_SHOWS_FROM = 5
"""With so few frogs left, the crown begins to show on the bank."""
_GOAL_FADES_BY = 0.15
"""For each frog that is left."""


def paint_place(canvas: Canvas, place: Place, role: Role) -> None:
    """All that never changes."""
    canvas.sprite(f"pond/bank-{role.character.key}", place.bank.center, place.bank.w)
    _paint_sign(canvas, place.sign, role, PAPER)
    canvas.sprite("pond/stump", place.die, place.roll.w * 1.06, _STUMP_TOP)
    # With the owner's likeness, since a plain colour would be taken for a lily's.
    cloth = box((0, 0), place.roll.w * _CLOTH)
    markup = svg.oval(cloth, tint(role.character.colour), 4, ink=role.character.colour)
    canvas.put(canvas.drawing(markup, cloth.inflate(6, 6)), place.die)
    canvas.put(canvas.art(role.character.portrait, cloth.w * 0.7), place.die - (0, 6), alpha=0.5)


def _paint_sign(canvas: Canvas, sign: FRect, role: Role, colour: str) -> None:
    plates.plate(canvas, sign, colour)
    canvas.text(role.name, (sign.centerx + 2, sign.centery - 3), size=26, width=sign.w - 2 * COUNT_BADGE)


def _paint_lit_sign(role: Role, sheet: Canvas) -> None:
    sign = sheet.rect.inflate(-2 * plates.MARGIN, -2 * plates.MARGIN)
    plates.glow(sheet, sign)
    _paint_sign(sheet, sign, role, tint(role.character.colour))


def _paint_goal(frogs_left: int, sheet: Canvas) -> None:
    crown = sheet.art("props/crown", sheet.rect.w * 0.75)
    sheet.put(crown, sheet.rect.center, angle=-24, alpha=0.9 - _GOAL_FADES_BY * frogs_left)


def draw_stone(canvas: Canvas, place: Place) -> None:
    """On which a frog waits beside the die."""
    foot, size = place.ready
    canvas.put(canvas.haze((170, 170), YELLOW_LIGHT, opacity=0.9, core=0.5), foot - (0, size / 3))
    canvas.sprite("pond/stone", foot, size * 1.15, anchor=(0.5, 0.42))


def draw_bank(canvas: Canvas, bank: Bank, role: Role, active: bool, without: Frog | None) -> None:
    place = bank.place
    count = len(bank.frogs)
    if 0 < count <= _GOAL_SHOWS_FROM:
        at = Vector2(place.bank.right - 70, place.bank.centery - 22)
        size = round(place.bank.h * 0.4)
        canvas.put(canvas.stamp(("goal", count), (size, size), partial(_paint_goal, count)), at)
    lift = bank.bounce
    if active:
        lit = place.sign.inflate(2 * plates.MARGIN, 2 * plates.MARGIN)
        canvas.put(canvas.stamp(("lit sign", role), lit.size, partial(_paint_lit_sign, role)), lit.center)
        canvas.put(canvas.haze((140, 140), YELLOW_LIGHT, opacity=0.95, core=0.65), place.portrait)
        lift += 4 * abs(canvas.sway(1.6))
    plates.badge(canvas, str(count), place.sign.midright + Vector2(-20, -2), COUNT_BADGE, WHITE)
    pose = bank.mood if bank.count else "win"
    portrait(canvas, role, place.portrait - (0, lift), ACTIVE_PORTRAIT if active else PORTRAIT, pose)
    for index, frog in reversed(list(enumerate(bank.frogs))):
        if frog is not without:
            frog.draw(canvas, phase=index * 0.37 + place.bank.x)
