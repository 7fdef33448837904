"""The tools for what the rules never read: a level's title and theme."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.levels.checker import tidy
from game.levels.level import Level
from game.levels.themes import themes
from game.ui.kit.controls.buttons import card
from game.ui.kit.controls.field import text_field
from game.ui.kit.controls.target import Target
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import spread
from game.ui.play.game_ui import GameUi
from game.ui.play.scenery import theme_of
from game.ui.play.thumbnails import draw_level
from game.ui.scenes.base import BaseScene
from game.ui.scenes.editor.draft import Draft

_LONGEST_TITLE = 30
_THEME_CARD_ASPECT = 1.3

Change = Callable[[Level, bool], None]
"""The new level, and whether it belongs to the step before."""


def look_tools(scene: BaseScene, game: GameUi, draft: Draft, change: Change, area: FRect) -> list[Target]:
    level = draft.level
    field = area.move_to(h=scene.viewport.tap + 4)
    begin = partial(_type_title, scene, draft, change)
    targets = [text_field("title", field, level.title, scene.typing, begin, spoken("Type a name"))]
    names = themes(level.game)
    below = area.move_to(h=area.h - field.h - 6, bottom=area.bottom)
    for name, rect in zip(names, spread(len(names), below, gap=7, aspect=_THEME_CARD_ASPECT), strict=True):
        targets.append(_theme_card(name, rect, game, level, change))
    return targets


def _theme_card(name: str, rect: FRect, game: GameUi, level: Level, change: Change) -> Target:
    themed = replace(level, theme=name)
    chosen = theme_of(themed) == theme_of(level)

    def content(canvas: Canvas, area: FRect) -> None:
        draw_level(canvas, area.inflate(-16, -20).move(0, -2), game, themed)

    choose = partial(change, level if chosen else themed, False)
    return card(f"theme {name}", rect, (name, level.board, level.spots), content, choose, None, chosen=chosen)


def _type_title(scene: BaseScene, draft: Draft, change: Change) -> None:
    old_title = draft.level.title
    steps_before = len(draft.earlier)

    def typed(text: str) -> None:
        # All the letters are one step to undo, and a level is never without a title.
        same_step = len(draft.earlier) > steps_before
        change(replace(draft.level, title=tidy(text) or old_title), same_step)

    text = "" if old_title == draft.fresh_title else old_title
    scene.typing = Typing("title", text, max(_LONGEST_TITLE, len(old_title)), typed)
