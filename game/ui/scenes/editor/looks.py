"""The tools for what the rules never read: a level's title, tip, author and theme."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.levels.checker import tidy
from game.levels.level import Level
from game.levels.themes import themes
from game.ui.kit.controls.buttons import card
from game.ui.kit.controls.field import text_field
from game.ui.kit.controls.target import Target
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import spread
from game.ui.play.game_ui import GameUi
from game.ui.play.scenery import theme_of
from game.ui.play.thumbnails import draw_level
from game.ui.scenes.base import BaseScene
from game.ui.scenes.editor.draft import Draft

_GAP = 7
_THEME_CARD_ASPECT = 1.3

Change = Callable[[Level, bool], None]
"""The new level, and whether it belongs to the step before."""


class _Field(NamedTuple):
    """One of a level's texts."""

    key: str
    label: Line
    longest: int
    text: Callable[[Level], str]
    changed: Callable[[Level, str], Level]


TITLE = _Field("title", spoken("Type a name"), 30, lambda it: it.title, lambda it, text: replace(it, title=text))
_ABOUT = _Field(
    "about", spoken("A tip for the players"), 80, lambda it: it.about, lambda it, text: replace(it, about=text)
)
_AUTHOR = _Field("author", spoken("Who made it?"), 30, lambda it: it.author, lambda it, text: replace(it, author=text))


def look_tools(scene: BaseScene, game: GameUi, draft: Draft, change: Change, area: FRect) -> list[Target]:
    level = draft.level
    rect = area.move_to(h=scene.viewport.tap + 1)
    targets = []
    for field in (TITLE, _ABOUT, _AUTHOR):
        begin = partial(type_in, field, scene, draft, change)
        targets.append(text_field(field.key, rect, field.text(level) or field.label, scene.typing, begin, field.label))
        rect = rect.move(0, rect.h + 1)
    names = themes(level.game)
    below = area.move_to(h=area.bottom - rect.top - _GAP, bottom=area.bottom)
    for name, place in zip(names, spread(len(names), below, _GAP, _THEME_CARD_ASPECT), strict=True):
        targets.append(_theme_card(name, place, game, level, change))
    return targets


def _theme_card(name: str, rect: FRect, game: GameUi, level: Level, change: Change) -> Target:
    themed = replace(level, theme=name)
    chosen = theme_of(themed) == theme_of(level)

    def content(canvas: Canvas, area: FRect) -> None:
        draw_level(canvas, area.inflate(-16, -20).move(0, -2), game, themed)

    choose = partial(change, level if chosen else themed, False)
    return card(f"theme {name}", rect, (name, level.board, level.spots), content, choose, None, chosen=chosen)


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
