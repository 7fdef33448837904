"""The set-up screen. It opens ready to play, so a child can go straight on."""

from functools import partial
from math import ceil

from pygame import FRect

from game.levels.level import Level
from game.levels.winnable import Verdict, judge
from game.slices import Sliced
from game.ui.kit.controls.buttons import button, card, repeating, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PAPER_SHADE
from game.ui.kit.text.words import Line, shown, spoken
from game.ui.kit.viewport import box, grid, row_of
from game.ui.play.game_ui import GameUi
from game.ui.play.thumbnails import level_picture
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.form import Form
from game.ui.scenes.setup.seats import seat_targets

_CANNOT_BE_WON = spoken("This board may be impossible to win. Try it with tiles, or take another.")
_PLAY = spoken("Play")


class SetupScene(BaseScene):
    greeting = spoken("Who is playing? When you are ready, click the green button.")

    def __init__(self, go: Router, services: Services, route: routes.SetUp) -> None:
        super().__init__(go, services)
        game = self._game_key = route.game
        self.form = Form(services.games[game], services.library.entries(game), services.settings.choices(game))
        self.form.choose_level(lambda entry: entry.level == route.level)
        self._asked: object = None
        self.resized()

    def resized(self) -> None:
        page, counts = self.viewport.page, self.form.game.piece_count is not None
        if self.viewport.tall:
            self._seats, self._levels = page.move_to(h=610), FRect(page.x, page.y + 624, page.w, 180)
            upper, lower = grid(FRect(page.x, page.y + 818, page.w, 312), 1, 2, 12)
            self._variant, self._frogs = grid(upper, 2, 1, 12) if counts else (upper, upper)
            self._first, self._play = lower.move_to(w=page.w - 272), lower.move_to(w=260, right=page.right)
        else:
            self._seats, self._levels = page.move_to(h=330), FRect(page.x, page.y + 346, page.w, 204)
            row = FRect(page.x, page.bottom - 160, page.w, 160)
            self._variant = row.move_to(w=300 if counts else 550)
            self._frogs = row.move_to(x=row.x + 310, w=240)
            self._first, self._play = row.move_to(w=380, right=row.right - 210), row.move_to(w=196, right=row.right)
        self._on_a_page = 3 if self.viewport.tall else 4
        self._page = self.form.index // self._on_a_page

    def levels_changed(self) -> None:
        before = {entry.level for entry in self.form.entries}
        self.form.reload(self.services.library.entries(self._game_key))
        # The level that has just been saved is the one that its author wants to see.
        self.form.choose_level(lambda entry: entry.level not in before)
        self.resized()

    def update(self, seconds: float) -> None:
        """Says so if the board cannot be won with these choices. Whoever likes may play it all the same."""
        form = self.form
        asked = (form.level, form.variant, len(form.playing))
        if asked != self._asked:
            self._asked, self._judging = asked, Sliced(judge(*asked))
        if not self._judging.done and (judgement := self._judging.advance()) and judgement.verdict is Verdict.NO:
            self.services.feedback.tell(_CANNOT_BE_WON, "icons/warning", seconds=8)

    def targets(self) -> list[Target]:
        form, go = self.form, self.go
        play = button("play", self._play, "icons/play", self._start, _PLAY, colour=GREEN, captioned=True, lively=True)
        bar = [
            bar_button(self.viewport, "book", partial(go.to, routes.Book(form.level, form.variant))),
            bar_button(self.viewport, "learn", partial(go.to, routes.Lesson(self._game_key, form.seats))),
            bar_button(self.viewport, "edit", partial(go.to, routes.Editor(form.entries[form.index]))),
        ]
        if self.services.library.problems:
            bar.append(bar_button(self.viewport, "problems", partial(go.to, routes.LevelProblems())))
        options = [*self._variant_targets(), *self._frog_targets(), *self._starter_targets()]
        return [*seat_targets(self, form, self._seats), *self._level_targets(), *options, suggest(play), *bar]

    def _level_targets(self) -> list[Target]:
        form, area, targets = self.form, self._levels, []
        start, pages = self._page * self._on_a_page, ceil(len(form.entries) / self._on_a_page)
        places = grid(area.inflate(-176, 0), self._on_a_page, 1, 12)
        for index, rect in zip(range(start, len(form.entries)), places, strict=False):
            level, own = form.entries[index].level, form.entries[index].own
            # The titles of shipped levels are in the catalogue; a user's are the user's words.
            title = level.title if own else Line(level.title)
            face, act = partial(_level_face, form.game, level, title, own), partial(setattr, form, "index", index)
            targets.append(card(f"level {index}", rect, (level, own), face, act, None, chosen=index == form.index))
        for key, x, step, picture in (
            ("earlier levels", area.left + 38, -1, "icons/left"),
            ("more levels", area.right - 38, 1, "icons/right"),
        ):
            turn = partial(setattr, self, "_page", (self._page + step) % pages) if pages > 1 else None
            targets.append(button(key, box((x, area.centery), (74, 120)), picture, turn, spoken("More levels")))
        return targets

    def _variant_targets(self) -> list[Target]:
        form, variants, targets = self.form, self.form.game.variants, []
        places = grid(self._variant.inflate(-22, -28).move(0, -2), len(variants), 1, 8)
        for variant, rect in zip(variants, places, strict=True):
            picture, label = variants[variant]
            act = partial(setattr, form, "variant", variant)
            targets.append(button(variant, rect, picture, act, label, captioned=True, chosen=variant == form.variant))
        return targets

    def _frog_targets(self) -> list[Target]:
        form = self.form
        pieces = form.game.piece_count
        if pieces is None:
            return []
        left, _, right = row_of(3, (self._frogs.centerx, self._frogs.bottom - 52), (68, 68), 8)
        fewer = partial(form.add_frogs, -1) if form.frogs > 1 else None
        more = partial(form.add_frogs, 1) if form.frogs < pieces.most else None
        return [
            repeating(button("fewer frogs", left, "icons/minus", fewer, pieces.fewer)),
            repeating(button("more frogs", right, "icons/plus", more, pieces.more)),
        ]

    def _starter_targets(self) -> list[Target]:
        form = self.form
        playing = [character for character in form.game.cover.characters if character.key in form.playing]
        starters: list[tuple[str | None, str, Line]] = [(None, "icons/lots", spoken("Let luck decide"))]
        starters += [(it.key, it.portrait, spoken("{name} starts", name=it.name)) for it in playing]
        places = row_of(len(starters), (self._first.centerx, self._first.bottom - 52), (68, 68), 4)
        return [
            button(f"first {key}", rect, picture, partial(setattr, form, "first", key), label, chosen=key == form.first)
            for (key, picture, label), rect in zip(starters, places, strict=True)
        ]

    def _start(self) -> None:
        form, go, preferences = self.form, self.go, self.services.preferences
        preferences.change(**{self._game_key: form.choices()})
        offered = f"lesson {self._game_key}"

        def play() -> None:
            preferences.first_time(offered)
            go.to(routes.NewGame(form.level, form.choices(), form.first_seat))

        if offered in self.services.settings.seen:
            play()
            return
        question = spoken("Shall I show you how to play?")
        lesson = partial(go.to, routes.Lesson(self._game_key, form.seats, play))
        answers = [
            Answer("just play", "icons/play", spoken("Just play"), play),
            Answer("learn", "icons/learn", spoken("Show me"), lesson),
        ]
        go.to(routes.Question("props/owl", question, [], answers))
        self.services.voice.interrupt(question)

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        plates.plate(canvas, self._variant)
        _panel(canvas, self._first, "icons/flag", shown("Who starts?"))
        if pieces := self.form.game.piece_count:
            _panel(canvas, self._frogs, pieces.picture, pieces.title)
            count = box((self._frogs.centerx, self._frogs.bottom - 53), (68, 60))
            plates.well(canvas, count, PAPER_SHADE)
            canvas.text(str(self.form.frogs), count.center, 36)


def _panel(canvas: Canvas, rect: FRect, picture: str, title: Line) -> None:
    plates.plate(canvas, rect)
    letters = canvas.letters(title, 26, width=rect.w - 90)
    canvas.put(letters, (rect.centerx + 26, rect.top + 36))
    canvas.sprite(picture, (rect.centerx - 4 - letters.width / canvas.scale / 2, rect.top + 35), 48)


def _level_face(game: GameUi, level: Level, title: Line | str, own: bool, canvas: Canvas, area: FRect) -> None:
    level_picture(canvas, FRect(area.x + 9, area.y + 9, area.w - 18, area.h - 54), game, level)
    canvas.text(title, (area.centerx, area.bottom - 26), 22, area.w - 20)
    if own:
        canvas.sprite("props/star", (area.left + 30, area.top + 30), 36)
