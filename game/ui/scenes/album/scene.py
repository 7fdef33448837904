"""One person's album: pictures to stick stickers on, by dragging, by two taps or with the keyboard."""

import os
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from game.storage.album import Album, Stuck, as_dict
from game.ui.kit.controls.buttons import button, card, repeating
from game.ui.kit.controls.target import Drag, Target
from game.ui.kit.motion.effects import Effects
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, YELLOW
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.album.stickers import FOR_DEEDS, STICKERS, picture_of
from game.ui.play.toys.placing import Placed
from game.ui.play.toys.playground import Playground
from game.ui.scenes import routes
from game.ui.scenes.album import looks
from game.ui.scenes.album.layout import AlbumLayout
from game.ui.scenes.album.upkeep import keep_albums_current
from game.ui.scenes.base import BaseScene
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_NONE_YET = spoken("Every game gives you a sticker.")
_PAGE_IS_FULL = spoken("This picture is full.")
_SPOTS = (9, 5)
"""The columns and rows of the places that the keyboard can choose."""
_ID_BYTES = 4
_LIFTED = 1.15
_HINT_SECONDS = 4


class _Tray(NamedTuple):
    piles: list[tuple[str, int]]
    page: int
    pages: int


class AlbumScene(BaseScene):
    opens = Opens.ON_TOP

    def __init__(self, go: Router, services: Services, route: routes.Album) -> None:
        super().__init__(go, services)
        self._person_id = route.person_id
        self._albums = services.collector.albums
        self.page = max(self.album.stuck, key=lambda each: each.layer).page if self.album.stuck else 0
        self.in_hand: Stuck | None = None
        """It stays where it is in the album until it is put down. One from the tray has no id."""
        self._dragged_to: Vector2 | None = None
        self._touched = ""
        """The id of the sticker that offers to be moved."""
        self._tray_page = 0
        self._effects = Effects()
        self.greeting = self._what_to_do()
        self.resized()

    @property
    def album(self) -> Album:
        return self._albums.of(self._person_id)

    def _what_to_do(self) -> Line:
        if self._loose():
            return spoken("Put a sticker in the picture.")
        return spoken("My stickers") if self.album.piles else _NONE_YET

    def entered(self) -> None:
        self._albums.refreshed(self._person_id)

    def resized(self) -> None:
        self.layout = AlbumLayout(self.viewport)
        self._playing: dict[str, Playground] = {}
        """By the ids of the stickers that have been touched."""

    def update(self, seconds: float) -> None:
        keep_albums_current(self.services)
        self.update_toys(seconds)
        self._effects.calm = self.services.settings.reduced_motion
        self._effects.advance(seconds)
        for playground in self._playing.values():
            playground.update(seconds, self._effects.calm)

    def back(self) -> None:
        if self.in_hand:
            self._let_go()
        else:
            self.go.back()

    def _stuck(self) -> list[Stuck]:
        """A file may name a sticker that this version does not have."""
        return [each for each in self.album.on_page(self.page) if each.sticker in STICKERS]

    def _loose(self) -> list[tuple[str, int]]:
        return [(sticker, count) for sticker, count in self.album.loose().items() if sticker in STICKERS]

    def targets(self) -> list[Target]:
        waits_for_a_place = self.in_hand and self._dragged_to is None
        on_the_picture = self._spots() if waits_for_a_place else self._stickers_on_the_picture()
        done = button("done", self.layout.done, "icons/done", self.go.back, spoken("OK"), colour=GREEN)
        return [*self._tray(), *on_the_picture, *self._tabs(), done]

    def _tabs(self) -> list[Target]:
        def tab(page: int, rect: FRect) -> Target:
            content = partial(looks.paint_tab, page)
            turn = partial(self._turn_to, page)
            return card(f"page {page}", rect, ("album tab", page), content, turn, None, chosen=page == self.page)

        return [tab(page, rect) for page, rect in enumerate(self.layout.tabs)]

    def _turn_to(self, page: int) -> None:
        """A sticker in the hand comes along."""
        self.page = page
        self._touched = ""
        self._playing = {}
        self.services.speaker.play("toy/page")

    def _in_the_tray(self) -> _Tray:
        """After the loose stickers come the shadows of those that are still to be earned, with a count of 0."""
        owned = as_dict(self.album.piles)
        loose = self._loose() + [(sticker, 0) for sticker in FOR_DEEDS if owned and sticker not in owned]
        slots = len(self.layout.slots)
        pages = max(1, ceil(len(loose) / slots))
        page = min(self._tray_page, pages - 1)
        return _Tray(loose[page * slots : (page + 1) * slots], page, pages)

    def _tray(self) -> list[Target]:
        layout = self.layout
        if self.in_hand and self.in_hand.id:
            paint = partial(looks.paint_way_back, layout.tray)
            return [Target("tray", layout.tray, self._peel, spoken("Back"), paint)]
        tray = self._in_the_tray()
        targets = [self._pile(*pile, slot) for pile, slot in zip(tray.piles, layout.slots, strict=False)]
        if targets and not self.in_hand:
            targets[0].suggested = not self.album.stuck
        if tray.pages > 1:
            earlier = partial(self._turn_tray, (tray.page - 1) % tray.pages)
            later = partial(self._turn_tray, (tray.page + 1) % tray.pages)
            targets.append(repeating(button("previous", layout.previous, "icons/left", earlier, spoken("Back"))))
            targets.append(repeating(button("next", layout.next, "icons/right", later, spoken("More"))))
        return targets

    def _turn_tray(self, page: int) -> None:
        self._tray_page = page
        self._let_go()

    def _pile(self, sticker: str, count: int, slot: FRect) -> Target:
        if count == 0:
            tell_how = partial(self.services.notices.show, STICKERS[sticker], picture_of(sticker), _HINT_SECONDS)
            return Target(f"to earn {sticker}", slot, tell_how, paint=partial(looks.paint_shadow, slot, sticker))
        loose = Stuck("", sticker, self.page, 0, 0)
        is_held = self.in_hand is not None and self.in_hand.sticker == sticker
        left = count - 1 if is_held and self._dragged_to is not None else count
        paint = partial(looks.paint_pile, slot, sticker, left, is_held and self._dragged_to is None)
        # Under another key, the keyboard's focus goes on to the picture.
        key = f"held {sticker}" if is_held else f"loose {sticker}"
        act = self._let_go if is_held else partial(self._pick_up, loose)
        grab = partial(self._grab, loose, slot)
        return Target(key, slot, act, STICKERS[sticker], paint, wordless=True, grab=grab, silent=True)

    def _stickers_on_the_picture(self) -> list[Target]:
        targets = []
        handles = []
        for stuck in self._stuck():
            rect = self.layout.rect_of(stuck)
            touch = partial(self._touch, stuck)
            target = Target(f"stuck {stuck.id}", rect, touch, STICKERS[stuck.sticker], wordless=True)
            targets.append(replace(target, grab=partial(self._grab, stuck, rect), silent=True, repeats=True))
            if stuck.id == self._touched and not self.in_hand:
                pick_up = partial(self._pick_up, stuck)
                handle = button("move", self.layout.handle(rect), "icons/move", pick_up, spoken("Move"), colour=YELLOW)
                handles.append(replace(handle, grab=partial(self._grab, stuck, rect)))
        return targets + handles

    def _spots(self) -> list[Target]:
        spots = []
        for index, rect in enumerate(grid(self.layout.picture, *_SPOTS)):
            in_the_middle = partial(self._put_down, Vector2(rect.center))
            spots.append(Target(f"spot {index}", rect, in_the_middle, act_at=self._put_down, silent=True))
        taken = [self.layout.rect_of(stuck) for stuck in self._stuck()]
        middle = Vector2(self.layout.picture.center)
        from_the_middle = sorted(spots, key=lambda spot: middle.distance_to(spot.rect.center))
        emptiest = min(from_the_middle, key=lambda spot: len(spot.rect.collidelistall(taken)))
        emptiest.suggested = True
        return spots

    def _touch(self, stuck: Stuck) -> None:
        self._touched = stuck.id
        self._play(stuck)

    def _play(self, stuck: Stuck) -> None:
        if stuck.id not in self._playing:
            toys = self.services.toybox.named([stuck.sticker], "stickers").values()
            placed = [Placed(toy, self.layout.rect_of(stuck)) for toy in toys]
            self._playing[stuck.id] = Playground(placed, self.services.speaker)
        self._playing[stuck.id].touch_all()

    def _pick_up(self, stuck: Stuck) -> None:
        self.in_hand = stuck
        self._touched = ""
        self._playing.pop(stuck.id, None)
        self.services.speaker.play("pick-up")

    def _grab(self, stuck: Stuck, rect: FRect, start: Vector2) -> Drag | None:
        if self._dragged_to is not None:
            return None  # Another finger has a sticker already.
        self._pick_up(stuck)
        self._dragged_to = Vector2(rect.center)
        offset = rect.center - start

        def move(point: Vector2) -> None:
            if self.in_hand is stuck:
                self._dragged_to = point + offset

        def drop(point: Vector2, velocity: Vector2) -> None:
            if self.in_hand is not stuck:
                return
            if self.layout.tray.collidepoint(point):
                self._peel()
            else:
                self._put_down(point + offset)

        return Drag(move, drop, self._let_go)

    def _let_go(self) -> None:
        self.in_hand = None
        self._dragged_to = None

    def _peel(self) -> None:
        assert self.in_hand
        self._albums.change(self._person_id, partial(Album.peeled, stuck_id=self.in_hand.id))
        self.services.speaker.play("toy/page")
        self._let_go()

    def _put_down(self, point: Vector2) -> None:
        assert self.in_hand
        x, y = self.layout.place_at(point)
        stuck = replace(self.in_hand, id=self.in_hand.id or os.urandom(_ID_BYTES).hex(), page=self.page, x=x, y=y)
        self._let_go()
        if not self.album.has_room_for(stuck):
            self.services.feedback.tell(_PAGE_IS_FULL, "props/owl")
            return
        self._albums.change(self._person_id, partial(Album.sticking, stuck=stuck))
        self.services.speaker.play("toy/sticker")
        self._effects.sparkle(Vector2(self.layout.rect_of(stuck).center), self.layout.sticker)
        self._play(stuck)

    def draw(self, canvas: Canvas, hot: str) -> None:
        layout = self.layout
        person = self.services.people.family.find(self._person_id)
        paint = partial(looks.paint_album, layout, person, self.page)
        canvas.background(("album", person, self.page), paint, depth=1, slow=True)
        if self.album.piles:
            for slot in layout.slots[len(self._in_the_tray().piles) :]:
                looks.paint_empty_slot(canvas, slot)
        else:
            looks.paint_promise(canvas, layout.tray, _NONE_YET)
        looks.paint_tally(canvas, layout.picture, self.album)
        for stuck in self._stuck():
            self._draw_stuck(canvas, stuck)
        if self.in_hand and hot.startswith("spot "):
            spot = next(spot for spot in self._spots() if spot.key == hot)
            preview = canvas.art(picture_of(self.in_hand.sticker), layout.sticker)
            canvas.put(preview, box(spot.rect.center, layout.sticker).clamp(layout.picture).center, alpha=0.6)

    def _draw_stuck(self, canvas: Canvas, stuck: Stuck) -> None:
        rect = self.layout.rect_of(stuck)
        if stuck.id in self._playing and self._playing[stuck.id].playing:
            return
        if self.in_hand and self.in_hand.id == stuck.id:
            if self._dragged_to is not None:
                return
            plates.glow(canvas, box(rect.center, rect.w), radius=rect.w / 2)
        canvas.sprite(picture_of(stuck.sticker), rect.center, self.layout.sticker)

    def draw_over(self, canvas: Canvas) -> None:
        for playground in self._playing.values():
            playground.draw_over(canvas)
        self._effects.draw(canvas)
        if self.in_hand and self._dragged_to is not None:
            canvas.sprite(picture_of(self.in_hand.sticker), self._dragged_to, self.layout.sticker * _LIFTED)
