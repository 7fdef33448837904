"""How the game is played: the variant, the number of pieces or the order of the strips, who starts, and teams."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE, WHITE
from game.ui.kit.text.words import Line, shown, spoken
from game.ui.kit.viewport import grid, spread
from game.ui.play.game_ui import Variant
from game.ui.scenes import routes
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.form import Form
from game.ui.scenes.setup.seat_card import character_of, face_of, name_of
from game.ui.scenes.setup.strips_sheet import StripsSheet
from game.ui.scenes.sheet import GAP, SheetScene, choice

_NAME_WIDTH = 190
_NAME_HEIGHT = 70
"""In a tall window, where a row's name stands above it."""
_STEP_WIDTH = 120
_LARGEST_PIECE = 84


def _starts(name: str) -> Line:
    return spoken("{name} starts", name=name)


class _Row(NamedTuple):
    whole: FRect
    name: FRect
    buttons: FRect


class OptionsSheet(SheetScene):
    picture = "icons/choices"
    greeting = spoken("How shall we play?")
    title = greeting

    def __init__(self, go: Router, services: Services, form: Form) -> None:
        super().__init__(go, services)
        self.form = form
        self.resized()

    def resized(self) -> None:
        self._variants, self._amounts, self._starters = map(self._row, grid(self.body, columns=1, rows=3, gap=GAP))

    def _row(self, whole: FRect) -> _Row:
        inside = whole.inflate(-2 * GAP, -2 * GAP)
        if self.viewport.tall:
            return _Row(
                whole, inside.move_to(h=_NAME_HEIGHT), inside.move_to(h=inside.h - _NAME_HEIGHT, bottom=inside.bottom)
            )
        return _Row(
            whole, inside.move_to(w=_NAME_WIDTH), inside.move_to(w=inside.w - _NAME_WIDTH - GAP, right=inside.right)
        )

    def targets(self) -> list[Target]:
        return [
            *self._variant_buttons(),
            *self._counter_buttons(),
            *self._strip_buttons(),
            *self._starter_buttons(),
            *self._team_buttons(),
            self.done_button(),
        ]

    def _variant_buttons(self) -> list[Target]:
        variants = self.form.game.variants
        targets = []
        for (key, variant), rect in zip(
            variants.items(), grid(self._variants.buttons, len(variants), gap=GAP), strict=True
        ):
            choose = partial(self.form.choose_variant, key)
            chosen = key == self.form.variant
            targets.append(choice(key, rect, variant.picture, choose, variant.label, chosen=chosen))
        return targets

    def _counter_buttons(self) -> list[Target]:
        form = self.form
        counter = form.game.piece_count
        if counter is None or form.pieces is None:
            return []
        left = self._amounts.buttons.move_to(w=_STEP_WIDTH)
        right = left.move_to(right=self._amounts.buttons.right)
        fewer = partial(form.add_frogs, -1) if form.pieces > 1 else None
        more = partial(form.add_frogs, 1) if form.pieces < counter.most else None
        return [
            repeating(button("fewer frogs", left, "icons/minus", fewer, counter.fewer)),
            repeating(button("more frogs", right, "icons/plus", more, counter.more)),
        ]

    def _strip_buttons(self) -> list[Target]:
        form = self.form
        if form.game.stacking is None:
            return []
        usual, by_hand = grid(self._amounts.buttons, columns=2, gap=GAP)
        if form.entry.level.shuffle:
            way = Variant("icons/shuffle", spoken("Shuffled"))
        else:
            way = Variant("icons/strips", spoken("As they were built"))
        unstack = partial(form.stack, None)
        return [
            choice("usual order", usual, way.picture, unstack, way.label, chosen=not form.order),
            choice(
                "stack",
                by_hand,
                "props/hand",
                self._stack,
                spoken("Stack them yourself"),
                chosen=bool(form.order),
            ),
        ]

    def _stack(self) -> None:
        self.go.to(routes.Sheet(StripsSheet(self.go, self.services, self.form)))

    def _starter_buttons(self) -> list[Target]:
        form = self.form

        def starter(key: str | None, rect: FRect, picture: str, label: Line) -> Target:
            choose = partial(form.seating.let_start, key)
            return choice(f"first {key}", rect, picture, choose, label, chosen=key == form.seating.first)

        by_luck, *places = grid(self._starters.buttons, 1 + len(form.keys), gap=8)
        targets = [starter(None, by_luck, form.game.by_luck.picture, form.game.by_luck.label)]
        for key, rect in zip(form.keys, places, strict=True):
            picture = face_of(form, key) if form.seating.person(key) else character_of(form, key).portrait
            target = starter(key, rect, picture, _starts(self.services.words(name_of(form, key))))
            target.label = _starts(key.title())  # The voice cannot say a typed name.
            targets.append(target)
        return targets

    def _team_buttons(self) -> list[Target]:
        seating = self.form.seating
        is_team = seating.together and seating.can_play_together
        left, right = grid(self.foot, columns=2, gap=GAP)
        unite = seating.unite if seating.can_unite else None
        alone = choice("alone", left, "props/crown", seating.part, spoken("One of us wins"), chosen=not is_team)
        label = spoken("All of us against the robots")
        together = choice("together", right, "icons/team", unite, label, chosen=is_team)
        if unite is None:
            together.why_not = spoken("That needs two people and a robot.")
        return [alone, together]

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        self._draw_row(canvas, self._variants, "icons/book", shown("Rules"))
        self._draw_row(canvas, self._starters, "icons/flag", shown("Who starts?"))
        if counter := self.form.game.piece_count:
            self._draw_row(canvas, self._amounts, counter.picture, counter.title)
            self._draw_pieces(canvas, counter.picture, self.form.pieces or 0)
        else:
            self._draw_row(canvas, self._amounts, "icons/strips", shown("Strips"))

    def _draw_row(self, canvas: Canvas, row: _Row, picture: str, title: Line) -> None:
        plates.well(canvas, row.whole, PAPER_SHADE, radius=26)
        name = row.name
        if self.viewport.tall:
            canvas.sprite(picture, (name.left + 36, name.centery - 4), width=56)
            canvas.text(title, (name.left + 78, name.centery - 4), size=32, align=0)
        else:
            canvas.sprite(picture, (name.centerx, name.centery - 20), width=70)
            canvas.text(title, (name.centerx, name.centery + 42), size=28, width=name.w - 10)

    def _draw_pieces(self, canvas: Canvas, picture: str, count: int) -> None:
        """Draws the pieces one by one, for a child to count, and their number."""
        area = self._amounts.buttons.inflate(-2 * (_STEP_WIDTH + GAP), 0)
        plates.badge(canvas, str(count), (area.left + 42, area.centery), size=80, colour=WHITE)
        for place in spread(count, area.move_to(w=area.w - 92, right=area.right), gap=0):
            canvas.sprite(picture, place.center, round(min(_LARGEST_PIECE, *place.size)))
