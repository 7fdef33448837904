"""All that a person has drawn: she picks the one to play with."""

from functools import partial
from math import ceil

from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.palette import ORANGE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box, grid, spread
from game.ui.play.characters import Character
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.sheet import GAP, SheetScene

MY_OWN_DOODLER = spoken("My own Doodler")

_ON_A_PAGE = 12
_LARGEST = 340
_ARROW_WIDTH = 96


def doodler_of(services: Services, person_id: str, drawing: str = "") -> Character:
    """Her favourite of the shipped Doodlers, or a drawing in its place."""
    person = services.people.family.find(person_id)
    doodlers = [character for cover in services.covers for character in cover.characters if character.can_be_drawn]
    return next((each for each in doodlers if person and each.key == person.doodler), doodlers[0]).drawn_as(drawing)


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

    def targets(self) -> list[Target]:
        person = self.services.people.family.find(self._person_id)
        chosen = person.drawing if person else ""
        return [*self._drawings(chosen), *self._arrows(), self.done_button()]

    def _drawings(self, chosen: str) -> list[Target]:
        names = self._names[self._page * _ON_A_PAGE :][:_ON_A_PAGE]
        if not names:
            return [button("draw", box(self.body.center, _LARGEST), "icons/crayons", self.go.back, spoken("Draw"))]
        places = [box(each.center, min(_LARGEST, *each.size)) for each in spread(len(names), self.body, GAP)]
        targets = []
        for index, (name, rect) in enumerate(zip(names, places, strict=False)):
            picture = doodler_of(self.services, self._person_id, name).portrait
            choose = partial(self._choose, name)
            targets.append(button(f"drawing {index}", rect, picture, choose, MY_OWN_DOODLER, chosen=name == chosen))
        return targets

    def _choose(self, name: str) -> None:
        self.services.people.change(self._person_id, drawing=name)
        self.go.back()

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
