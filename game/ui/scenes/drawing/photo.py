"""A photo that was dropped on the window: the drawing is cut out, and given to whoever drew it."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from pygame import FRect

from game.storage.drawings import Drawing
from game.storage.family import Person
from game.ui.kit.controls.buttons import button, card
from game.ui.kit.controls.target import Target, toy
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT, ORANGE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box, spread
from game.ui.play.avatars import animal_name, draw_avatar, person_name
from game.ui.play.drawn.cut_out import drawing_in
from game.ui.play.drawn.photo_file import PhotoRefused
from game.ui.scenes import routes
from game.ui.scenes.drawing.model import Model
from game.ui.scenes.people.adding import add_person
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.sheet import GAP, SheetScene

_LAWN = 380
_LARGEST_FACE = 230


class PhotoScene(SheetScene):
    colour = ORANGE
    picture = "icons/camera"

    def __init__(self, go: Router, services: Services, route: routes.Photo) -> None:
        super().__init__(go, services)
        self._route = route
        self._model = Model(services.speaker)
        self._cutting: Future[Drawing] | None = None
        self.greeting = None if route.person_id else spoken("Who drew this?")
        self.title = self.greeting or spoken("My own Doodler")
        self.resized()

    def resized(self) -> None:
        body = self.body
        if self._route.person_id:
            self._lawn = box(body.center, _LAWN)
            self._faces = body
        elif self.viewport.tall:
            self._lawn = body.move_to(size=(_LAWN, _LAWN), centerx=body.centerx)
            self._faces = body.move_to(h=body.h - _LAWN - GAP, bottom=body.bottom)
        else:
            self._lawn = self.inside.move_to(w=_LAWN)
            self._faces = body.move_to(w=body.w - _LAWN - 2 * GAP, right=body.right)

    def entered(self) -> None:
        worker = ThreadPoolExecutor(1)
        self._cutting = worker.submit(drawing_in, self._route.path)
        worker.shutdown(wait=False)

    @property
    def keeps_awake(self) -> bool:
        return self._cutting is not None

    def update(self, seconds: float) -> None:
        self._model.update(seconds)
        cutting = self._cutting
        if cutting is None or not cutting.done():
            return
        self._cutting = None
        try:
            drawing = cutting.result()
        except PhotoRefused as refusal:
            self.go.back()
            self.go.to(routes.RefusedFiles({self._route.path: self.services.words(refusal.reason)}))
            return
        self._model.become(drawing)
        self._model.touched()
        if self.services.people.family.find(self._route.person_id):
            self._give_to(self._route.person_id)

    def targets(self) -> list[Target]:
        close = self.done_button().rect
        return [
            toy("model", self._lawn, self._model.touched),
            *([] if self._route.person_id else self._people()),
            button("cancel", close, "icons/no", self.go.back, spoken("Back")),
        ]

    def _people(self) -> list[Target]:
        people = self.services.people.family.people
        count = len(people) + 1 if self.services.people.has_room else len(people)
        places = [box(each.center, min(_LARGEST_FACE, *each.size)) for each in spread(count, self._faces, GAP)]
        is_ready = self._model.drawing is not None
        targets = []
        for index, (person, rect) in enumerate(zip(people, places, strict=False)):
            give = partial(self._give_to, person.id) if is_ready else None
            looks = ("artist", person.picture, person.name)
            targets.append(card(f"person {index}", rect, looks, partial(_paint, person), give, animal_name(person)))
        if count > len(people):
            add = self._give_to_someone_new if is_ready else None
            new = spoken("Someone new")
            targets.append(button("new person", places[-1], "icons/new-person", add, new, colour=GREEN_LIGHT))
        return targets

    def _give_to_someone_new(self) -> None:
        self._give_to(add_person(self.services).id)

    def _give_to(self, person_id: str) -> None:
        assert self._model.drawing
        name = self.services.drawings.new_name(person_id)
        self.services.drawings.keep(name, self._model.drawing)
        self.services.people.change(person_id, drawing=name)
        self.go.back()
        if not self._route.is_at_easel:
            self.go.to(routes.Easel(person_id))

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        self._model.draw(canvas, self._lawn, "", self.services.settings.reduced_motion)
        if self._model.drawing is None:
            canvas.put(canvas.art("icons/camera", 150), self._lawn.center, angle=8 * canvas.sway(0.8))


def _paint(person: Person, canvas: Canvas, area: FRect) -> None:
    caption = min(28, area.h * 0.2)
    draw_avatar(canvas, person, (area.centerx, area.centery - caption * 0.7), (area.h - caption * 1.2) * 0.8)
    canvas.text(person_name(person), (area.centerx, area.bottom - 9 - caption * 0.62), caption, width=area.w - 16)
