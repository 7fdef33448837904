"""The picture rule book: on each page a little scene, and one sentence that the voice reads out."""

from functools import partial

from pygame import FRect, Surface

from game.ui.kit.controls.buttons import button, card, suggest
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PAPER_SHADE, TEAL_LIGHT, WHITE
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import spoken
from game.ui.play.book.page import Page
from game.ui.play.book.sketch import Sketch
from game.ui.play.scenery import theme_of
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.book.binding import Binding, Leaf
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.trail.ours import trail_of

_PAUSE_SECONDS = 0.4
_ACTING_SECONDS = 1.3
_LEAST_READING_SECONDS = 2.5
"""The right page waits so long for the left one, also when no voice is heard."""
_FRAME_MARGIN = 6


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
        """The number of the page that is being read out, from 0."""
        self._read_on = True
        self._age = 0.0
        self.greeting = self.pages[0].sentence
        self.resized()

    def resized(self) -> None:
        self._binding = Binding(self.viewport)

    def _read(self, number: int, read_on: bool = False) -> None:
        """With `read_on`, a left page is followed by the right one."""
        self.reading = number
        self._read_on = read_on and number % 2 == 0
        self._age = 0.0
        self.services.voice.interrupt(self.pages[number].sentence)

    def _turn_to(self, number: int) -> None:
        self.services.speaker.play("slide")
        self.go.dissolve()
        self._read(number, read_on=True)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._read_on and self._age > _LEAST_READING_SECONDS and not self.services.voice.busy:
            self._read(self.reading + 1)

    def draw(self, canvas: Canvas, hot: str) -> None:
        self._binding.draw(canvas)
        if canvas.painter and self._age > _PAUSE_SECONDS:
            for number in range(len(self.pages))[self._left_page + 2 : self._left_page + 4]:
                self._still(canvas, number)  # So that the next two pages are ready when they are turned to.

    @property
    def _left_page(self) -> int:
        return self.reading - self.reading % 2

    def targets(self) -> list[Target]:
        leaves = [self._page(number, leaf) for number, leaf in enumerate(self._binding.leaves, self._left_page)]
        later = self._later_button()
        close = button("close", self._binding.close, "icons/no", self.go.back, spoken("Close the book"))
        close.suggested = later.act is None
        return [*leaves, *self._bookmarks(), self._earlier_button(), self._learn_button(), suggest(later), close]

    def _earlier_button(self) -> Target:
        turn = partial(self._turn_to, self._left_page - 2) if self._left_page > 0 else None
        target = button("earlier", self._binding.earlier, "icons/left", turn, spoken("Back"))
        target.why_not = spoken("This is the first page.")
        target.wordless = False  # A label beside the button would cover the page.
        return target

    def _later_button(self) -> Target:
        next_left = self._left_page + 2
        turn = partial(self._turn_to, next_left) if next_left < len(self.pages) else None
        label = spoken("Next page")
        target = button("later", self._binding.later, "icons/right", turn, label, colour=GREEN, lively=True)
        target.why_not = spoken("This is the last page.")
        target.wordless = False
        return target

    def _bookmarks(self) -> list[Target]:
        targets = []
        first_page = 0
        for chapter, rect in zip(self._chapters, self._binding.bookmarks, strict=False):
            turn = partial(self._turn_to, first_page)
            is_open = first_page <= self.reading < first_page + len(chapter.pages)
            targets.append(button(f"chapter {chapter.key}", rect, chapter.picture, turn, chapter.label, chosen=is_open))
            first_page += len(chapter.pages)
        return targets

    def _learn_button(self) -> Target:
        label = spoken("Learn to play")

        def content(canvas: Canvas, area: FRect) -> None:
            canvas.sprite("icons/learn", (area.left + 46, area.centery - 2), width=58)
            canvas.text(label, (area.centerx + 30, area.centery - 3), size=28, width=area.w - 100)

        trail = trail_of(self.services, self._level.game)
        travel = partial(self.go.to, trail) if trail else None
        return card("learn", self._binding.learn, label, content, travel, label, colour=TEAL_LIGHT)

    def _page(self, number: int, leaf: Leaf) -> Target:
        paint = partial(self._paint_page, number, leaf)
        return Target(f"page {number}", leaf.rect, partial(self._read, number), paint=paint)

    def _paint_page(self, number: int, leaf: Leaf, canvas: Canvas, look: Look) -> None:
        rect = leaf.sketch.move(look.nudge)
        if number == self.reading or look.hot:
            plates.glow(canvas, rect)
        self._draw_sketch(canvas, number, rect)
        if number == self.reading:
            corner = (rect.right - 14, rect.bottom - 14)
            plates.badge(canvas, " ", corner, size=54, colour=WHITE)
            canvas.sprite("icons/speak", corner, width=40)
        page = self.pages[number]
        canvas.text(page.title, leaf.title.center, size=34, width=leaf.title.w)
        canvas.text(page.sentence, leaf.sentence.center, size=26, width=leaf.sentence.w, rows=leaf.sentence_rows)

    def _draw_sketch(self, canvas: Canvas, number: int, rect: FRect) -> None:
        still = self._still(canvas, number)
        if still is None:
            plates.well(canvas, rect, PAPER_SHADE)
            return
        canvas.put(still, rect.center)
        is_acting = number == self.reading and canvas.life > 0
        progress = (self._age - _PAUSE_SECONDS) / _ACTING_SECONDS if is_acting else 1
        self._sketch(number).draw_figures(canvas, rect, progress)

    def _still(self, canvas: Canvas, number: int) -> Surface | None:
        def paint(sheet: Canvas) -> None:
            self._sketch(number).paint_still(sheet, sheet.rect.inflate(-_FRAME_MARGIN, -_FRAME_MARGIN))

        size = self._binding.leaves[0].sketch.inflate(_FRAME_MARGIN, _FRAME_MARGIN).size
        return canvas.slow_stamp(("page", number, self._level.board, theme_of(self._level)), size, paint)

    def _sketch(self, number: int) -> Sketch:
        if number not in self._sketches:
            self._sketches[number] = self.pages[number].sketch()
        return self._sketches[number]
