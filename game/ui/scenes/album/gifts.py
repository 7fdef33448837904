"""The stickers at a win. Each flies to its new owner, and a click on it opens their album."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.storage.record import Record
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.timeline import Clip, Tween, Until
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PURPLE_LIGHT, YELLOW
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import box
from game.ui.play.album.collector import Given
from game.ui.play.album.stickers import FOR_DEEDS, STICKERS, picture_of
from game.ui.play.avatars import draw_avatar
from game.ui.play.party.layout import PartyLayout
from game.ui.scenes import routes
from game.ui.scenes.people.adding import add_person
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_FOR_YOU = spoken("A sticker for you!")
# Translators: what a sticker is given for.
_FOR_PLAYING = shown("For playing with us")
_SIZE = 104
_LARGE = 230
_CAPTION = (290, 46)
_FACE = 52
# These two count from the feet.
_BELOW_THE_WINNER = Vector2(0, 76)
_BESIDE_A_GUEST = Vector2(112, -24)
_FIRST_AFTER = 1.2
_SECONDS_EACH = 1.8
_GROWN = 0.15
_FLIES = 0.82
"""These two are shares of a sticker's time: when it has grown to its full size, and when it sets off."""


class StickerGifts:
    def __init__(self, go: Router, services: Services, record: Record, effects: Effects) -> None:
        self._go = go
        self._services = services
        self._effects = effects
        self.given = services.collector.given(record)
        self._record = record
        self._guests_seat = services.collector.unclaimed(record)
        self._age = 0.0
        self._places: Mapping[int, Vector2] = {}

    def laid_out(self, layout: PartyLayout, seats: Sequence[int]) -> "StickerGifts":
        """`seats` are the winner's and then the guests'. It is a copy, since a scene's twin has a layout of its own."""
        twin = copy(self)
        places = [layout.winner + _BELOW_THE_WINNER]
        for foot in layout.guests:
            towards_the_winner = 1 if foot.x < layout.winner.x else -1
            places.append(foot + (towards_the_winner * _BESIDE_A_GUEST.x, _BESIDE_A_GUEST.y))
        twin._places = dict(zip(seats, places, strict=True))
        return twin

    def covered(self) -> list[FRect]:
        seats = [given.seat for given in self.given] if self._guests_seat is None else [self._guests_seat]
        return [self._rect(seat) for seat in seats]

    @property
    def _is_unclaimed(self) -> bool:
        return self._guests_seat is not None and not self._services.people.family.people

    def ceremony(self) -> Clip:
        """For the party's programme, so that nothing is said or sung over it."""
        if self.given or self._is_unclaimed:
            self._services.voice.say(_FOR_YOU)
            yield Tween(_FIRST_AFTER + len(self.given[1:]) * _SECONDS_EACH)
            yield Until(lambda: not self._services.voice.busy)

    def update(self, seconds: float) -> None:
        before = [self._progress(index) for index in range(len(self.given))]
        self._age += seconds
        for index, given in enumerate(self.given):
            if before[index] == 0 < self._progress(index):
                self._services.speaker.play("toy/magic")
            if before[index] < 1 == self._progress(index):
                self._services.speaker.play("toy/sticker")
                self._effects.sparkle(self._places[given.seat], _SIZE)

    def _progress(self, index: int) -> float:
        return clamp((self._age - _FIRST_AFTER) / _SECONDS_EACH - index, 0, 1)

    def _rect(self, seat: int) -> FRect:
        return box(self._places[seat], _SIZE)

    def targets(self) -> list[Target]:
        if self._guests_seat is not None:
            rect = self._rect(self._guests_seat)
            is_new = self._is_unclaimed
            return [button("first album", rect, "album/album", self._claim, _FOR_YOU, colour=YELLOW, lively=is_new)]
        return [self._target(given) for index, given in enumerate(self.given) if self._progress(index) == 1]

    def _claim(self) -> None:
        """A child who plays alone needs no grown-up to get an album. Her earlier games find their way into it."""
        people = self._services.people.family.people
        person = people[0] if people else add_person(self._services)
        self._services.collector.give(self._record)
        self._go.to(routes.Album(person.id))

    def _target(self, given: Given) -> Target:
        rect = self._rect(given.seat)

        def paint(canvas: Canvas, look: Look) -> None:
            place = rect.move(look.nudge).move(0, -3 * canvas.sway(1.3))
            plates.glow(canvas, place, radius=_SIZE / 2)
            plates.disc(canvas, place.center, _SIZE, PURPLE_LIGHT)
            canvas.sprite(picture_of(given.sticker), place.center, _SIZE)
            draw_avatar(canvas, given.person, (place.right - 8, place.bottom - 14), _FACE)

        open_album = partial(self._go.to, routes.Album(given.person.id))
        return Target(f"sticker {given.seat}", rect, open_album, STICKERS[given.sticker], paint)

    def draw(self, canvas: Canvas) -> None:
        """The one that is on its way."""
        for index, given in enumerate(self.given):
            progress = self._progress(index)
            if not 0 < progress < 1:
                continue
            grown = min(1, progress / _GROWN)
            flown = max(0, (progress - _FLIES) / (1 - _FLIES)) ** 2
            if self._effects.calm:
                grown = 1
                flown = 0
            place = self._places[given.seat]
            shown_large = box(place + (0, _LARGE / 4), (_CAPTION[0], _LARGE + _CAPTION[1])).clamp(canvas.rect)
            at = Vector2(shown_large.centerx, shown_large.top + _LARGE / 2).lerp(place, flown)
            zoom = grown * (1 - flown * (1 - _SIZE / _LARGE))
            canvas.put(canvas.stamp(("gift", given), (_LARGE, _LARGE), partial(_paint_large, given)), at, zoom=zoom)
            if zoom == 1:
                caption = shown_large.move_to(h=_CAPTION[1], bottom=shown_large.bottom)
                plates.plate(canvas, caption)
                what_for = FOR_DEEDS.get(given.sticker, _FOR_PLAYING)
                canvas.text(what_for, (caption.centerx, caption.centery - 2), size=24, width=caption.w - 24)


def _paint_large(given: Given, sheet: Canvas) -> None:
    whole = sheet.rect
    plates.disc(sheet, whole.center, _LARGE - 8, PURPLE_LIGHT)
    sheet.sprite(picture_of(given.sticker), whole.center, _LARGE * 0.9)
    draw_avatar(sheet, given.person, (whole.right - _FACE, whole.bottom - _FACE), _FACE * 1.8)
