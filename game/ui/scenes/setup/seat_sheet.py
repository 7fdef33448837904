"""Who sits on one seat: someone of the family, a guest or a robot; under what name, and with what help."""

from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from game.match import HUMAN
from game.storage.family import MOST_PEOPLE, Person
from game.ui.kit.controls.buttons import button, card
from game.ui.kit.controls.field import text_field
from game.ui.kit.controls.target import Target
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import best_columns, grid, spread
from game.ui.play.avatars import animal_name, avatar_picture, person_name
from game.ui.play.characters import Character
from game.ui.play.game_ui import SeatOption
from game.ui.scenes import routes
from game.ui.scenes.people.adding import add_person
from game.ui.scenes.people.page import LONGEST_NAME
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.form import Form
from game.ui.scenes.setup.seat_card import name_of, paint_player
from game.ui.scenes.sheet import GAP, SheetScene, choice

_MINDS = {
    HUMAN: spoken("A guest"),
    "easy": spoken("An easy robot"),
    "medium": spoken("A good robot"),
    "hard": spoken("A clever robot"),
}
_MINDS_HEIGHT = 148
_CHARACTERS_HEIGHT = 84
_NAME_HEIGHT = 66
_LARGEST_FACE = 210


class SeatSheet(SheetScene):
    picture = "minds/human"
    greeting = spoken("Who is this?")
    title = greeting

    def __init__(self, go: Router, services: Services, form: Form, key: str, just_joined: bool) -> None:
        super().__init__(go, services)
        self.form = form
        self._seating = form.seating
        self._key = key
        self._keeps_character = just_joined
        """A child who has picked a character means that one, whatever her favourite is."""
        self.resized()

    def resized(self) -> None:
        body = self.body
        if self.viewport.tall:
            own = body.move_to(w=440, h=380, centerx=body.centerx)
            others = body.move_to(h=body.h - own.h - 2 * GAP, bottom=body.bottom)
        else:
            own = body.move_to(w=330)
            others = body.move_to(w=body.w - own.w - 2 * GAP, right=body.right)
        self._card = own.move_to(h=own.h - _CHARACTERS_HEIGHT - GAP)
        self._characters = own.move_to(h=_CHARACTERS_HEIGHT, bottom=own.bottom)
        self._family = others.move_to(h=others.h - _MINDS_HEIGHT - GAP)
        self._minds = others.move_to(h=_MINDS_HEIGHT, bottom=others.bottom)

    def update(self, seconds: float) -> None:
        if self._key not in self.form.keys:
            self.go.back()  # The level has turned into a puzzle, which has one seat.

    def targets(self) -> list[Target]:
        if self._key not in self.form.keys:
            return [self.done_button()]
        return [
            *self._people(),
            *self._strangers(),
            self._name_field(),
            *self._character_buttons(),
            *self._foot_buttons(),
            self.done_button(),
        ]

    def _people(self) -> list[Target]:
        people = self.services.people.family.people
        count = len(people) + 1 if len(people) < MOST_PEOPLE else len(people)
        places = _squares(count, self._family.inflate(-2 * GAP, -2 * GAP))
        seated = self._seating.person(self._key)
        targets = []
        for index, (person, rect) in enumerate(zip(people, places, strict=False)):
            looks = (person.picture, person.name)
            choose = partial(self._seat, person)
            content = partial(_paint_person, person)
            targets.append(
                card(f"person {index}", rect, looks, content, choose, animal_name(person), chosen=person == seated)
            )
        if count > len(people):
            targets.append(choice("new person", places[-1], "icons/new-person", self._add, spoken("Someone new")))
        return targets

    def _seat(self, person: Person) -> None:
        self._key = self._seating.seat_person(self._key, person, self._keeps_character)
        self.services.speaker.play("toy/hello")
        self.go.back()
        # In the game, the voice calls her by her character's name.
        self.services.voice.interrupt(animal_name(person))
        self.services.voice.say(spoken("You play {name}!", name=self._key.title()))

    def _add(self) -> None:
        """A guest who has typed a name becomes that person."""
        guest = self.form.player(self._key)
        if guest.kind == HUMAN and not guest.person:
            age = self._seating.age(self._key)
            person = add_person(self.services, name=guest.name, adds=guest.adds, places=guest.places, age=age)
        else:
            person = add_person(self.services)
        self._seat(person)
        self.services.voice.forget_waiting()
        self.go.to(routes.PersonPage(person.id, is_new=True))

    def _strangers(self) -> list[Target]:
        player = self.form.player(self._key)
        kinds = [HUMAN] if self.form.level.is_puzzle else list(_MINDS)
        targets = []
        for kind, rect in zip(kinds, grid(self._minds, len(_MINDS), gap=GAP), strict=False):
            choose = partial(self._seat_stranger, kind)
            chosen = player.kind == kind and not player.person
            key = f"{kind} {self._key}"
            targets.append(choice(key, rect, f"minds/{kind}", choose, _MINDS[kind], chosen=chosen))
        return targets

    def _seat_stranger(self, kind: str) -> None:
        self._seating.seat_stranger(self._key, kind)
        self.services.speaker.play("toy/hello" if kind == HUMAN else "toy/robot")
        self.go.back()

    def _name_field(self) -> Target:
        key = f"name {self._key}"

        def begin() -> None:
            self.typing = Typing(key, self.form.player(self._key).name, LONGEST_NAME, self._rename)

        rect = self._card.move_to(h=_NAME_HEIGHT, bottom=self._card.bottom - 8).inflate(-16, 0)
        return text_field(key, rect, name_of(self.form, self._key), self.typing, begin, spoken("Type a name"))

    def _rename(self, name: str) -> None:
        self._seating.edit(self._key, replace(self._seating.player(self._key), name=name))

    def _character_buttons(self) -> list[Target]:
        characters = self.form.game.cover.characters
        targets = []
        for character, rect in zip(characters, grid(self._characters, len(characters), gap=6), strict=True):
            take = partial(self._take, character)
            name = spoken("{name}", name=character.name)
            is_hidden = character.can_be_drawn and self.form.player(self._key).drawing
            chosen = character.key == self._key and not is_hidden
            targets.append(button(f"as {character.key}", rect, character.portrait, take, name, chosen=chosen))
        return targets

    def _take(self, character: Character) -> None:
        wanted = character.key
        if character.can_be_drawn:
            self.services.people.change(self.form.player(self._key).person, drawing="")
        self._seating.take_character(self._key, wanted)
        self._key = wanted
        self._keeps_character = True
        if wanted not in self.form.keys:
            self.go.back()  # In a puzzle, the seat has passed to someone who now sits further up.

    def _foot_buttons(self) -> list[Target]:
        leave, page, option = grid(self.foot, columns=3, gap=GAP)
        targets = []
        if self._seating.can_spare_a_player and not self.form.level.is_puzzle:
            label = spoken("Take away")
            targets.append(choice(f"leave {self._key}", leave, "icons/minus", self._leave, label))
        if person := self._seating.person(self._key):
            visit = partial(self.go.to, routes.PersonPage(person.id))
            targets.append(choice("my page", page, avatar_picture(person), visit, spoken("My page")))
        if self.form.game.seat_option and self.form.player(self._key).kind == HUMAN:
            targets.append(self._option_button(self.form.game.seat_option, option))
        return targets

    def _leave(self) -> None:
        self._seating.leave(self._key)
        self.go.back()

    def _option_button(self, option: SeatOption, rect: FRect) -> Target:
        player = self._seating.player(self._key)
        is_on = option.is_on(player)
        switch = partial(self._seating.edit, self._key, option.switched(player, not is_on))
        target = choice(f"{option.key} {self._key}", rect, option.picture, switch, option.label, chosen=is_on)
        return self.guarded(target) if is_on and option.is_guarded else target

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        plates.well(canvas, self._family, PAPER_SHADE, radius=26)
        if self._key in self.form.keys:
            paint_player(canvas, self.form, self._key, self._card, name_room=_NAME_HEIGHT + 12)


def _squares(count: int, area: FRect) -> list[FRect]:
    """As large as they can be, but a small family's faces do not fill the sheet."""
    columns = best_columns(count, area)
    rows = ceil(count / columns)
    room = area.move_to(w=min(area.w, columns * _LARGEST_FACE), h=min(area.h, rows * _LARGEST_FACE), center=area.center)
    return spread(count, room, gap=10)


def _paint_person(person: Person, canvas: Canvas, area: FRect) -> None:
    caption = min(28, area.h * 0.2)
    size = min(area.w, area.h - caption * 1.2) * 0.9
    canvas.sprite(avatar_picture(person), (area.centerx, area.centery - caption * 0.7), size)
    canvas.text(person_name(person), (area.centerx, area.bottom - 9 - caption * 0.62), caption, width=area.w - 16)
