"""The picture rule book: on each page a little scene, and one sentence that the voice reads out."""

from functools import partial

from pygame import FRect

from game.ui.kit.controls.buttons import button, card, suggest
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, TEAL_LIGHT, WHITE
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import spoken
from game.ui.play.book.page import Page
from game.ui.play.book.sketch import Sketch
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.book.binding import Binding, Leaf
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_WAIT, _ACTING = 0.4, 1.3
_LEAST_READING = 2.5
"""How long a page has the stage to itself, also when no voice is heard."""


class BookScene(BaseScene):
    opens = Opens.AS_OVERLAY

    def __init__(self, go: Router, services: Services, route: routes.Book) -> None:
        super().__init__(go, services)
        game = services.games[route.level.game]
        self._level = route.level
        self._chapters = game.chapters(route.level, route.variant)
        self.pages = [page for chapter in self._chapters for page in chapter.pages]
        if len(self.pages) % 2:
            self.pages.append(Page(spoken("The end"), spoken("Have fun!"), partial(game.farewell, route.level)))
        self._sketches: dict[int, Sketch] = {}
        self.reading = 0
        self._read_on = True
        self._age = 0.0
        self.greeting = self.pages[0].sentence
        self.resized()

    def resized(self) -> None:
        self._binding = Binding(self.viewport)

    def _read(self, number: int, read_on: bool = False) -> None:
        """With `read_on`, a left page is followed by the right one."""
        self.reading, self._read_on, self._age = number, read_on and number % 2 == 0, 0.0
        self.services.voice.interrupt(self.pages[number].sentence)

    def _turn_to(self, number: int) -> None:
        self.services.speaker.play("slide")
        self.go.dissolve()
        self._read(number, read_on=True)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._read_on and self._age > _LEAST_READING and not self.services.voice.busy:
            self._read(self.reading + 1)

    def draw(self, canvas: Canvas, hot: str) -> None:
        self._binding.draw(canvas)

    def targets(self) -> list[Target]:
        binding, left = self._binding, self.reading - self.reading % 2
        back = partial(self._turn_to, left - 2) if left else None
        on = partial(self._turn_to, left + 2) if left + 2 < len(self.pages) else None
        earlier = button("earlier", binding.earlier, "icons/left", back, spoken("Back"))
        later = button("later", binding.later, "icons/right", on, spoken("Next page"), colour=GREEN, lively=True)
        earlier.why_not, later.why_not = spoken("This is the first page."), spoken("This is the last page.")
        earlier.wordless = later.wordless = False  # Their names would cover the rules.
        close = button("close", binding.close, "icons/no", self.go.back, spoken("Close the book"))
        close.suggested = on is None
        leaves = [self._page(number, leaf) for number, leaf in enumerate(binding.leaves, left)]
        return [*leaves, *self._bookmarks(), earlier, self._learn(), suggest(later), close]

    def _bookmarks(self) -> list[Target]:
        targets, first = [], 0
        for (key, picture, label, pages), rect in zip(self._chapters, self._binding.bookmarks, strict=False):
            chosen = first <= self.reading < first + len(pages)
            targets.append(button(f"chapter {key}", rect, picture, partial(self._turn_to, first), label, chosen=chosen))
            first += len(pages)
        return targets

    def _learn(self) -> Target:
        label = spoken("Learn to play")

        def face(canvas: Canvas, area: FRect) -> None:
            canvas.sprite("icons/learn", (area.left + 46, area.centery - 2), 58)
            canvas.text(label, (area.centerx + 30, area.centery - 3), 28, area.w - 100)

        lesson = partial(self.go.to, routes.Lesson(self._level.game))
        return card("learn", self._binding.learn, label, face, lesson, label, colour=TEAL_LIGHT)

    def _page(self, number: int, leaf: Leaf) -> Target:
        return Target(
            f"page {number}", leaf.rect, partial(self._read, number), paint=partial(self._paint, number, leaf)
        )

    def _paint(self, number: int, leaf: Leaf, canvas: Canvas, look: Look) -> None:
        page, rect, reading = self.pages[number], leaf.picture.move(look.nudge), number == self.reading
        if number not in self._sketches:
            self._sketches[number] = page.sketch()
        sketch = self._sketches[number]
        if reading or look.hot:
            plates.glow(canvas, rect)
        size = rect.inflate(6, 6).size
        key = ("page", number, self._level.board, self._level.theme)
        canvas.put(canvas.stamp(key, size, lambda it: sketch.paint_still(it, it.rect.inflate(-6, -6))), rect.center)
        acting = reading and canvas.life > 0
        sketch.draw_figures(canvas, rect, (self._age - _WAIT) / _ACTING if acting else 1)
        if reading:
            plates.badge(canvas, " ", (rect.right - 14, rect.bottom - 14), 54, WHITE)
            canvas.sprite("icons/speak", (rect.right - 14, rect.bottom - 14), 40)
        canvas.text(page.title, leaf.title.center, 34, leaf.title.w)
        canvas.text(page.sentence, leaf.sentence.center, 26, leaf.sentence.w, leaf.rows)
