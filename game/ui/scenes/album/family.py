"""The family at a glance: everybody's crowns, games and latest stickers."""

from functools import partial
from math import ceil

from pygame import FRect, Vector2

from game.rules.setup import GAMES
from game.storage.album import Album, Counts, as_dict
from game.storage.family import Person
from game.ui.kit.controls.buttons import button, card
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PURPLE_LIGHT, tint
from game.ui.kit.text.words import Line, counted, spoken
from game.ui.kit.viewport import best_columns, box, grid, row_of
from game.ui.play.album.stickers import STICKERS, picture_of
from game.ui.play.avatars import animal_name, draw_avatar, person_name
from game.ui.scenes import routes
from game.ui.scenes.album.upkeep import keep_albums_current
from game.ui.scenes.base import BaseScene
from game.ui.scenes.headings import heading
from game.ui.scenes.people.adding import add_person
from game.ui.scenes.people.doodler import doodler_of
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_TITLE = spoken("Our family")
_HEADING_ROOM = 96
_GAP = 16
_CARD = Vector2(350, 250)
"""A card is laid out at this size, and then scaled to its place. The next five are in the same units."""
_FACE = box((66, 66), 104)
_NAME = box((234, 30), (212, 30))
_GAMES = box((234, 70), (212, 42))
_CROWNS = box((234, 113), (212, 42))
_STICKERS = box((175, 187), (326, 96))
_LARGEST_SCALE = 1.7
_SLICES_A_FRAME = 4
_PATIENCE_SECONDS = 0.5
_LATEST = 3
_MOST_PICTURES = 5
_PICTURE_STEP = 0.3
_ROOM_FOR_ONE = 1.12
"""These two are in the heights of their row."""
_NEW_PERSON = (110, 84)


class FamilyScene(BaseScene):
    greeting = _TITLE

    def __init__(self, go: Router, services: Services, route: routes.Family) -> None:
        super().__init__(go, services)
        self._age = 0.0

    def entered(self) -> None:
        self.services.people.refresh()
        for person in self.services.people.family.people:
            self.services.collector.albums.refreshed(person.id)

    def update(self, seconds: float) -> None:
        self._age += seconds
        for _ in range(_SLICES_A_FRAME):
            keep_albums_current(self.services)
        if not self.services.people.family.people:
            self.go.home()

    @property
    def keeps_awake(self) -> bool:
        return self.services.collector.searching

    def targets(self) -> list[Target]:
        people = self.services.people.family.people
        if not people:
            return []
        page = self.viewport.page
        area = page.move_to(h=page.h - _HEADING_ROOM, bottom=page.bottom)
        targets = []
        for index, rect in enumerate(_places(len(people), area)):
            targets += [self._card(index, people[index], rect), self._face(index, people[index], _on(rect, _FACE))]
        if self.services.people.has_room:
            rect = page.move_to(size=_NEW_PERSON)
            targets.append(button("new person", rect, "icons/new-person", self._add_a_person, spoken("Someone new")))
        return targets

    def _add_a_person(self) -> None:
        self.go.to(routes.PersonPage(add_person(self.services).id, is_new=True))

    def _card(self, index: int, person: Person, rect: FRect) -> Target:
        album = self.services.collector.albums.of(person.id)
        looks = ("family", person, album.games, album.crowns, album.piles[-_LATEST:])
        open_album = partial(self.go.to, routes.Album(person.id))
        return card(
            f"album {index}", rect, looks, partial(_paint_card, person, album), open_album, spoken("My stickers")
        )

    def _face(self, index: int, person: Person, rect: FRect) -> Target:
        def paint(canvas: Canvas, look: Look) -> None:
            if look.hot:
                plates.glow(canvas, rect, radius=rect.w / 2)
            draw_avatar(canvas, person, rect.move(look.nudge).center, rect.w)
            if person.drawing:
                doodler = doodler_of(self.services, person.id, person.drawing)
                canvas.sprite(doodler.portrait, rect.move(-8, 16).bottomleft, rect.w * 0.6, anchor=(0.1, 1))
            canvas.sprite("icons/pencil", rect.bottomright, rect.w * 0.36, anchor=(1, 1))

        open_page = partial(self.go.to, routes.PersonPage(person.id))
        return Target(f"face {index}", rect, open_page, animal_name(person), paint)

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        heading(canvas, self.viewport.page, "album/album", _TITLE)
        if self.services.collector.searching and self._age > _PATIENCE_SECONDS:
            self._draw_waiting(canvas)

    def _draw_waiting(self, canvas: Canvas) -> None:
        """Earlier games are still being counted, so the numbers will grow."""
        page = self.viewport.page
        at = (page.right - 70 + 12 * canvas.sway(seconds=3), page.top + 42)
        canvas.sprite(picture_of("snail"), at, width=90)


def _places(count: int, area: FRect) -> list[FRect]:
    """As large as they can be, close together in the middle."""
    columns = best_columns(count, area, _CARD.x / _CARD.y)
    rows = ceil(count / columns)
    scale = min((area.w / columns - _GAP) / _CARD.x, (area.h / rows - _GAP) / _CARD.y, _LARGEST_SCALE)
    size = _CARD * scale
    places = []
    for row in range(rows):
        middle = (area.centerx, area.centery + (row - (rows - 1) / 2) * (size.y + _GAP))
        places += row_of(min(columns, count - row * columns), middle, (size.x, size.y), _GAP)
    return places


def _on(card_rect: FRect, part: FRect) -> FRect:
    scale = card_rect.w / _CARD.x
    return FRect(card_rect.topleft + Vector2(part.topleft) * scale, Vector2(part.size) * scale)


def _paint_card(person: Person, album: Album, canvas: Canvas, area: FRect) -> None:
    name = _on(area, _NAME)
    canvas.text(person_name(person), name.center, size=name.h, width=name.w)
    crowns = _total(album.crowns)
    games = _total(album.games)
    _paint_count(canvas, _on(area, _GAMES), "icons/roll", games, counted("{count} game", "{count} games", games))
    if crowns:  # Nobody is shown a nought beside her brother's crowns.
        in_words = counted("{count} crown", "{count} crowns", crowns)
        _paint_count(canvas, _on(area, _CROWNS), "props/crown", crowns, in_words)
    strip = _on(area, _STICKERS)
    plates.well(canvas, strip, tint(PURPLE_LIGHT))
    latest = [picture_of(pile.id) for pile in reversed(album.piles[-_LATEST:]) if pile.id in STICKERS]
    for picture, place in zip(latest, grid(strip, _LATEST), strict=False):
        canvas.sprite(picture, place.center, min(place.size))
    if not latest:
        canvas.sprite("album/album", strip.center, strip.h * 0.9)


def _total(counts: Counts) -> int:
    """Without the puzzles, which nobody can lose."""
    return sum(as_dict(counts).get(game, 0) for game in GAMES)


def _paint_count(canvas: Canvas, row: FRect, picture: str, count: int, in_words: Line) -> None:
    """With a row of as many pictures, for whoever cannot read. With none, there is a pale one."""
    letters = canvas.letters(in_words, size=row.h * 0.62, width=row.w - row.h * _ROOM_FOR_ONE)
    step = row.h * _PICTURE_STEP
    spare = row.w - row.h * _ROOM_FOR_ONE - letters.width / canvas.scale
    more = max(0, min(count - 1, _MOST_PICTURES - 1, int(spare / step)))
    for index in reversed(range(1 + more)):
        at = (row.left + row.h / 2 + index * step, row.centery)
        canvas.put(canvas.art(picture, row.h), at, alpha=1 if count else 0.3)
    canvas.put(letters, (row.left + row.h * _ROOM_FOR_ONE + more * step, row.centery), anchor=(0, 0.5))
