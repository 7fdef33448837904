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
from game.ui.play.thumbnails import level_picture
from game.ui.scenes.base import BaseScene
from game.ui.scenes.editor.draft import Draft

_LONGEST_TITLE = 30

Change = Callable[[Level, bool], None]
"""The new level, and whether it belongs to the step before."""


def look_tools(scene: BaseScene, game: GameUi, draft: Draft, change: Change, area: FRect) -> list[Target]:
    level, names = draft.level, themes(draft.level.game)
    high = scene.viewport.tap + 4
    field, below = area.move_to(h=high), FRect(area.x, area.y + high + 6, area.w, area.h - high - 6)
    begin = partial(_type_title, scene, draft, change)
    targets = [text_field("title", field, level.title, scene.typing, begin, spoken("Type a name"))]
    for name, rect in zip(names, spread(len(names), below, 7, 1.3), strict=True):
        themed = replace(level, theme=name)
        chosen = theme_of(themed) == theme_of(level)
        act, looks = partial(change, level if chosen else themed, False), (name, level.board, level.spots)
        targets.append(card(f"theme {name}", rect, looks, partial(_theme_face, game, themed), act, None, chosen=chosen))
    return targets


def _theme_face(game: GameUi, level: Level, canvas: Canvas, area: FRect) -> None:
    level_picture(canvas, area.inflate(-16, -20).move(0, -2), game, level)


def _type_title(scene: BaseScene, draft: Draft, change: Change) -> None:
    before, steps = draft.level.title, len(draft.earlier)

    def typed(text: str) -> None:
        # All the letters are one step to undo, and a level is never without a title.
        change(replace(draft.level, title=tidy(text) or before), len(draft.earlier) > steps)

    scene.typing = Typing(
        "title", "" if before == draft.fresh_title else before, max(_LONGEST_TITLE, len(before)), typed
    )
