"""Small pictures of boards: a level to choose, or a stored game as it stands."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game import rules
from game.levels.level import Level
from game.rules import Setup, State
from game.rules.doodle.board import DoodleState
from game.rules.quack.board import QuackState
from game.rules.setup import VARIANTS
from game.storage.record import Record
from game.ui.doodle import ramp, ramp_art
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import board_of
from game.ui.kit.controls.buttons import Action, card
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import GREEN, PAPER, WHITE
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box
from game.ui.play.characters import Role, cast
from game.ui.play.portraits import crown, portrait
from game.ui.play.scenery import paint_scenery
from game.ui.quack import pond
from game.ui.quack.layout import HORIZON, float_lilies
from game.ui.quack.shown import frogs_on

_HEIGHT = 660
"""In the units of the small scene, which is laid out like a real one."""


def level_picture(canvas: Canvas, rect: FRect, level: Level) -> None:
    _board_picture(canvas, rect, level, rules.start(Setup(level.board, VARIANTS[level.game][0])), ())


def game_card(
    key: str,
    rect: FRect,
    record: Record,
    act: Action,
    *,
    deleting: bool = False,
    chosen: bool = False,
    lively: bool = False,
) -> Target:
    """The board, and under it the players, with a crown on the winner."""
    state, roles = record.match.state, cast(record.level.game, record.match.players)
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
            _board_picture(canvas, board, record.level, state, roles)
        except Exception:
            # One game that cannot be drawn must not take the menu with it. Opening it logs the fault.
            canvas.sprite("props/oops", board.center, board.h * 1.3)
        for seat, role in enumerate(roles):
            at = (area.left + 8 + size * (0.55 + seat * 1.04), area.bottom - 8 - size / 2)
            portrait(canvas, role, at, size, "win" if seat == state.winner else "idle")
            if seat == state.winner:
                crown(canvas, (at[0], at[1] - size * 0.3), size * 0.85)
            elif isinstance(state, QuackState):
                plates.badge(canvas, str(state.frogs[seat]), (at[0] + size * 0.26, at[1] - size * 0.48), 26, WHITE)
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


def _board_picture(canvas: Canvas, rect: FRect, level: Level, state: State, roles: Sequence[Role]) -> None:
    size = (canvas.pixels(rect.w), canvas.pixels(rect.h))
    small = Canvas(Surface(size, pygame.SRCALPHA), size[1] / _HEIGHT, canvas.cache, canvas.fonts, canvas.words)
    paint_scenery(small, level)
    whole = small.rect
    if isinstance(state, DoodleState):
        perspective = Perspective(
            whole.move_to(h=whole.h + (0 if roles else 66)), len(state.strips), len(state.strips[0].cells)
        )
        ramp_art.paint_frame(small, perspective)
        ramp.draw_board(small, perspective, board_of(state, perspective, roles))
    else:
        lilies, hole = float_lilies(level, FRect(30, whole.h * HORIZON, whole.w - 60, whole.h * (0.96 - HORIZON)))
        pond.draw_lilies(small, lilies, hole, frogs_on(lilies, state))
    framed(canvas, rect, small.surface)


def framed(canvas: Canvas, rect: FRect, image: Surface, radius: float = 16) -> None:
    """Rounds an image's corners, which changes it, and draws it with an outline."""
    body = FRect((0, 0), rect.size)
    image.blit(svg.drawing(svg.rounded(body, radius, WHITE), body, canvas.scale), (0, 0), None, pygame.BLEND_RGBA_MULT)
    canvas.put(image, rect.center)
    canvas.put(svg.drawing(svg.rounded(body, radius, "none", 2.5), body.inflate(4, 4), canvas.scale), rect.center)
