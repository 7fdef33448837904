"""One page of a trail's map. Turning the page, or changing the traveller, opens another."""

from functools import partial

from pygame import FRect, Vector2

from game.storage.journey import Journey
from game.storage.progress import GUEST
from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Look, Target, toy
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.timeline import Clip, Timeline, Tween
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PAPER
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box
from game.ui.play.avatars import animal_name, avatar_picture
from game.ui.play.scenery import paint_scenery, theme_of
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.headings import heading
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.toys import map_toys
from game.ui.scenes.trail import art
from game.ui.scenes.trail.layout import MapLayout
from game.ui.scenes.trail.parade import Parade
from game.ui.scenes.trail.stops import TIME_TO_READ, open_stop
from game.ui.scenes.trail.surprise import SURPRISE_ME
from game.ui.scenes.trail.traveller import Traveller
from game.ui.scenes.trail.trip import Trip, find_trip

_NOT_YET = spoken("Not yet! Follow the path.")
_THE_END = spoken("Hooray! You have come all the way!")
_PATH_STEP = 3
"""Toys keep clear of every so many of the path's points."""
_HURRIED_PACE = 5
_TIME_TO_SEE_THE_MARK = 0.45


class TrailScene(BaseScene):
    is_a_home = True

    def __init__(self, go: Router, services: Services, trip: Trip, route: routes.Trail) -> None:
        super().__init__(go, services)
        self.trip = trip
        self._effects = Effects()
        self._clips = Timeline()
        self.parade = Parade((), width=0)
        self._pace = 1
        self._arriving = False
        """While the traveller hops on from a finished stop, a quick child may already click the next."""
        self._came_from = trip.place_of(route.after)
        self.standing_at = trip.next_place if self._came_from is None else self._came_from
        """The number of the traveller's place, counted along the whole trail."""
        self.page = trip.page_of(self.standing_at) if route.page is None else route.page
        if route.page is None and self._came_from is None:
            trail = trip.trail
            self.greeting = Line(trail.about if trail.about and self.standing_at == 0 else trail.title)
        self.resized()

    def entered(self) -> None:
        self.trip.arrive()
        if self.greeting == Line(self.trip.trail.about):
            self.services.notices.show(self.greeting, "props/owl", TIME_TO_READ)
        if self._came_from is not None:
            self._arriving = True
            self._clips.add(self._travel_on(self._came_from))

    def resized(self) -> None:
        trip = self.trip
        self.page = min(self.page, len(trip.pages) - 1)
        self._places = trip.places_on(self.page)
        wishes = [trip.stops[place].at if place != trip.goal else None for place in self._places]
        self._layout = MapLayout(self.viewport, wishes, faces=len(self._travellers()))
        self._scenery = trip.scenery(self.page)
        self._seen: tuple[Journey, dict[int, art.Sight]] | None = None
        self._path = self._layout.path(self._leads_on)
        covered = [*self._layout.covered(), *(box(point, art.PATH_WIDTH) for point in self._path[::_PATH_STEP])]
        self.toys = map_toys(self.services, self._scenery, self.viewport, covered)
        character = trip.role(self._scenery.game).character
        self.traveller = Traveller(character, self._layout.zoom, self.services.speaker, self._effects)
        self.traveller.figure.foot = self._foot(self.standing_at)
        self._clips = Timeline()  # They would lead to places that have moved.

    def levels_changed(self) -> None:
        """A trail that has gone stays as it was, until it is left."""
        if trip := find_trip(self.services, self.trip.pack.id, self.trip.person_id):
            self.trip = trip
            self.standing_at = trip.next_place
            self.resized()

    def _travellers(self) -> list[str]:
        people = [person.id for person in self.services.people.family.people]
        return [*people, GUEST] if people else []

    def _stone(self, place: int) -> Vector2:
        return self._layout.places[self._places.index(place)]

    def _foot(self, place: int) -> Vector2:
        """For a place on another page, it is beyond the edge that leads there."""
        layout = self._layout
        if place in self._places:
            return self._stone(place) + art.BESIDE_THE_STOP * layout.zoom
        return layout.way_in if place < self._places[0] else layout.way_out

    @property
    def busy(self) -> bool:
        return self._clips.busy

    @property
    def keeps_awake(self) -> bool:
        return super().keeps_awake or self.parade.passing

    def hurry(self) -> None:
        self._pace = _HURRIED_PACE

    @property
    def insists(self) -> bool:
        """For a child who has never seen a map."""
        return self.trip.next_place == 0 and not self.busy

    def update(self, seconds: float) -> None:
        self.update_toys(seconds)
        self._effects.calm = self.services.settings.reduced_motion
        self._effects.advance(seconds)
        self.traveller.update(seconds)
        self.parade.update(seconds)
        self._clips.advance(seconds * self._pace)
        if not self.busy:
            self._pace = 1
            self._arriving = False

    def _travel_on(self, done: int) -> Clip:
        """From the stop that has just been finished to the one after it, which may be on the next page."""
        trip = self.trip
        following = done + 1 if trip.is_open(done + 1) else trip.next_place
        if done in self._places:
            if trip.journey.outcome(trip.stops[done]) != "passed":
                self.services.speaker.play("toy/twinkle")
                self._effects.sparkle(self._stone(done) - (0, 70), 130)
            yield Tween(_TIME_TO_SEE_THE_MARK)
        yield from self._hop_to(following)
        if following not in self._places:
            self._turn_to(trip.page_of(following), after=trip.stops[done].key)
        elif following == trip.goal:
            self._celebrate()

    def _hop_to(self, place: int) -> Clip:
        self.standing_at = place
        yield from self.traveller.hop_to(self._foot(place))

    def _visit(self, place: int) -> Clip:
        yield from self._hop_to(place)
        trip = self.trip
        if place != trip.goal or trip.trail.surprise:
            self.parade.end()
        if place != trip.goal:
            self.services.notices.clear()
            open_stop(self.go, self.services, trip, trip.stops[place])
        elif trip.trail.surprise:
            self.go.to(routes.Surprise(trip.player))
        else:
            self._celebrate()

    def _celebrate(self) -> None:
        self.services.speaker.play("fanfare")
        self.services.feedback.tell(_THE_END, "props/trophy", seconds=5)
        self._effects.confetti(self.viewport.rect, seconds=5)
        self._effects.sparkle(self._stone(self.trip.goal) - (0, 60), 200)
        self.traveller.cheer(jumps=5)
        if not self.parade.passing and not self._effects.calm:
            self.parade = Parade([self.trip.picture(stop) for stop in self.trip.stops], self.viewport.rect.w)

    def _touch_closed(self, place: int) -> None:
        self.services.speaker.play("toy/snore")
        self.services.voice.interrupt(_NOT_YET)
        self._effects.float_up("toys/zzz", self._stone(place) - (0, 70), 110)
        self.traveller.cheer(jumps=2)
        if self.trip.next_place in self._places:
            self._effects.sparkle(self._stone(self.trip.next_place) - (0, 50), 130)

    def _turn_to(self, page: int, after: str = "") -> None:
        self.services.speaker.play("toy/page")
        self.go.to(routes.Trail(self.trip.pack.id, self.trip.person_id, after, page))

    def targets(self) -> list[Target]:
        inviting = self._inviting()
        stops = [self._stop(place, is_next=place == inviting) for place in self._places]
        return [*self._traveller_toy(), *stops, *self._arrows(), *self._faces()]

    def _inviting(self) -> int | None:
        """The place to which the hand leads. Nobody is called away from the parade."""
        return None if self.parade.passing else self.trip.inviting_place

    def _traveller_toy(self) -> list[Target]:
        if self.busy or self.standing_at not in self._places:
            return []
        return [toy("traveller", self.traveller.rect, lambda point: self.traveller.giggle())]

    def _sight(self, place: int) -> art.Sight:
        """Worked out again when the traveller comes back from a stop."""
        if self._seen is None or self._seen[0] is not self.trip.journey:
            self._seen = (self.trip.journey, {place: self.trip.sight(place) for place in self._places})
        return self._seen[1][place]

    def _stop(self, place: int, is_next: bool) -> Target:
        trip = self.trip
        sight = self._sight(place)
        game = self.services.games[(sight.level or self._scenery).game]

        def paint(canvas: Canvas, look: Look) -> None:
            art.draw_stop(canvas, sight, game, self._stone(place), self._layout.zoom, look, lively=is_next)

        def visit() -> None:
            if self._arriving:
                self._arriving = False
                self.hurry()
            self._clips.add(self._visit(place))

        if sight.level:
            key = f"stop {place + 1}"
            label = Line(sight.level.title)
        else:
            key = "goal"
            label = SURPRISE_ME if trip.trail.surprise else Line(trip.trail.title)
        act = visit if sight.outcome else partial(self._touch_closed, place)
        target = Target(key, self._layout.room(self._stone(place)), act, label, paint, suggested=is_next, wordless=True)
        target.in_bar = is_next and self._arriving
        return target

    def _arrows(self) -> list[Target]:
        """The one that leads towards the next stop glows."""
        inviting = self._inviting()
        wanted = self.page if inviting is None else self.trip.page_of(inviting)

        def arrow(key: str, rect: FRect, picture: str, step: int) -> Target:
            leads_there = (wanted - self.page) * step > 0
            turn = partial(self._turn_to, self.page + step)
            colour = GREEN if leads_there else PAPER
            target = button(key, rect, picture, turn, spoken("Turn the page"), colour=colour, lively=leads_there)
            target.suggested = leads_there
            return repeating(target)

        arrows = []
        if self.page > 0:
            arrows.append(arrow("earlier page", self._layout.earlier, "icons/left", -1))
        if self._leads_on:
            arrows.append(arrow("later page", self._layout.later, "icons/right", 1))
        return arrows

    @property
    def _leads_on(self) -> bool:
        return self.trip.goal not in self._places

    def _faces(self) -> list[Target]:
        faces = []
        for index, (person_id, rect) in enumerate(zip(self._travellers(), self._layout.faces, strict=False)):
            person = self.services.people.family.find(person_id)
            picture = avatar_picture(person) if person else "minds/human"
            label = animal_name(person) if person else spoken("A guest")
            switch = partial(self._switch_to, person_id, label)
            chosen = person_id == self.trip.person_id
            faces.append(button(f"traveller {index}", rect, picture, switch, label, chosen=chosen))
        return faces

    def _switch_to(self, person_id: str, name: Line) -> None:
        self.go.to(routes.Trail(self.trip.pack.id, person_id))
        self.services.voice.interrupt(name)

    def draw(self, canvas: Canvas, hot: str) -> None:
        places = tuple(map(tuple, self._layout.places))
        canvas.background(("map", theme_of(self._scenery), places, self._leads_on), self._paint_page)
        self.toys.draw(canvas)
        if not self.services.notices.current:
            heading(canvas, self._layout.title, "trail/map", Line(self.trip.trail.title))

    def _paint_page(self, sheet: Canvas) -> None:
        paint_scenery(sheet, self._scenery, for_board=False)
        sheet.paint_over(art.path_markup(self._path))

    def draw_over(self, canvas: Canvas) -> None:
        if self.busy or self.standing_at in self._places:
            self.traveller.draw(canvas)
        self.toys.draw_over(canvas)
        self.parade.draw(canvas)
        self._effects.draw(canvas)

    def warm_up(self, canvas: Canvas) -> None:
        self.traveller.warm_up(canvas)
