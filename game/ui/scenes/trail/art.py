"""The pictures of the map: the path, and what stands at a stop."""

from collections.abc import Sequence
from functools import partial
from math import sin
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.levels.level import Level
from game.storage.journey import Outcome
from game.ui.kit import palette
from game.ui.kit.controls.target import Look
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, WHITE, WOOD, WOOD_SHADE, YELLOW, shade
from game.ui.kit.viewport import box
from game.ui.play.characters import Role
from game.ui.play.game_ui import GameUi
from game.ui.play.thumbnails import draw_level
from game.ui.scenes.trail import pictures
from game.ui.scenes.trail.curves import at_equal_steps

PATH_WIDTH = 56
_SAND = "#ffe9b8"
_STEP = 47
_STEPPING_STONES = ((40, 25), (33, 22), (37, 26))
_STRAYING = 4
_THIN_OUTLINE = 5

# These count from the middle of the stone.
_SHEET = FRect(-112, -140, 224, 190)
_STONE = box((0, 0), (156, 62))
_STONE_THICKNESS = Vector2(0, 11)
_PICTURE = box((0, -52), 124)
_BOARD = box((0, -64), (122, 92))
_NUMBER = Vector2(0, 27)
_KIND = Vector2(58, -4)
_MARK = Vector2(-54, -100)
_LOCK = Vector2(-58, 4)
_RIVALS = (Vector2(54, 24), Vector2(74, -10), Vector2(68, -48))
BESIDE_THE_STOP = Vector2(-66, 24)
"""Where the traveller stands."""

_RIVAL_SIZE = 68
_MARK_SIZE = 56
_FADING = 115
"""How much of its colour a closed stop loses, out of 255."""
_HOT_RISE = 6
_BOB_HEIGHT = 5
_BOB_SECONDS = 1.3


_STONES: dict[Outcome | None, str] = {
    None: "#d5cfe0",
    "reached": palette.GREEN,
    "passed": palette.BLUE_LIGHT,
    "played": palette.YELLOW_LIGHT,
    "won": YELLOW,
}
_MARKS = {"passed": "trail/pass-by", "played": "icons/yes"}


class Sight(NamedTuple):
    """All that is seen of a stop, or of the goal."""

    outcome: Outcome | None
    """None while it is closed."""
    picture: str
    """Empty for the level's board."""
    level: Level | None = None
    number: str = ""
    rivals: tuple[Role, ...] = ()


def path_markup(points: Sequence[Vector2]) -> str:
    """Stepping stones on a pale band. They are light, with a dark outline, so they show on any ground."""
    stones = []
    for index, point in enumerate(at_equal_steps(points, _STEP)):
        top = box(point + (0, _STRAYING * sin(index * 2.4)), _STEPPING_STONES[index % len(_STEPPING_STONES)])
        side = top.move(0, 6)
        shadow = svg.oval(side.inflate(9, 6).move(2, 3), INK, opacity=0.2)
        outline = svg.oval(side, INK, _THIN_OUTLINE) + svg.oval(top, INK, _THIN_OUTLINE)
        body = svg.oval(side, WOOD) + svg.oval(top, WHITE) + svg.oval(top.inflate(-4, -4).move(1, 1), _SAND)
        stones.append((point.y, shadow + outline + body))
    return svg.line(points, WHITE, PATH_WIDTH, opacity=0.3) + "".join(markup for _, markup in sorted(stones))


def draw_stop(canvas: Canvas, sight: Sight, game: GameUi, at: Vector2, zoom: float, look: Look, lively: bool) -> None:
    size = (_SHEET.w * zoom, _SHEET.h * zoom)
    image = canvas.slow_stamp(("stop", sight), size, partial(_paint_stop, sight, game, zoom))
    place = at + look.nudge
    if lively or (look.hot and sight.outcome):
        canvas.put(canvas.haze((270 * zoom, 250 * zoom), palette.YELLOW_LIGHT, 0.95), at - (0, 44 * zoom))
        canvas.put(canvas.shape("stop's ring", _STONE.inflate(60, 70), _ring), at + _STONE_THICKNESS / 2, zoom=zoom)
        place.y -= _HOT_RISE * look.hot + _BOB_HEIGHT * lively * (1 + canvas.sway(_BOB_SECONDS))
    if image:
        canvas.put(image, place + Vector2(_SHEET.center) * zoom)


def _ring() -> str:
    rings = ((56, 0.25), (44, 0.5), (34, 1))
    halo = "".join(svg.oval(_STONE.inflate(more, more), YELLOW, opacity=share) for more, share in rings)
    return halo + svg.oval(_STONE.inflate(20, 22), WHITE)


def _paint_stop(sight: Sight, game: GameUi, zoom: float, stamp: Canvas) -> None:
    sheet = stamp.sheet(stamp.size, stamp.scale * zoom)
    middle = -Vector2(_SHEET.topleft)
    sheet.put(sheet.drawing(_stone(_STONES[sight.outcome]), _SHEET), sheet.rect.center)
    image = sheet.art(sight.picture, _PICTURE.w) if sight.picture else None
    if image and pictures.is_cut_out(image):
        pictures.stand(sheet, image, _PICTURE.move(middle))
    else:
        _paint_sign(sheet, _BOARD.move(middle))
        if image:
            pictures.frame(sheet, image, _BOARD.move(middle))
        elif sight.level:
            draw_level(sheet, _BOARD.move(middle), game, sight.level)
    for role, foot in sorted(zip(sight.rivals, _RIVALS, strict=False), key=lambda pair: pair[1].y):
        sheet.sprite(role.character.portrait, middle + foot, _RIVAL_SIZE, FEET)
    if sight.level and sight.level.is_puzzle:
        sheet.sprite("icons/puzzle", middle + _KIND, width=48)
    if sight.outcome is None:
        _fade(sheet)
    if sight.number:
        plates.badge(sheet, sight.number, middle + _NUMBER, size=36, colour=WHITE)
    _paint_mark(sheet, sight, middle)
    stamp.blit(sheet.surface, (0, 0))


def _stone(colour: str) -> str:
    side = _STONE.move(_STONE_THICKNESS)
    shadow = svg.oval(side.inflate(14, 6).move(4, 4), INK, opacity=0.22)
    outline = svg.oval(side, INK, 2 * plates.OUTLINE) + svg.oval(_STONE, INK, 2 * plates.OUTLINE)
    shine = svg.oval(_STONE, palette.tint(colour))
    top = svg.oval(_STONE.inflate(-9, -7).move(2, 2), colour)
    return shadow + outline + svg.oval(side, shade(colour)) + shine + top


def _paint_sign(sheet: Canvas, rect: FRect) -> None:
    """A wooden frame on two legs."""
    legs = (box((rect.centerx + side * rect.w / 4, rect.bottom + 6), (13, 34)) for side in (-1, 1))
    markup = "".join(svg.rounded(leg, 5, WOOD_SHADE, plates.OUTLINE) for leg in legs)
    markup += svg.rounded(rect.inflate(12, 12), 21, WOOD, plates.OUTLINE)
    sheet.put(sheet.drawing(markup, sheet.rect), sheet.rect.center)


def _fade(sheet: Canvas) -> None:
    grey = pygame.transform.grayscale(sheet.surface)
    grey.fill((34, 30, 46, 0), special_flags=pygame.BLEND_RGB_ADD)
    grey.set_alpha(_FADING)
    sheet.blit(grey, (0, 0))


def _paint_mark(sheet: Canvas, sight: Sight, middle: Vector2) -> None:
    at = middle + _MARK
    if sight.outcome is None:
        sheet.sprite("icons/lock", middle + _LOCK, width=42)
    elif sight.outcome == "won" and sight.level:
        sheet.sprite("props/star" if sight.level.is_puzzle else "props/crown", at, _MARK_SIZE + 10)
    elif sight.outcome in _MARKS:
        plates.disc(sheet, at, _MARK_SIZE - 4, WHITE)
        sheet.sprite(_MARKS[sight.outcome], at, _MARK_SIZE * 0.68)
