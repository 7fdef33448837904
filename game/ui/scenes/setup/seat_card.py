"""A seat on the set-up's page: a character, and the face of whoever plays it."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.match import Player
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT, PAPER, WHITE, tint
from game.ui.kit.text.words import Text, spoken
from game.ui.kit.viewport import Point, box
from game.ui.play.avatars import avatar_picture, draw_medallion, person_name
from game.ui.play.characters import Character
from game.ui.play.gifts import Gift, given
from game.ui.scenes.setup.form import Form

_NAME_ROOM = 52
_FIGURE_SHARE = 0.74
_FACE_SHARE = 0.62
"""Both of the card's width."""
_WIDEST = 330
_ABSENT_ALPHA = 0.6
_CLICK_HOP = 4
"""A clicked character hops so many times as far as a button would sink."""
_THING_SIZE = 46


def face_of(form: Form, key: str) -> str:
    person = form.seating.person(key)
    return avatar_picture(person) if person else f"minds/{form.player(key).kind}"


def name_of(form: Form, key: str) -> Text:
    person = form.seating.person(key)
    return person_name(person) if person else form.player(key).name or key.title()


def character_of(form: Form, key: str) -> Character:
    """As the game will show it."""
    if key in form.keys:
        return form.game.cast(form.seats)[form.keys.index(key)].character
    return next(character for character in form.game.cover.characters if character.key == key)


def seat_card(form: Form, key: str, rect: FRect, act: Callable[[], object]) -> Target:
    def paint(canvas: Canvas, look: Look) -> None:
        if look.hot:
            plates.glow(canvas, rect)
        hop = -look.nudge[1] * _CLICK_HOP
        if key in form.keys:
            paint_player(canvas, form, key, rect, _NAME_ROOM, hop)
            canvas.text(name_of(form, key), (rect.centerx, rect.bottom - 33), size=30, width=rect.w - 84)
            canvas.sprite("icons/pencil", (rect.right - 25, rect.bottom - 33), width=28)
        else:
            _paint_absent(canvas, character_of(form, key), rect, hop)

    return Target(f"seat {key}", rect, act, spoken("{name}", name=key.title()), paint)


def paint_player(canvas: Canvas, form: Form, key: str, card: FRect, name_room: float, hop: float = 0) -> None:
    """Paints the whole card but for the name."""
    character = character_of(form, key)
    player = form.player(key)
    plates.plate(canvas, card, tint(character.colour))
    width = min(card.w, _WIDEST, (card.h - name_room) * 0.92)
    face_size = round(width * _FACE_SHARE)
    figure_size = round(width * _FIGURE_SHARE)
    group = box((card.centerx, card.centery - name_room / 2), (width, min(card.h - name_room, width * 1.25)))
    face = Vector2(group.left + face_size / 2 + 10, group.top + face_size / 2 + 12)
    draw_medallion(canvas, face_of(form, key), face, face_size)
    foot = Vector2(group.right - figure_size / 2 - 4, group.bottom - 4)
    blinks = canvas.now_and_then(every=4.1, lasting=0.14, phase=(card.x + card.y) / 700)
    canvas.shadow(foot, figure_size * 0.8)
    canvas.sprite(f"{character.folder}/{'blink' if blinks else 'idle'}", foot + (0, hop), figure_size, FEET)
    signs = ["icons/flag"] if key == form.seating.first and not form.level.is_puzzle else []
    if player.in_team:
        signs.append("icons/team")
    for index, sign in enumerate(signs):
        canvas.sprite(sign, (card.right - 34, card.top + 36 + index * 52), width=50)
    _draw_head_start(canvas, player, form.gifts, (card.left + 34, group.bottom - 16))


def _draw_head_start(canvas: Canvas, player: Player, gifts: Sequence[Gift], lowest: Point) -> None:
    for index, gift in enumerate(given(player.head_start, gifts)):
        at = Vector2(lowest) - (0, index * (_THING_SIZE - 2))
        plates.disc(canvas, at, _THING_SIZE + 6, WHITE)
        canvas.sprite(gift.picture, at, _THING_SIZE - 4)
        plates.badge(canvas, str(gift.amount(player.head_start)), at + (24, 12), size=32, colour=GREEN_LIGHT)


def _paint_absent(canvas: Canvas, character: Character, card: FRect, hop: float) -> None:
    """Asleep, until someone wakes it."""
    plates.plate(canvas, card, PAPER, alpha=0.7)
    size = round(card.w * _FIGURE_SHARE)
    foot = Vector2(card.centerx, card.centery + size * 0.36)
    canvas.shadow(foot, size * 0.8)
    canvas.put(canvas.art(f"{character.folder}/blink", size), foot + (0, hop), anchor=FEET, alpha=_ABSENT_ALPHA)
    canvas.sprite("icons/plus", (card.centerx, card.bottom - 48), width=58)
