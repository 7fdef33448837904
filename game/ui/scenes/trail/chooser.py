"""All the trails as pictures, ours and those that were added."""

from functools import partial
from math import ceil

from pygame import FRect

from game.ui.kit.controls.buttons import button, card, repeating, suggest
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, WHITE
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box, row_of, spread
from game.ui.scenes import routes
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.sheet import FOOT_HEIGHT, GAP, SheetScene
from game.ui.scenes.trail.cover import draw_cover
from game.ui.scenes.trail.trip import Trip

_ON_A_PAGE = 6
_CARD_ASPECT = 1.25
_CAPTION_HEIGHT = 64
_ARROW_WIDTH = 150


class TrailsScene(SheetScene):
    colour = GREEN
    picture = "trail/signpost"
    title = spoken("Trails")
    greeting = spoken("Where shall we go?")

    def __init__(self, go: Router, services: Services, route: routes.Trails) -> None:
        super().__init__(go, services)
        self._person_id = route.person_id
        self._page = 0
        self.levels_changed()

    def levels_changed(self) -> None:
        """Those that were added come first, since ours are on the menu too."""
        packs = sorted(self.services.library.packs, key=lambda pack: pack.shipped)
        self._trips = [Trip(self.services, pack, self._person_id) for pack in packs if pack.file.trail]
        self._pages = max(1, ceil(len(self._trips) / _ON_A_PAGE))
        self._page = min(self._page, self._pages - 1)

    def targets(self) -> list[Target]:
        shown = self._trips[self._page * _ON_A_PAGE :][:_ON_A_PAGE]
        count = min(len(self._trips), _ON_A_PAGE)
        places = spread(count, self.body, GAP, _CARD_ASPECT) if count else []
        cards = [self._card(trip, rect) for trip, rect in zip(shown, places, strict=False)]
        if cards:
            suggest(cards[0])
        close = button("close", self.done_button().rect, "icons/no", self.go.back, spoken("Back"))
        return [*cards, *self._arrows(), close]

    def _card(self, trip: Trip, room: FRect) -> Target:
        pack = trip.pack
        rect = box((0, 0), (_CARD_ASPECT * 100, 100)).fit(room)
        title = Line(pack.title)
        count = f"{sum(map(trip.journey.is_done, trip.stops))}/{len(trip.stops)}"

        def captions(canvas: Canvas, area: FRect) -> None:
            middle = area.bottom - _CAPTION_HEIGHT / 2 - 4
            width = area.w - 130
            author = "" if pack.shipped else pack.author
            canvas.text(title, (area.left + 18, middle - 10 * bool(author)), size=27, width=width, align=0)
            if author:
                canvas.text(author, (area.left + 18, middle + 15), size=18, width=width, align=0)
            plates.plate(canvas, box((area.right - 58, middle), (90, 42)), WHITE)
            canvas.text(count, (area.right - 58, middle - 2), size=22, width=76)

        travel = partial(self.go.to, routes.Trail(pack.id, self._person_id))
        target = card(f"trail {pack.id}", rect, (title, pack.author, count), captions, travel, title)
        paint_card = target.paint

        def paint(canvas: Canvas, look: Look) -> None:
            """The cover is slow, and so no part of the card's own picture."""
            assert paint_card
            paint_card(canvas, look)
            draw_cover(canvas, rect.inflate(-20, -20).move_to(h=rect.h - _CAPTION_HEIGHT - 12).move(look.nudge), pack)

        target.paint = paint
        return target

    def _arrows(self) -> list[Target]:
        if self._pages == 1:
            return []
        left, right = row_of(2, (self.inside.centerx, self.foot.centery), (_ARROW_WIDTH, FOOT_HEIGHT), GAP)
        label = spoken("Next page")
        return [
            repeating(button("earlier trails", left, "icons/left", partial(self._turn, -1), label)),
            repeating(button("later trails", right, "icons/right", partial(self._turn, 1), label)),
        ]

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self.services.speaker.play("toy/page")
