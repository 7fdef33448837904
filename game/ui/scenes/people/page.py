"""A person's own page: a face, a name, favourite characters and helps; and for a grown-up, the size and the bin."""

from dataclasses import replace
from functools import partial
from math import sin, tau

from pygame import FRect, Vector2

from game.match import Player
from game.storage.faces import PICTURES
from game.storage.family import AGES, Person
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.field import text_field
from game.ui.kit.controls.target import Target, toy
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE, PINK, YELLOW_LIGHT
from game.ui.kit.text.words import Line, shown, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.avatars import AGE_NAMES, ANIMALS, animal_name, avatar_picture, person_name
from game.ui.play.game_ui import GameUi, SeatOption
from game.ui.scenes import routes
from game.ui.scenes.people.doodler import MY_OWN_DOODLER, doodler_of
from game.ui.scenes.routes import Answer, Route, Router
from game.ui.scenes.services import Services
from game.ui.scenes.sheet import GAP, SheetScene, choice

LONGEST_NAME = 24

_DELETE = shown("Delete")
_YEARS = dict(zip(AGES, ("3+", "7+", "14+"), strict=True))
_NAME_HEIGHT = 70
_DOORS_HEIGHT = 110
_GAME_HEIGHT = 108
_OPTION_WIDTH = 210
_BIN_WIDTH = 130
_WIGGLE_SECONDS = 0.6
_WIGGLE_DEGREES = 12


class PersonScene(SheetScene):
    colour = PINK
    picture = "props/star"
    title = spoken("My page")
    greeting = spoken("Which face is yours?")

    def __init__(self, go: Router, services: Services, route: routes.PersonPage) -> None:
        super().__init__(go, services)
        self._id = route.person_id
        self._people = services.people
        self._is_new = route.is_new
        self._drawing: str | None = None
        """The one that she chose last, or else her newest. None until it has been looked up."""
        self._wiggle = 0.0
        if route.is_new:
            self.greeting = spoken("Which face is yours? A grown-up can type your name.")
        self.resized()

    @property
    def person(self) -> Person:
        """The page of someone who has been deleted may still be drawn, while it fades."""
        return self._people.family.find(self._id) or Person(self._id)

    def resized(self) -> None:
        body = self.body
        if self.viewport.tall:
            own = body.move_to(w=440, h=390, centerx=body.centerx)
            choices = body.move_to(h=body.h - own.h - GAP, bottom=body.bottom)
        else:
            own = body.move_to(w=330)
            choices = body.move_to(w=body.w - own.w - 2 * GAP, right=body.right)
        self._doors = own.move_to(h=_DOORS_HEIGHT, bottom=own.bottom)
        self._name = own.move_to(h=_NAME_HEIGHT, bottom=self._doors.top - 6)
        portrait_area = own.move_to(h=self._name.top - own.top)
        self._portrait = box(portrait_area.center, min(portrait_area.size) - GAP)
        games = choices.move_to(h=2 * _GAME_HEIGHT + GAP, bottom=choices.bottom)
        self._games = grid(games, columns=1, rows=2, gap=GAP)
        self._faces = choices.move_to(h=choices.h - games.h - GAP)

    def update(self, seconds: float) -> None:
        self._wiggle = max(0, self._wiggle - seconds)
        if self.person.drawing:
            self._drawing = self.person.drawing
        elif self._drawing is None:
            self._drawing = next(iter(self.services.drawings.names(self._id)), "")

    def targets(self) -> list[Target]:
        games = zip(self.services.games.values(), self._games, strict=True)
        return [
            toy("portrait", self._portrait, self._greet),
            *self._face_buttons(),
            self._name_field(),
            *(target for game, row in games for target in self._game_buttons(game, row)),
            *self._door_buttons(),
            *self._grown_up_buttons(),
            self.done_button(),
        ]

    def _greet(self, point: Vector2 | None = None) -> None:
        self._wiggle = _WIGGLE_SECONDS
        self.services.voice.interrupt(animal_name(self.person))

    def _face_buttons(self) -> list[Target]:
        """A face is one person's, for as long as another is free."""
        people = self._people.family.people
        taken = {other.picture for other in people if other.id != self._id} if len(people) < len(PICTURES) else set()
        targets = []
        for animal, rect in zip(PICTURES, grid(self._faces.inflate(-2 * GAP, -2 * GAP), 6, 2, gap=8), strict=True):
            chosen = animal == self.person.picture
            choose = None if animal in taken and not chosen else partial(self._choose_face, animal)
            target = button(f"face {animal}", rect, f"people/{animal}", choose, ANIMALS[animal], chosen=chosen)
            target.why_not = None if choose else spoken("Someone else has that face.")
            targets.append(target)
        return targets

    def _choose_face(self, animal: str) -> None:
        self._people.change(self._id, picture=animal)
        self._greet()

    def _name_field(self) -> Target:
        def begin() -> None:
            self.typing = Typing("name", self.person.name, LONGEST_NAME, rename)

        def rename(name: str) -> None:
            self._people.change(self._id, name=name)

        return text_field("name", self._name, person_name(self.person), self.typing, begin, spoken("Type a name"))

    def _game_buttons(self, game: GameUi, row: FRect) -> list[Target]:
        cover = game.cover
        drawing = self._drawing if cover.characters[0].can_be_drawn else None
        places = grid(row.move_to(w=row.w - _OPTION_WIDTH - 2 * GAP), len(cover.characters) + bool(drawing), gap=8)
        targets = []
        for character, rect in zip(cover.characters, places, strict=False):
            preferring = self.person.preferring(cover.game, character.key)
            if character.can_be_drawn:
                preferring = replace(preferring, drawing="")  # It stays among her drawings.
            prefer = partial(self._people.keep, preferring)
            name = spoken("{name}", name=character.name)
            chosen = preferring == self.person
            targets.append(button(f"favourite {character.key}", rect, character.portrait, prefer, name, chosen=chosen))
        if drawing:
            targets.append(self._drawing_button(drawing, places[-1]))
        if game.seat_option:
            targets.append(self._help_button(game.seat_option, row.move_to(w=_OPTION_WIDTH, right=row.right)))
        return targets

    def _drawing_button(self, drawing: str, rect: FRect) -> Target:
        """It stays in sight when a shipped Doodler is chosen, or she would think it lost."""
        picture = doodler_of(self.services, self._id, drawing).portrait
        choose = partial(self._people.change, self._id, drawing=drawing)
        return button("own doodler", rect, picture, choose, MY_OWN_DOODLER, chosen=drawing == self.person.drawing)

    def _help_button(self, option: SeatOption, rect: FRect) -> Target:
        player = self.person.seated(Player(""))
        is_on = option.is_on(player)
        switched = option.switched(player, not is_on)
        switch = partial(self._people.change, self._id, adds=switched.adds, places=switched.places)
        target = choice(option.key, rect, option.picture, switch, option.label, chosen=is_on)
        return self.guarded(target) if is_on and option.is_guarded else target

    def _door_buttons(self) -> list[Target]:
        doors: list[tuple[str, str, Line, Route]] = [
            # Translators: with crayons.
            ("easel", "icons/crayons", spoken("Draw"), routes.Easel(self._id)),
            ("album", "album/album", spoken("My stickers"), routes.Album(self._id)),
            ("trails", "trail/map", spoken("Trails"), routes.Trails(self._id)),
        ]
        return [
            choice(key, rect, picture, partial(self._go_through, route), label)
            for (key, picture, label, route), rect in zip(doors, grid(self._doors, len(doors), gap=8), strict=True)
        ]

    def _go_through(self, door: Route) -> None:
        self._drawing = None  # She may come back with other drawings.
        self.go.to(door)

    @property
    def _age_places(self) -> list[FRect]:
        foot = self.foot
        return grid(foot.move_to(w=foot.w - _BIN_WIDTH - 3 * GAP, right=foot.right - GAP), len(AGES), gap=8)

    def _grown_up_buttons(self) -> list[Target]:
        foot = self.foot
        targets = []
        for age, rect in zip(AGES, self._age_places, strict=True):
            chosen = age == self.person.age
            choose = partial(self._choose_age, age)
            target = choice(age, rect, f"ages/{age}", choose, AGE_NAMES[age], chosen=chosen)
            targets.append(target if chosen or self._is_new else self.guarded(target))
        delete = choice("delete person", foot.move_to(w=_BIN_WIDTH), "icons/bin", self._ask_to_delete, _DELETE)
        return [*targets, self.guarded(delete)]

    def _choose_age(self, age: str) -> None:
        """A new grown-up is spared the clicks that place each frog, and the gate in front of that switch."""
        self._people.change(self._id, age=age)
        if self._is_new:
            self._people.change(self._id, places=age != AGES[-1])

    def _ask_to_delete(self) -> None:
        question = shown("Delete {person}? The games stay.", person=self.services.words(person_name(self.person)))
        answers = [
            Answer("delete", "icons/bin", _DELETE, self._delete),
            Answer("keep", "icons/yes", shown("Keep"), self.go.back),
        ]
        self.go.to(routes.Question(avatar_picture(self.person), question, [], answers))

    def _delete(self) -> None:
        self._people.delete(self._id)
        self.go.back()  # Closes the question.
        self.go.back()  # Closes this page.

    def draw_over(self, canvas: Canvas) -> None:
        for age, rect in zip(AGES, self._age_places, strict=True):
            plates.badge(canvas, _YEARS[age], (rect.right - 18, rect.bottom - 12), 40)

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        plates.well(canvas, self._faces, PAPER_SHADE, radius=26)
        plates.disc(canvas, self._portrait.center, self._portrait.w, YELLOW_LIGHT)
        share = 0 if self.services.settings.reduced_motion else self._wiggle / _WIGGLE_SECONDS
        angle = _WIGGLE_DEGREES * share * sin(share * 2 * tau)
        canvas.put(canvas.art(avatar_picture(self.person), self._portrait.w * 0.86), self._portrait.center, angle=angle)
