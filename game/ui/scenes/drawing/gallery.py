"""All that a person has drawn: she picks the one to play with, and a grown-up can clear some away."""

from functools import partial
from math import ceil

from pygame import FRect

from game.storage.aside import set_aside
from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import ORANGE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box, grid, spread
from game.ui.scenes.people.doodler import MY_OWN_DOODLER, doodler_of
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.sheet import GAP, SheetScene, choice

_ON_A_PAGE = 12
_LARGEST = 340
_ARROW_WIDTH = 96
_BIN_WIDTH = 130
_DELETE = spoken("Delete")


class GalleryScene(SheetScene):
    colour = ORANGE
    picture = "icons/gallery"
    greeting = spoken("My Doodlers")
    title = greeting

    def __init__(self, go: Router, services: Services, person_id: str) -> None:
        super().__init__(go, services)
        self._person_id = person_id
        self._names = services.drawings.names(person_id)
        self._page = 0
        self._is_tidying = False

    def targets(self) -> list[Target]:
        person = self.services.people.family.find(self._person_id)
        chosen = person.drawing if person else ""
        return [*self._drawings(chosen), *self._bin(), *self._arrows(), self.done_button()]

    def _drawings(self, chosen: str) -> list[Target]:
        if not self._names:
            return [button("draw", box(self.body.center, _LARGEST), "icons/crayons", self.go.back, spoken("Draw"))]
        targets = []
        act, label = (self._throw_away, _DELETE) if self._is_tidying else (self._choose, MY_OWN_DOODLER)
        for index, (name, rect) in enumerate(self._on_the_page()):
            picture = doodler_of(self.services, self._person_id, name).portrait
            targets.append(button(f"drawing {index}", rect, picture, partial(act, name), label, chosen=name == chosen))
        return targets

    def _on_the_page(self) -> list[tuple[str, FRect]]:
        names = self._names[self._page * _ON_A_PAGE :][:_ON_A_PAGE]
        places = spread(len(names), self.body, GAP) if names else []
        return [(name, box(room.center, min(_LARGEST, *room.size))) for name, room in zip(names, places, strict=False)]

    def _choose(self, name: str) -> None:
        self.services.people.change(self._person_id, drawing=name)
        self.go.back()

    def _bin(self) -> list[Target]:
        if not self._names:
            return []
        rect = self.foot.move_to(w=_BIN_WIDTH)
        return [self.guarded(choice("tidy", rect, "icons/bin", self._switch_tidying, _DELETE, chosen=self._is_tidying))]

    def _switch_tidying(self) -> None:
        self._is_tidying = not self._is_tidying

    def _throw_away(self, name: str) -> None:
        """The file is set aside, where a grown-up can still find it."""
        services = self.services
        person = services.people.family.find(self._person_id)
        if person and person.drawing == name:
            services.people.change(person.id, drawing="")
        if path := services.drawings.path(name):
            services.saver.write(path, lambda: path.exists() and set_aside(services.home, path), "family")
        self._names.remove(name)
        self._page = min(self._page, max(0, len(self._names) - 1) // _ON_A_PAGE)

    def draw_over(self, canvas: Canvas) -> None:
        if self._is_tidying:
            for _, rect in self._on_the_page():
                canvas.sprite("icons/bin", rect.inflate(-16, -24).bottomleft, rect.w * 0.28, anchor=(0, 1))

    def _arrows(self) -> list[Target]:
        if len(self._names) <= _ON_A_PAGE:
            return []
        left, right = grid(self.foot.move_to(w=2 * _ARROW_WIDTH + GAP, right=self.foot.right), columns=2, gap=8)
        return [
            repeating(button("newer", left, "icons/left", partial(self._turn, -1), spoken("Back"))),
            repeating(button("older", right, "icons/right", partial(self._turn, 1), spoken("Next page"))),
        ]

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % ceil(len(self._names) / _ON_A_PAGE)
