"""A ramp in small."""

from collections import Counter
from collections.abc import Sequence

from game.levels.level import Level
from game.rules import Ramp, State
from game.rules.doodle.board import DoodleState
from game.ui.doodle import ramp, ramp_art
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import shown_ramp
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import YELLOW_LIGHT
from game.ui.play.characters import Role

_SPARE_GROUND = 66
"""With nobody to stand there, so much of the ground is cut off, and the ramp is larger."""
_TYPICAL_SHARE = 0.2
"""Of the bag. No kind has so much of the classic one."""
_MOST_TYPICAL = 2
_LARGEST_SIGN = 200
_SIGN_SHARE = 0.15
"""Of the picture's width."""
_SIGN_MARGIN = 14


def paint(canvas: Canvas, state: State, roles: Sequence[Role]) -> None:
    assert isinstance(state, DoodleState)
    area = canvas.rect
    if not roles:
        area.h += _SPARE_GROUND
    perspective = Perspective(area, len(state.strips), len(state.strips[0].cells))
    ramp_art.paint_frame(canvas, perspective)
    ramp.draw_ramp(canvas, perspective, shown_ramp(state, perspective, roles))


def typical_kinds(level: Level) -> list[str]:
    """The kinds of tile that the level's bag is full of, the commonest first."""
    assert isinstance(level.board, Ramp)
    if level.is_puzzle or level.variant == "plain":
        return []
    counts: Counter[str] = Counter()
    for tile in level.board.tiles:
        if not (tile.expert and level.variant == "power"):
            counts[tile.kind] += tile.count
    least = counts.total() * _TYPICAL_SHARE
    return [kind for kind, count in counts.most_common(_MOST_TYPICAL) if count > least]


def paint_typical_tiles(canvas: Canvas, level: Level) -> None:
    """In the upper corners, since ramps in small look much alike."""
    whole = canvas.rect
    size = round(min(_LARGEST_SIGN, whole.w * _SIGN_SHARE))
    inset = size / 2 + _SIGN_MARGIN
    corners = ((whole.left + inset, inset), (whole.right - inset, inset))
    for kind, at in zip(typical_kinds(level), corners, strict=False):
        plates.disc(canvas, at, size, YELLOW_LIGHT)
        canvas.sprite(f"tiles/{kind}", at, size * 0.8)
