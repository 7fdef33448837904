"""The sign beside a game's cover on the menu, which leads to its trail."""

from pygame import FRect

from game.storage.family import Person
from game.ui.kit.controls.buttons import Action, card
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WOOD_LIGHT, WOOD_SHADE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box
from game.ui.play.avatars import draw_avatar
from game.ui.play.characters import Cover

_SIZE = (122, 140)
_GAP = 18
_POST = (22, 76)
# Translators: a path with stops on a map, with a puzzle or a game at each.
_TRAIL = spoken("Trail")


def trail_sign(
    cover: Cover, beside: FRect, side: int, travel: Action, traveller: Person | None, chosen: bool
) -> Target:
    """`side` is -1 for the left and 1 for the right. The traveller's face tells sisters whose sign it is."""
    across = beside.centerx + side * (beside.w / 2 + _GAP + _SIZE[0] / 2)
    post = box((across, 0), _POST).move_to(bottom=beside.bottom)
    rect = box((across, 0), _SIZE).move_to(bottom=post.top + _GAP)

    def face(canvas: Canvas, area: FRect) -> None:
        canvas.sprite("trail/map", (area.centerx + 2, area.top + 54), width=96)
        canvas.sprite(cover.characters[0].portrait, (area.left + 36, area.top + 70), width=62)
        if traveller:
            draw_avatar(canvas, traveller, (area.right - 22, area.top + 20), size=60)
        canvas.text(_TRAIL, (area.centerx, area.bottom - 24), size=25, width=area.w - 16)

    key = f"trail {cover.game}"
    target = card(key, rect, (key, traveller), face, travel, _TRAIL, colour=WOOD_LIGHT, chosen=chosen)
    paint_board = target.paint

    def paint(canvas: Canvas, look: Look) -> None:
        assert paint_board
        canvas.shadow(post.midbottom, width=80)
        plates.plate(canvas, post, WOOD_SHADE, radius=6)
        paint_board(canvas, look)

    target.paint = paint
    return target
