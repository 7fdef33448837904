"""The tools for what the rules never read: a level's title, tip, author and theme."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from operator import attrgetter
from time import monotonic
from typing import NamedTuple

from pygame import FRect

from game.levels.checker import tidy
from game.levels.level import Level
from game.levels.themes import names_a_picture, themes
from game.rules.setup import Game
from game.ui.kit.controls.buttons import button, card
from game.ui.kit.controls.field import text_field
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import spread
from game.ui.play.editor.board_editor import TOOL_GAP
from game.ui.play.scenery import FRESH_SECONDS, paint_scenery, theme_of
from game.ui.scenes.base import BaseScene
from game.ui.scenes.editor.draft import Draft

_PICTURE_SIZE = 42
_MOST_PICTURES = 3
_PALE = 0.55
_THEME_CARD_ASPECT = 1.3
_DROP_A_PHOTO = spoken("Drop a photo on this window, and it becomes the backdrop.")
_HINT_SECONDS = 6

Change = Callable[[Level, bool], None]
"""The new level, and whether it belongs to the step before."""


class _Field(NamedTuple):
    """One of a level's texts."""

    key: str
    picture: str
    label: Line
    longest: int
    text: Callable[[Level], str]
    changed: Callable[[Level, str], Level]


TITLE = _Field(
    "title",
    "icons/flag",
    spoken("Type a name"),
    30,
    attrgetter("title"),
    lambda level, text: replace(level, title=text),
)
_ABOUT = _Field(
    "about",
    "props/owl",
    spoken("A tip for the players"),
    80,
    attrgetter("about"),
    lambda level, text: replace(level, about=text),
)
_AUTHOR = _Field(
    "author",
    "icons/happy",
    spoken("Who made it?"),
    30,
    attrgetter("author"),
    lambda level, text: replace(level, author=text),
)


def look_tools(scene: BaseScene, draft: Draft, change: Change, area: FRect) -> list[Target]:
    level = draft.level
    rect = area.move_to(h=scene.viewport.tap + 1)
    targets = []
    for field in (TITLE, _ABOUT, _AUTHOR):
        begin = partial(type_in, field, scene, draft, change)
        targets.append(_field_target(field, rect, field.text(level), scene.typing, begin))
        rect = rect.move(0, rect.h + 1)
    looks = _looks(draft)
    below = area.move_to(h=area.bottom - rect.top - TOOL_GAP, bottom=area.bottom)
    wants_a_photo = not any(names_a_picture(look.theme) for look in looks)
    places = spread(len(looks) + wants_a_photo, below, TOOL_GAP, _THEME_CARD_ASPECT)
    targets += [_theme_card(themed, place, level, change) for themed, place in zip(looks, places, strict=False)]
    if wants_a_photo:
        tell = partial(scene.services.feedback.tell, _DROP_A_PHOTO, "icons/camera", _HINT_SECONDS)
        targets.append(button("photo", places[-1], "icons/camera", tell, _DROP_A_PHOTO))
    return targets


def _looks(draft: Draft) -> list[Level]:
    """The level in each theme, and with the last few pictures that it has had, so that there is a way back to them."""
    level = draft.level
    names = _installed_themes(level.game, monotonic() // FRESH_SECONDS)
    steps = (*draft.earlier, level, *reversed(draft.undone))
    own = {step.theme: step.folder for step in steps if step.theme and step.theme not in names}
    recent = list(own)[-_MOST_PICTURES:]
    looks = [replace(level, theme=name) for name in names]
    return looks + [replace(level, theme=name, folder=own[name]) for name in own if name in (*recent, level.theme)]


@lru_cache(maxsize=1)
def _installed_themes(game: Game, _period: float) -> tuple[str, ...]:
    return themes(game)


def _field_target(field: _Field, rect: FRect, text: str, typing: Typing | None, begin: Callable[[], None]) -> Target:
    """With its picture in front. While it is empty, it shows in pale letters what belongs in it."""
    room = rect.move_to(w=rect.w - _PICTURE_SIZE, right=rect.right)
    target = text_field(field.key, room, text, typing, begin, field.label)
    paint_field = target.paint
    assert paint_field
    is_open = typing is not None and typing.key == field.key

    def paint(canvas: Canvas, look: Look) -> None:
        paint_field(canvas, look)
        canvas.sprite(field.picture, rect.midleft, _PICTURE_SIZE, anchor=(0, 0.5))
        if not (text or is_open):
            letters = canvas.letters(field.label, size=24, width=room.w - 2 * _PICTURE_SIZE)
            canvas.put(letters, room.center, alpha=_PALE)

    target.paint = paint
    return target


def _theme_card(themed: Level, rect: FRect, level: Level, change: Change) -> Target:
    chosen = theme_of(themed) == theme_of(level)

    def paint(stamp: Canvas) -> None:
        frame = stamp.rect.inflate(-4, -4)
        sheet = stamp.sheet((stamp.pixels(frame.w), stamp.pixels(frame.h)), stamp.scale)
        paint_scenery(sheet, themed)
        plates.framed(stamp, frame, sheet.surface)

    def content(canvas: Canvas, area: FRect) -> None:
        if image := canvas.slow_stamp(("place", theme_of(themed)), area.inflate(-12, -16).size, paint):
            canvas.put(image, (area.centerx, area.centery - 2))

    choose = partial(change, level if chosen else themed, False)
    return card(f"theme {themed.theme}", rect, theme_of(themed), content, choose, None, chosen=chosen)


def type_in(field: _Field, scene: BaseScene, draft: Draft, change: Change) -> None:
    old_text = field.text(draft.level)
    steps_before = len(draft.earlier)
    if_empty = old_text if field is TITLE else ""  # A level is never without a title.

    def typed(text: str) -> None:
        # All the letters are one step to undo.
        same_step = len(draft.earlier) > steps_before
        change(field.changed(draft.level, tidy(text) or if_empty), same_step)

    text = "" if old_text == draft.fresh_title else old_text
    scene.typing = Typing(field.key, text, max(field.longest, len(old_text)), typed)
