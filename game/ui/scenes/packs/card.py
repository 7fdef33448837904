"""A pack at a glance: its picture, its title, who made it and when, and what it holds."""

from collections.abc import Callable
from datetime import date

from pygame import FRect

from game.levels.packs.pack import Pack
from game.ui.kit.controls.buttons import card
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Words, counted, shown
from game.ui.play.thumbnails import draw_level
from game.ui.scenes.dates import day_in_words
from game.ui.scenes.services import Services
from game.ui.scenes.trail.cover import draw_cover

_MARGIN = 11
_WORDS_HEIGHT = 92


def pack_card(
    key: str, rect: FRect, services: Services, pack: Pack, day: date, act: Callable[[], object], chosen: bool
) -> Target:
    words = services.words
    by = [words(shown("By {author}", author=pack.author))] if pack.author else []
    origin = " · ".join([words(day_in_words(words, day, date.today())), *by])
    lines = ((pack.title, 26, 81), (origin, 19, 52), (_holdings(words, pack), 19, 28))

    def captions(canvas: Canvas, area: FRect) -> None:
        for text, size, height in lines:
            canvas.text(text, (area.centerx, area.bottom - height), size, width=area.w - 24)

    target = card(key, rect, lines, captions, act, None, chosen=chosen)
    paint_card = target.paint

    def paint(canvas: Canvas, look: Look) -> None:
        """The picture is slow, and so no part of the card's own."""
        assert paint_card
        paint_card(canvas, look)
        inside = rect.inflate(-2 * _MARGIN, -2 * _MARGIN).move(look.nudge)
        _draw_picture(canvas, inside.move_to(h=inside.h - _WORDS_HEIGHT), services, pack)
        if chosen:
            canvas.sprite("icons/yes", (rect.right - 8, rect.top + 6), width=40)

    target.paint = paint
    return target


def _draw_picture(canvas: Canvas, rect: FRect, services: Services, pack: Pack) -> None:
    if pack.file.trail:
        draw_cover(canvas, rect, pack)
    elif pack.file.levels:
        level = pack.file.levels[0]
        draw_level(canvas, rect, services.games[level.game], level)
    else:
        canvas.sprite("icons/warning", rect.center, round(rect.h * 0.7))


def _holdings(words: Words, pack: Pack) -> str:
    levels = pack.file.levels
    puzzles = sum(level.is_puzzle for level in levels)
    stops = len(pack.file.trail.stops) if pack.file.trail else 0
    counts = {
        counted("{count} stop", "{count} stops", stops): stops,
        counted("{count} board", "{count} boards", len(levels) - puzzles): len(levels) - puzzles,
        counted("{count} puzzle", "{count} puzzles", puzzles): puzzles,
    }
    return " · ".join(words(line) for line, count in counts.items() if count)
