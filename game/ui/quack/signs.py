"""The signs in the sky that need no reading: what to do with the frogs, and which faces would be lucky."""

from pygame import FRect, Vector2

from game.bots.coach import Advice
from game.rules.quack.board import WATER
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT, RED_LIGHT, tint
from game.ui.kit.viewport import box
from game.ui.play.characters import Role
from game.ui.play.dice.faces import face_row, flat_face
from game.ui.play.portraits import portrait
from game.ui.quack.shown import Errand

_ERRAND_SIGN = (330, 84)
_ERRAND_STEP = Vector2(88, 0)
_ITEM = 66

_ADVICE_DOWN = 135
"""Low enough to leave the banner or a notice in sight."""
_FACE_STEP = 54
_ALL_FACES = 440
_MOOD_ROOM = 76
_GAP = 10


def errand_rect(sky: FRect) -> FRect:
    return box((sky.centerx, sky.top + 54), _ERRAND_SIGN)


def draw_errand(canvas: Canvas, sky: FRect, errand: Errand, colour: str, role: Role) -> None:
    """From where, an arrow, and to where."""
    sign = errand_rect(sky)
    plates.plate(canvas, sign, tint(role.character.colour), radius=34)
    portrait(canvas, role, sign.midleft, 82)
    middle = Vector2(sign.centerx + 18, sign.centery - 3)
    start = middle - _ERRAND_STEP
    end = middle + _ERRAND_STEP
    canvas.sprite("icons/right", middle + (5 * canvas.sway(1), 0), 50)
    canvas.sprite("frog/leap", start, _ITEM + 8)
    if not errand.fetching:
        canvas.put(flat_face(canvas, colour, _ITEM - 4, disc=True), end)
        return
    canvas.put(flat_face(canvas, colour, 38, disc=True), start + (-22, 18))
    if errand.diving:
        canvas.put(flat_face(canvas, WATER, _ITEM - 4, disc=True), end)
    else:
        canvas.sprite(f"pond/bank-{role.character.key}", end, _ITEM + 26)


def draw_advice(canvas: Canvas, sky: FRect, advice: Advice) -> None:
    """The die's faces, sorted into happy and sad."""
    faces = len(advice.happy + advice.sad)
    step = min(_FACE_STEP, _ALL_FACES // faces)
    sheet = box((sky.centerx, sky.top + _ADVICE_DOWN), (2 * _MOOD_ROOM + step * faces + 3 * _GAP, 80))
    plates.plate(canvas, sheet)
    happy = FRect(sheet.left + _GAP, sheet.top + 8, _MOOD_ROOM + step * len(advice.happy), 60)
    sad = happy.move_to(left=happy.right + _GAP, w=_MOOD_ROOM + step * len(advice.sad))
    _draw_mood(canvas, happy, "icons/happy", GREEN_LIGHT, advice.happy, step)
    _draw_mood(canvas, sad, "icons/sad", RED_LIGHT, advice.sad, step)


def _draw_mood(canvas: Canvas, rect: FRect, picture: str, colour: str, faces: tuple[str, ...], step: float) -> None:
    plates.well(canvas, rect, tint(colour))
    canvas.sprite(picture, (rect.left + 34, rect.centery + 2), 54)
    face_row(canvas, faces, (rect.centerx + 30, rect.centery + 2), step - 2, rect.w)
