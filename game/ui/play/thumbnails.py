"""Thumbnails of boards: a level to choose, or a stored game as it stands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Vector2

from game import rules
from game.levels.level import Level
from game.match import Match
from game.paths import SearchPath
from game.rules import Setup, State
from game.rules.setup import FEWEST_PLAYERS, VARIANTS
from game.storage.record import Record
from game.ui.kit.controls.buttons import Action, card
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PAPER, PAPER_SHADE, WHITE
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import Viewport, box
from game.ui.play.characters import Role
from game.ui.play.portraits import crown, portrait
from game.ui.play.scenery import paint_scenery, theme_of
from game.ui.play.toys.story import Story
from game.ui.play.toys.toy import Moment

if TYPE_CHECKING:
    from game.ui.play.game_ui import GameUi  # The menu's first frame comes sooner without it.
    from game.ui.play.toys.toybox import Toybox

_HEIGHT = 660
"""In the units of the small scene, which is laid out like a real one."""
_MARGIN = 8
_FRAME_ROOM = 4
_LARGEST_PORTRAIT = 52
_PORTRAIT_STEP = 1.04
"""From one portrait to the next, in their size."""
_LEAST_ROOM_FOR_NAMES = 100


class _Purpose(NamedTuple):
    """What a click on a stored game does."""

    picture: str
    colour: str
    label: Line | None


_DELETE = _Purpose("icons/bin", PAPER, None)
_CARRY_ON = _Purpose("icons/play", GREEN, spoken("Carry on"))
_WATCH = _Purpose("icons/watch", PAPER, spoken("Watch again"))


def draw_level(canvas: Canvas, rect: FRect, game: GameUi, level: Level) -> None:
    players = 1 if level.is_puzzle else FEWEST_PLAYERS
    state = rules.start(Setup(level.board, VARIANTS[level.game][0], players))
    _draw_board(canvas, rect, game, level, state, roles=())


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
    faces: tuple[str, ...] = (),
) -> Target:
    """The board, and under it the players, with a crown on the winner. `faces` has a picture for each seat."""
    state = record.match.state
    roles = game.cast(record.match.players)
    if deleting:
        purpose = _DELETE
    elif state.winner is None:
        purpose = _CARRY_ON
    else:
        purpose = _WATCH

    def content(canvas: Canvas, area: FRect) -> None:
        portrait_size = round(min(_LARGEST_PORTRAIT, area.w * 0.2))
        board = area.inflate(-2 * _MARGIN, -2 * _MARGIN)
        board.h -= portrait_size * 0.6
        try:
            _draw_board(canvas, board, game, record.level, state, roles)
        except Exception:
            # One game that cannot be drawn must not take the menu with it. Opening it logs the fault.
            canvas.sprite("props/oops", board.center, board.h * 1.3)
        _draw_players(canvas, area, portrait_size, game, record.match, faces)
        _draw_purpose(canvas, area, purpose, captioned=lively)

    looks = (
        "game",
        record.level,
        theme_of(record.level),
        state,
        tuple(roles),
        purpose.picture,
        lively,
        faces,
        tuple(record.match.crowned),
    )
    return card(key, rect, looks, content, act, purpose.label, chosen=chosen, lively=lively)


def _draw_players(canvas: Canvas, area: FRect, size: float, game: GameUi, match: Match, faces: Sequence[str]) -> None:
    state = match.state
    roles = game.cast(match.players)
    bottom = area.bottom - _MARGIN
    for seat, role in enumerate(roles):
        at = Vector2(area.left + _MARGIN + size * (0.55 + seat * _PORTRAIT_STEP), bottom - size / 2)
        if faces and faces[seat]:
            plates.disc(canvas, at, size, role.character.colour)
            canvas.sprite(faces[seat], at - (0, size * 0.03), size * 0.92)
        else:
            portrait(canvas, role, at, size, "win" if seat in match.crowned else "idle")
        if seat in match.crowned:
            crown(canvas, at - (0, size * 0.3), size * 0.85)
        elif not state.over and (score := game.score(state, seat)):
            plates.badge(canvas, score, at + (size * 0.26, -size * 0.48), size=26, colour=WHITE)
    left = area.left + 14 + size * _PORTRAIT_STEP * len(roles)
    room = area.right - left
    if room > _LEAST_ROOM_FOR_NAMES:
        names = ", ".join(role.name for role in roles)
        canvas.text(names, (left, bottom - size * 0.3), size=19, width=room - 14, align=0)


def _draw_purpose(canvas: Canvas, area: FRect, purpose: _Purpose, captioned: bool) -> None:
    """A sign in the card's corner. With a caption it is flatter, so as to hide little of the board."""
    if captioned and purpose.label:
        sign = box((area.right - 20, area.top + 8), 36)
        letters = canvas.letters(purpose.label, size=18, width=area.w - 70)
        plate = sign.move_to(w=sign.w + letters.width / canvas.scale + 12, right=sign.right)
        plates.plate(canvas, plate, purpose.colour, radius=sign.h)
        canvas.put(letters, (sign.left + 3, sign.centery - 2), anchor=(1, 0.5))
    else:
        sign = box((area.right - 29, area.top + 28), 54)
        plates.plate(canvas, sign, purpose.colour, radius=sign.h)
    canvas.sprite(purpose.picture, (sign.centerx, sign.centery - 2), sign.h * 0.66)


def _draw_board(canvas: Canvas, rect: FRect, game: GameUi, level: Level, state: State, roles: Sequence[Role]) -> None:
    def paint(stamp: Canvas) -> None:
        height = stamp.pixels(rect.h)
        sheet = stamp.sheet((stamp.pixels(rect.w), height), height / _HEIGHT)
        paint_scenery(sheet, level)
        if not roles:  # A stored game goes without, so that the menu opens as fast as ever.
            _paint_toys(sheet, level)
        game.paint_thumbnail(sheet, level, state, roles)
        plates.framed(stamp, rect.move_to(center=stamp.rect.center), sheet.surface)

    size = rect.inflate(_FRAME_ROOM, _FRAME_ROOM).size
    image = canvas.slow_stamp(("board", level, theme_of(level), state, tuple(roles)), size, paint)
    if image is None:
        plates.well(canvas, rect, PAPER_SHADE)
    else:
        canvas.put(image, rect.center)


@lru_cache(maxsize=1)
def _own_toybox(assets: SearchPath) -> Toybox:
    """Not the scenes' one, since the painter reads toys while frames go on."""
    from game.ui.play.toys.toybox import Toybox  # It needs the YAML reader, which the menu's first frame does not.

    return Toybox(assets)


def _paint_toys(sheet: Canvas, level: Level) -> None:
    """At rest, where their theme would like them."""
    viewport = Viewport(sheet.size)
    window = replace(sheet, scale=viewport.scale)
    with sheet.beside_frames():
        wishes = _own_toybox(sheet.artwork.assets).wishes(theme_of(level), viewport, visit=None)
    for wish in wishes:
        Moment(wish.toy, wish.rect(wish.at, wish.width), Story(), 0, wish.mirrored).draw(window)
