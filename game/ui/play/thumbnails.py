"""Small pictures of boards: a level to choose, or a stored game as it stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game import rules
from game.levels.level import Level
from game.rules import Setup, State
from game.rules.setup import VARIANTS
from game.storage.record import Record
from game.ui.kit.controls.buttons import Action, card
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PAPER, WHITE
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box
from game.ui.play.characters import Role
from game.ui.play.portraits import crown, portrait
from game.ui.play.scenery import paint_scenery

if TYPE_CHECKING:
    from game.ui.play.game_ui import GameUi  # The menu's first frame comes sooner without it.

_HEIGHT = 660
"""In the units of the small scene, which is laid out like a real one."""


def level_picture(canvas: Canvas, rect: FRect, game: GameUi, level: Level) -> None:
    _board_picture(canvas, rect, game, level, rules.start(Setup(level.board, VARIANTS[level.game][0])), ())


def game_card(
    key: str,
    rect: FRect,
    game: GameUi,
    record: Record,
    act: Action,
    *,
    deleting: bool = False,
    chosen: bool = False,
    lively: bool = False,
) -> Target:
    """The board, and under it the players, with a crown on the winner."""
    state, roles = record.match.state, game.cast(record.match.players)
    if deleting:
        picture, colour, label = "icons/bin", PAPER, None
    elif state.winner is None:
        picture, colour, label = "icons/play", GREEN, spoken("Carry on")
    else:
        picture, colour, label = "icons/watch", PAPER, spoken("Watch again")

    def face(canvas: Canvas, area: FRect) -> None:
        size = round(min(52, area.w * 0.2))
        board = FRect(area.x + 8, area.y + 8, area.w - 16, area.h - 16 - size * 0.6)
        try:
            _board_picture(canvas, board, game, record.level, state, roles)
        except Exception:
            # One game that cannot be drawn must not take the menu with it. Opening it logs the fault.
            canvas.sprite("props/oops", board.center, board.h * 1.3)
        for seat, role in enumerate(roles):
            at = (area.left + 8 + size * (0.55 + seat * 1.04), area.bottom - 8 - size / 2)
            portrait(canvas, role, at, size, "win" if seat == state.winner else "idle")
            if seat == state.winner:
                crown(canvas, (at[0], at[1] - size * 0.3), size * 0.85)
            elif score := game.score(state, seat):
                plates.badge(canvas, score, (at[0] + size * 0.26, at[1] - size * 0.48), 26, WHITE)
        left, names = area.left + 14 + size * 1.04 * len(roles), ", ".join(role.name for role in roles)
        if area.right - left > 100:
            canvas.text(names, (left, area.bottom - 8 - size * 0.3), 19, area.right - left - 14, align=0)
        _sign(canvas, area, picture, colour, label if lively else None)

    looks = ("game", record.level, state, tuple(roles), picture, lively)
    return card(key, rect, looks, face, act, label, chosen=chosen, lively=lively)


def _sign(canvas: Canvas, area: FRect, picture: str, colour: str, caption: Line | None) -> None:
    """What a click does, in the card's corner. With a caption it is flatter, so as to hide little of the board."""
    high = 36 if caption else 54
    sign = box((area.right - 2 - high / 2, area.top + (8 if caption else 28)), high)
    letters = canvas.letters(caption or " ", 18, width=area.w - 70)
    room = letters.width / canvas.scale + 12 if caption else 0
    plates.plate(canvas, sign.move_to(w=sign.w + room, right=sign.right), colour, high)
    canvas.sprite(picture, (sign.centerx, sign.centery - 2), high * 0.66)
    canvas.put(letters, (sign.left + 3, sign.centery - 2), anchor=(1, 0.5))


def _board_picture(
    canvas: Canvas, rect: FRect, game: GameUi, level: Level, state: State, roles: Sequence[Role]
) -> None:
    width, height = canvas.pixels(rect.w), canvas.pixels(rect.h)
    small = canvas.sheet((width, height), height / _HEIGHT)
    paint_scenery(small, level)
    game.paint_thumbnail(small, level, state, roles)
    plates.framed(canvas, rect, small.surface)
