"""The title screen: both games as pictures, and the unfinished games that wait."""

from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.setup import Game
from game.slices import Sliced, Thinking
from game.storage.family import Person
from game.storage.games import Stored
from game.ui.kit.controls.buttons import Action, button, card, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import box, row_of
from game.ui.play.avatars import avatar_picture
from game.ui.play.characters import Cover
from game.ui.play.thumbnails import game_card
from game.ui.play.toys.placing import Placed
from game.ui.play.toys.playground import Playground
from game.ui.scenes import routes, title_art
from game.ui.scenes.album.upkeep import keep_albums_current
from game.ui.scenes.bar import bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.file_messages import about_damage, about_unreadable
from game.ui.scenes.level_news import LEVELS_READ
from game.ui.scenes.resuming import resume
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.trail.ours import last_traveller, trail_of
from game.ui.scenes.trail.sign import trail_sign

_OUR_FAMILY = spoken("Our family")
_WAITING_GAMES = 3
_COVER_SIZE = (420, 384)
_COVER_GAP = 50
_COVERS_DOWN = 366
"""From the top of the page to the middle of the covers, side by side."""
_COVERS_DOWN_WHEN_TALL = (372, 776)
_CARD_WIDTH = 196
_CARD_HEIGHT = 140
_CARD_GAP = 14
_CORNER_SIZE = (140, 124)
_MOST_FACES = 3
_LOGO_DOWN = 82
_CHARACTER_WIDTH = 112
_CHARACTER_STEP = 98


class _Wish(NamedTuple):
    """A click that is answered as soon as the levels have been read."""

    game: Game
    is_for_the_trail: bool = False


class MenuScene(BaseScene):
    greeting = spoken("What shall we play?")

    def __init__(self, go: Router, services: Services) -> None:
        super().__init__(go, services)
        self.waiting: list[Stored] = []
        self.search = Sliced(self._find_waiting_games())
        self._any_stored = False
        self._mistakes = False
        self._has_a_family = False
        self._has_been_seen = False
        self._knows_the_trails = False
        self._travellers: dict[Game, Person | None] = {cover.game: None for cover in services.covers}
        """Of each game that has a trail. Until the levels have been read, all are taken to have one."""
        self._has_added_trails = False
        self._chosen: _Wish | None = None
        self._written: Future[None] | None = None

    def entered(self) -> None:
        self._written = self.services.saver.catch_up()

    def _find_waiting_games(self) -> Thinking[None]:
        """Between frames, so that the menu opens as fast with thousands of stored games as with none."""
        records = self.services.records
        while self._written and not self._written.done():  # The game that has just been left belongs here too.
            yield
        for stored in records.unfinished(_WAITING_GAMES, self._tell_of_damage):
            if stored:
                self.waiting.append(stored)
            self._any_stored = records.any_stored
            yield
        if records.why_unreadable and self.services.preferences.first_time_in_this_run(records.folder):
            self.services.notices.warn(about_unreadable(records.folder, records.why_unreadable))
        for cover in self.services.covers:
            for character in cover.characters:
                self.services.toybox.named([character.key])  # All eight at once would hold up a frame.
                yield

    def _tell_of_damage(self, stored: Stored) -> None:
        if stored.aside or self.services.preferences.first_time_in_this_run(stored.path):
            self.services.notices.warn(about_damage(stored))

    def update(self, seconds: float) -> None:
        if not seconds:
            return  # Nothing is read before the first frame is on screen.
        self._has_been_seen = True
        self._has_a_family = bool(self.services.people.family.people)
        was_searching = not self.search.done
        self.search.advance()
        if self.search.done:
            if was_searching:
                self.resized()
            self.update_toys(seconds)
        if not self.services.library.ready:
            return
        if self._has_a_family:
            keep_albums_current(self.services)
        if not self._knows_the_trails:
            self.levels_changed()
        self._mistakes = bool(self.services.library.problems)
        if self._chosen:
            self._open(self._chosen)
        elif self.services.preferences.first_time_in_this_run(LEVELS_READ) and self._mistakes:
            self.go.to(routes.LevelProblems())

    def levels_changed(self) -> None:
        self._knows_the_trails = True
        self._travellers = {}
        for cover in self.services.covers:
            if route := trail_of(self.services, cover.game):
                traveller = last_traveller(self.services, route.pack_id, cover.game)
                self._travellers[cover.game] = self.services.people.family.find(traveller)
        self._has_added_trails = any(pack.file.trail and not pack.shipped for pack in self.services.library.packs)

    def resized(self) -> None:
        """The characters come when it is known how much room the stored games leave them."""
        if self.search.done:
            characters = []
            for cover, side in zip(self.services.covers, (-1, 1), strict=True):
                characters += self._characters(cover, side)
            self.toys = Playground(characters, self.services.speaker)

    def _open(self, wish: _Wish) -> None:
        if not self.services.library.ready:
            self._chosen = wish
            return
        self._chosen = None
        trail = trail_of(self.services, wish.game) if wish.is_for_the_trail else None
        self.go.to(trail or routes.SetUp(wish.game))

    def back(self) -> None:
        """There is nothing behind the menu, and Escape must not close a child's window."""

    def home_button(self) -> list[Target]:
        return []

    def targets(self) -> list[Target]:
        covers = [self._cover(cover, rect) for cover, rect in self._cover_places()]
        return [*covers, *self._signs(), *self._stored_games(), *self._family(), *self._bar_buttons()]

    def _cover_places(self) -> list[tuple[Cover, FRect]]:
        page = self.viewport.page
        covers = self.services.covers
        if self.viewport.tall:
            places = [box((page.centerx, page.top + down), _COVER_SIZE) for down in _COVERS_DOWN_WHEN_TALL]
        else:
            places = row_of(len(covers), (page.centerx, page.top + _COVERS_DOWN), _COVER_SIZE, _COVER_GAP)
        return list(zip(covers, places, strict=True))

    def _signs(self) -> list[Target]:
        """One beside each cover for its trail, and one for all the trails that were added."""
        if not self._has_been_seen:
            return []
        signs = []
        for cover, rect in self._cover_places():
            if cover.game in self._travellers:
                side = 1 if rect.centerx > self.viewport.page.centerx + 1 else -1
                wish = _Wish(cover.game, is_for_the_trail=True)
                travel = partial(self._open, wish)
                signs.append(trail_sign(cover, rect, side, travel, self._travellers[cover.game], wish == self._chosen))
        if self._has_added_trails:
            rect = self._corner(side=-1)
            choose = partial(self.go.to, routes.Trails())
            signs.append(button("trails", rect, "trail/signpost", choose, spoken("More trails"), captioned=True))
        return signs

    def _corner(self, side: int) -> FRect:
        """`side` is -1 for the top left and 1 for the top right. In a tall window, it is below the logo."""
        stage = self.viewport.stage.inflate(-24, -24)
        rect = stage.move_to(size=_CORNER_SIZE)
        if side > 0:
            rect.right = stage.right
        if self.viewport.tall:
            rect.top = self.viewport.page.top + _COVERS_DOWN_WHEN_TALL[0] - _COVER_SIZE[1] / 2
        return rect

    def _cover(self, cover: Cover, rect: FRect) -> Target:
        def face(canvas: Canvas, area: FRect) -> None:
            margin = 28
            baseline = area.bottom - margin
            age = shown("{age}+", age=cover.youngest_age)
            canvas.sprite(f"title/{cover.game}", (area.centerx, area.top + 10), title_art.COVER_WIDTH, anchor=(0.5, 0))
            canvas.text(cover.title, (area.left + margin, baseline), size=32, width=area.w - 130, align=0)
            canvas.text(age, (area.right - margin, baseline), size=26, width=80, align=1)

        set_up = partial(self._open, _Wish(cover.game))
        chosen = _Wish(cover.game) == self._chosen
        return suggest(card(cover.game, rect, cover.game, face, set_up, cover.title, lively=True, chosen=chosen))

    def _stored_games(self) -> list[Target]:
        if not self._any_stored:
            return []
        page = self.viewport.page
        middle = (page.centerx, page.bottom - _CARD_HEIGHT / 2 - 2)
        places = row_of(len(self.waiting) + 1, middle, (_CARD_WIDTH, _CARD_HEIGHT), _CARD_GAP)
        targets = []
        for index, stored in enumerate(self.waiting):
            assert stored.record
            game = self.services.games[stored.record.level.game]
            carry_on = partial(resume, self.go, self.services, stored.path)
            faces = self.services.collector.faces(stored.record) if self._has_a_family else ()
            key = f"resume {index}"
            targets.append(game_card(key, places[index], game, stored.record, carry_on, lively=True, faces=faces))
        to_the_shelf = partial(self.go.to, routes.Shelf())
        return [*targets, button("shelf", places[-1], "icons/shelf", to_the_shelf, spoken("Our games"), captioned=True)]

    def _family(self) -> list[Target]:
        if not self._has_a_family:
            return []
        faces = tuple(map(avatar_picture, self.services.people.family.people[:_MOST_FACES]))
        to_the_family = partial(self.go.to, routes.Family())
        return [card("family", self._corner(side=1), faces, partial(_paint_family, faces), to_the_family, _OUR_FAMILY)]

    def _bar_buttons(self) -> list[Target]:
        acts: dict[str, Action] = {}
        if self.services.settings.fullscreen:
            acts["windowed"] = partial(self.go.to, routes.Gate(self._leave_fullscreen))
        else:
            acts["fullscreen"] = partial(self.services.preferences.change, fullscreen=True)
        acts["grown-ups"] = partial(self.go.to, routes.Gate(partial(self.go.to, routes.GrownUps())))
        if self._mistakes:
            acts["problems"] = partial(self.go.to, routes.LevelProblems())
        return [bar_button(self.viewport, name, act) for name, act in acts.items()]

    def _leave_fullscreen(self) -> None:
        self.services.preferences.change(fullscreen=False)

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        page = self.viewport.page
        bob = 3 * canvas.sway(seconds=4)
        canvas.sprite(title_art.LOGO, (page.centerx, page.top + _LOGO_DOWN + bob), title_art.LOGO_WIDTH)
        for target in self.toys.targets():
            canvas.shadow((target.rect.centerx, target.rect.top + target.rect.h * FEET[1]), width=92)
        self.toys.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.toys.draw_over(canvas)

    def _characters(self, cover: Cover, side: int) -> list[Placed]:
        """They stand on one side of the stored games, as many as there is room for."""
        page = self.viewport.page
        clear_of_middle = 20.0
        if self._any_stored:
            clear_of_middle = (len(self.waiting) + 1) * (_CARD_WIDTH + _CARD_GAP) / 2
        furthest = page.w / 2 - 24
        placed = []
        toys = self.services.toybox.named([character.key for character in cover.characters])
        for index, toy in enumerate(toys.values()):
            away = clear_of_middle + _CHARACTER_WIDTH / 2 + index * _CHARACTER_STEP
            if away >= furthest:
                break
            above_the_edge = 24 if index % 2 else 16
            rect = box((page.centerx + side * away, 0), _CHARACTER_WIDTH).move_to(bottom=page.bottom - above_the_edge)
            placed.append(Placed(toy, rect))
        return placed


def _paint_family(faces: tuple[str, ...], canvas: Canvas, area: FRect) -> None:
    """The faces look out from behind the album, so that a child finds herself without reading."""
    for face, place in zip(faces, row_of(len(faces), (area.centerx, area.top + 34), (40, 40), gap=0), strict=True):
        canvas.sprite(face, place.center, width=52)
    canvas.sprite("album/album", (area.centerx, area.top + 70), width=42)
    canvas.text(_OUR_FAMILY, (area.centerx, area.bottom - 22), size=24, width=area.w - 20)
