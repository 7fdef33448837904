"""The set-up screen. It opens ready to play, so a child can go straight on."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.levels.library import Entry
from game.levels.winnable import Judgement, Verdict, judge
from game.slices import Sliced
from game.ui.kit.controls.buttons import button, card, repeating, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.game_ui import GameUi
from game.ui.play.thumbnails import draw_level
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.form import Form
from game.ui.scenes.setup.layout import Layout
from game.ui.scenes.setup.options import draw_option_panels, option_targets
from game.ui.scenes.setup.seats import seat_targets

_CANNOT_BE_WON = spoken("This board may be impossible to win. Try it with tiles, or take another.")
_PLAY = spoken("Play")
_ARROW_SIZE = (74, 120)
_ARROW_ROOM = 88
_STEADY_SECONDS = 0.2


class SetupScene(BaseScene):
    greeting = spoken("Who is playing? When you are ready, click the green button.")

    def __init__(self, go: Router, services: Services, route: routes.SetUp) -> None:
        super().__init__(go, services)
        self._game_key = route.game
        entries = services.library.entries(route.game)
        self.form = Form(services.games[route.game], entries, services.settings.choices(route.game))
        self.form.choose_level(lambda entry: entry.level == route.level)
        self._latest_game: routes.NewGame | None = None
        self._steady_for = _STEADY_SECONDS
        self._prepared: object = None
        self._judged: object = None
        self._judging: Sliced[Judgement] | None = None
        self.resized()

    def resized(self) -> None:
        self._layout = Layout(self.viewport, with_counter=self.form.game.piece_count is not None)
        self._page = self.form.index // self._layout.levels_on_a_page

    def levels_changed(self) -> None:
        before = {entry.level for entry in self.form.entries}
        self.form.reload(self.services.library.entries(self._game_key))
        # The level that has just been saved is the one that its author wants to see.
        self.form.choose_level(lambda entry: entry.level not in before)
        self.resized()

    def update(self, seconds: float) -> None:
        self._warn_if_unwinnable()
        self._prepare_game(seconds)

    def _prepare_game(self, seconds: float) -> None:
        """Has the board painted as soon as the choices have stopped changing, so that Play opens it at once."""
        game = self._new_game()
        if self._latest_game and game != self._latest_game:
            self._steady_for = 0
        self._latest_game = game
        self._steady_for += seconds
        if self._steady_for >= _STEADY_SECONDS and self._prepared != (game, self.viewport):
            self._prepared = (game, self.viewport)
            self.go.expect(game)

    def _warn_if_unwinnable(self) -> None:
        """Whoever likes may play the board all the same."""
        form = self.form
        question = (form.level, form.variant, len(form.playing))
        if self._judging is None or question != self._judged:
            self._judged = question
            self._judging = Sliced(judge(*question))
        if self._judging.done:
            return
        judgement = self._judging.advance()
        if judgement and judgement.verdict is Verdict.NO:
            self.services.feedback.tell(_CANNOT_BE_WON, "icons/warning", seconds=8)

    def targets(self) -> list[Target]:
        layout = self._layout
        play = button("play", layout.play, "icons/play", self._start, _PLAY, colour=GREEN, captioned=True, lively=True)
        return [
            *seat_targets(self, self.form, layout.seats),
            *self._level_cards(),
            *self._page_arrows(),
            *option_targets(self.form, layout),
            suggest(play),
            *self._bar_buttons(),
        ]

    def _bar_buttons(self) -> list[Target]:
        form = self.form
        actions: dict[str, Callable[[], object]] = {
            "book": partial(self.go.to, routes.Book(form.level, form.variant)),
            "learn": self._learn,
            "edit": partial(self.go.to, routes.Editor(form.entries[form.index])),
        }
        if self.services.library.problems:
            actions["problems"] = partial(self.go.to, routes.LevelProblems())
        return [bar_button(self.viewport, name, act) for name, act in actions.items()]

    def _level_cards(self) -> list[Target]:
        form = self.form
        on_a_page = self._layout.levels_on_a_page
        places = grid(self._layout.levels.inflate(-2 * _ARROW_ROOM, 0), on_a_page, gap=12)
        indices = range(self._page * on_a_page, len(form.entries))
        targets = []
        for index, rect in zip(indices, places, strict=False):
            entry = form.entries[index]
            looks = (entry.level, entry.own)
            content = partial(_paint_level, form.game, entry)
            choose = partial(form.choose_entry, index)
            targets.append(card(f"level {index}", rect, looks, content, choose, None, chosen=index == form.index))
        return targets

    def _page_arrows(self) -> list[Target]:
        area = self._layout.levels
        pages = ceil(len(self.form.entries) / self._layout.levels_on_a_page)

        def arrow(key: str, x: float, picture: str, step: int) -> Target:
            turn = partial(self._turn_to, (self._page + step) % pages) if pages > 1 else None
            return repeating(button(key, box((x, area.centery), _ARROW_SIZE), picture, turn, spoken("More levels")))

        return [
            arrow("earlier levels", area.left + 38, "icons/left", step=-1),
            arrow("more levels", area.right - 38, "icons/right", step=1),
        ]

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _remember_choices(self) -> None:
        self.services.preferences.change(**{self._game_key: self.form.choices()})

    @property
    def _lesson_topic(self) -> str:
        return f"lesson {self._game_key}"

    def _start(self) -> None:
        self._remember_choices()
        if self._lesson_topic in self.services.settings.seen:
            self._play()
            return
        question = spoken("Shall I show you how to play?")
        answers = [
            Answer("just play", "icons/play", spoken("Just play"), self._play),
            Answer("learn", "icons/learn", spoken("Show me"), partial(self._learn, then=self._play)),
        ]
        self.go.to(routes.Question("props/owl", question, [], answers))
        self.services.voice.interrupt(question)

    def _play(self) -> None:
        self.services.preferences.first_time(self._lesson_topic)
        self.go.to(self._new_game())

    def _new_game(self) -> routes.NewGame:
        return routes.NewGame(self.form.level, self.form.choices(), self.form.first_seat)

    def _learn(self, then: Callable[[], object] | None = None) -> None:
        self.form.keep_computer_as_rival()
        self._remember_choices()
        self.go.to(routes.Lesson(self._game_key, self.form.seats, then))

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        draw_option_panels(canvas, self.form, self._layout)


def _paint_level(game: GameUi, entry: Entry, canvas: Canvas, area: FRect) -> None:
    level = entry.level
    draw_level(canvas, FRect(area.x + 9, area.y + 9, area.w - 18, area.h - 54), game, level)
    # The titles of shipped levels are in the catalogue; a user's are the user's words.
    title = level.title if entry.own else Line(level.title)
    canvas.text(title, (area.centerx, area.bottom - 26), size=22, width=area.w - 20)
    if entry.own:
        canvas.sprite("props/star", (area.left + 30, area.top + 30), width=36)
