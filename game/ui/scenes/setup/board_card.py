"""A level's picture with its title: large on the set-up's page, and small among all the boards."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.levels.library import Entry
from game.storage.family import Person
from game.ui.kit.controls.buttons import card
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, GREEN_LIGHT, PAPER, WHITE, YELLOW
from game.ui.kit.text.words import Line, Text, shown, spoken
from game.ui.play.album.winners import draw_winners
from game.ui.play.game_ui import GameUi
from game.ui.play.thumbnails import draw_level
from game.ui.scenes.setup.form import Form

_MARGIN = 12
_TITLE_ROOM = 62
_NOTE_ROOM = 52
_AUTHOR_ROOM = 20
_PILE_STEP = 9
_MOST_DOTS = 12
_DOT_STEP = 20


def _in_words(entry: Entry, text: str) -> Text:
    """The words of shipped levels are in the catalogue; a user's are the user's own."""
    return text if entry.own else Line(text)


def big_board(
    form: Form, rect: FRect, between_arrows: FRect, act: Callable[[], object], winners: Sequence[Person]
) -> Target:
    def paint(canvas: Canvas, look: Look) -> None:
        if look.hot:
            plates.glow(canvas, rect, radius=28)
        plates.plate(canvas, rect, PAPER, radius=28)
        entry = form.entry
        note = _note(canvas, entry)
        words_height = _TITLE_ROOM + _NOTE_ROOM if note else _TITLE_ROOM
        picture = FRect(rect.x + _MARGIN, rect.y + _MARGIN, rect.w - 2 * _MARGIN, rect.h - _MARGIN - words_height)
        draw_level(canvas, picture, form.game, form.dealt)
        _draw_badges(canvas, picture, entry, size=60)
        draw_winners(canvas, picture, winners, size=64)
        _draw_dots(canvas, picture, form.neighbours.index(form.index), len(form.neighbours))
        title_y = picture.bottom + 28
        canvas.text(_in_words(entry, entry.title), (rect.centerx, title_y), size=36, width=rect.w - 150)
        canvas.sprite("icons/boards", (rect.right - 44, title_y), width=44)
        if note:
            canvas.text(note, (rect.centerx, rect.bottom - 38), size=21, width=rect.w - 40, rows=2)

    return Target("boards", between_arrows, act, spoken("Where shall we play?"), paint)


def _note(canvas: Canvas, entry: Entry) -> str:
    level = entry.level
    parts = [canvas.words(_in_words(entry, level.about))] if level.about else []
    if level.author:
        parts.append(canvas.words(shown("Made by {author}.", author=level.author)))
    return " ".join(parts)


def _draw_badges(canvas: Canvas, picture: FRect, entry: Entry, size: float) -> None:
    badges = ["icons/packs" if entry.pack else "props/star"] if entry.own else []
    if entry.level.is_puzzle:
        badges.append("icons/puzzle")
    for index, badge in enumerate(badges):
        canvas.sprite(badge, (picture.left + size * (0.65 + index), picture.top + size * 0.65), size)


def _draw_dots(canvas: Canvas, picture: FRect, place: int, count: int) -> None:
    """Which of the boards this is."""
    if not 1 < count <= _MOST_DOTS:
        return
    for index in range(count):
        at = (picture.centerx + (index - (count - 1) / 2) * _DOT_STEP, picture.bottom - 16)
        plates.disc(canvas, at, 17 if index == place else 12, YELLOW if index == place else WHITE)


def small_board(
    key: str,
    rect: FRect,
    game: GameUi,
    entry: Entry,
    act: Callable[[], object],
    chosen: bool,
    winners: Sequence[Person],
) -> Target:
    def content(canvas: Canvas, area: FRect) -> None:
        picture = _draw_caption(canvas, area, _in_words(entry, entry.title), entry.level.author)
        draw_level(canvas, picture, game, entry.level)
        _draw_badges(canvas, picture, entry, size=36)
        draw_winners(canvas, picture, winners, size=42)

    looks = (entry.level, entry.key, entry.title, entry.own, tuple(winners))
    return card(key, rect, looks, content, act, None, chosen=chosen)


def pile_of_boards(
    key: str, rect: FRect, game: GameUi, entries: Sequence[Entry], act: Callable[[], object], chosen: bool
) -> Target:
    """The levels of one pack."""
    top = entries[0]
    assert top.pack
    pack = top.pack

    def content(canvas: Canvas, area: FRect) -> None:
        room = _draw_caption(canvas, area, pack.title, pack.author)
        picture = room.move_to(w=room.w - 2 * _PILE_STEP, h=room.h - 2 * _PILE_STEP, bottom=room.bottom)
        for depth, colour in ((2, BLUE_LIGHT), (1, GREEN_LIGHT)):
            plates.plate(canvas, picture.move(depth * _PILE_STEP, -depth * _PILE_STEP), colour, radius=16)
        draw_level(canvas, picture, game, top.level)
        canvas.sprite("icons/packs", (picture.left + 24, picture.top + 24), width=36)
        plates.badge(canvas, str(len(entries)), (picture.right - 26, picture.bottom - 26), 40, WHITE)

    return card(
        key, rect, (top.level, pack.id, pack.title, pack.author, len(entries)), content, act, None, chosen=chosen
    )


def _draw_caption(canvas: Canvas, area: FRect, title: Text, author: str) -> FRect:
    """Returns the room that is left for the picture."""
    bottom = area.bottom
    if author:
        canvas.text(shown("By {author}", author=author), (area.centerx, bottom - 22), size=18, width=area.w - 20)
        bottom -= _AUTHOR_ROOM
    canvas.text(title, (area.centerx, bottom - 26), size=22, width=area.w - 20)
    return FRect(area.x + 9, area.y + 9, area.w - 18, bottom - area.y - 54)
