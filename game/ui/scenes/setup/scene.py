"""The set-up: faces, one big board, and Play. It opens ready to play, and all else is one click further on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.levels.winnable import Judgement, Verdict, judge
from game.slices import Sliced
from game.storage.family import Person, lesson_topic
from game.ui.kit.controls.buttons import button, card, repeating, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, WHITE
from game.ui.kit.scene import Scene
from game.ui.kit.text.words import Line, shown, spoken
from game.ui.play.numbering import numbered_seed
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.headings import heading
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.balance import Balance
from game.ui.scenes.setup.board_card import big_board
from game.ui.scenes.setup.boards_sheet import BoardsSheet
from game.ui.scenes.setup.form import Form
from game.ui.scenes.setup.layout import Layout
from game.ui.scenes.setup.options_sheet import OptionsSheet
from game.ui.scenes.setup.scales_picture import draw_weighing
from game.ui.scenes.setup.scales_sheet import ScalesSheet
from game.ui.scenes.setup.seat_card import seat_card
from game.ui.scenes.setup.seat_sheet import SeatSheet
from game.ui.scenes.setup.trail_offer import TrailOffer
from game.ui.scenes.sheet import choice
from game.ui.scenes.trail.ours import trail_of

_CANNOT_BE_WON = spoken("This board may be impossible to win. Try it with tiles, or take another.")
_PLAY = spoken("Play")
_STEADY_SECONDS = 0.2


class SetupScene(BaseScene):
    greeting = spoken("Who is playing? When you are ready, click the green button.")

    def __init__(self, go: Router, services: Services, route: routes.SetUp) -> None:
        super().__init__(go, services)
        self._game_key = route.game
        self._offer_topic = lesson_topic(route.game)
        entries = services.library.entries(route.game)
        stored = services.settings.choices(route.game)
        seed = numbered_seed(services.settings.games_begun)
        self.form = Form(services.games[route.game], entries, services.people, stored, seed)
        if stored is None:
            self.form.seating.invite(_seated_elsewhere(services))
        self.balance = Balance(self.form, stored)
        if route.level:
            self.form.offer(route.level)
        self._first_seats = self.form.seats
        self._waits_to_start = False
        self._latest_game: routes.NewGame | None = None
        self._steady_for = _STEADY_SECONDS
        self._prepared: object = None
        self._judged: object = None
        self._judging: Sliced[Judgement] | None = None
        self.resized()

    def entered(self) -> None:
        self.services.people.refresh()

    def resized(self) -> None:
        self._layout = Layout(self.viewport)

    def levels_changed(self) -> None:
        before = {entry.level for entry in self.form.entries}
        self.form.reload(self.services.library.entries(self._game_key))
        # The level that has just been saved is the one that its author wants to see.
        self.form.choose_level(lambda entry: entry.level not in before)

    @property
    def busy(self) -> bool:
        return self._waits_to_start

    @property
    def keeps_awake(self) -> bool:
        return self.balance.busy

    def update(self, seconds: float) -> None:
        self.balance.update()
        if self.balance.busy:
            return
        if self._waits_to_start:
            self._start()
        else:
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
        """It is only a warning: the board can still be played."""
        form = self.form
        if form.level.is_puzzle:
            return
        question = (form.level, form.variant, len(form.keys))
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
        place = layout.buttons if self.form.level.is_puzzle else layout.play
        play = button("play", place, "icons/play", self._start, _PLAY, colour=GREEN, captioned=True, lively=True)
        return [
            *self._seats(),
            big_board(
                self.form,
                layout.board,
                layout.between_arrows,
                partial(self._open, BoardsSheet),
                self.services.collector.winners_on(self.form.entry.level),
            ),
            *self._arrows(),
            *self._further_on(),
            suggest(play),
            *self._bar_buttons(),
        ]

    def _seats(self) -> list[Target]:
        form = self.form
        if form.level.is_puzzle:
            places = {form.keys[0]: self._layout.lone_seat}
        else:
            keys = [character.key for character in form.game.cover.characters]
            places = dict(zip(keys, self._layout.seats, strict=True))
        return [seat_card(form, key, rect, partial(self._open_seat, key)) for key, rect in places.items()]

    def _open_seat(self, key: str) -> None:
        just_joined = key not in self.form.keys
        self.form.seating.join(key)
        self.services.people.refresh()
        self._open(partial(SeatSheet, key=key, just_joined=just_joined))

    def _open(self, sheet: Callable[[Router, Services, Form], Scene]) -> None:
        self._prepared = None  # Opening a scene breaks off the painting of the board.
        self.go.to(routes.Sheet(sheet(self.go, self.services, self.form)))

    def _arrows(self) -> list[Target]:
        if len(self.form.neighbours) == 1:
            return []
        more = spoken("More levels")
        return [
            repeating(button("earlier levels", self._layout.earlier, "icons/left", partial(self._turn, -1), more)),
            repeating(button("more levels", self._layout.later, "icons/right", partial(self._turn, 1), more)),
        ]

    def _turn(self, step: int) -> None:
        self.form.turn(step)
        self.services.speaker.play("toy/page")
        if not self.form.entry.own:
            self.services.voice.interrupt(Line(self.form.entry.level.title))

    def _further_on(self) -> list[Target]:
        """The two buttons also show what has been chosen behind them."""
        form = self.form
        if form.level.is_puzzle:
            return []
        options = card(
            "options",
            self._layout.options,
            ("options", form.variant, form.pieces, self._game_key),
            self._paint_options,
            partial(self._open, OptionsSheet),
            spoken("How shall we play?"),
        )
        weigh = partial(self._open, partial(ScalesSheet, balance=self.balance))
        is_fair = self.balance.is_on and not self.balance.busy
        label = spoken("Make it fair")
        return [
            options,
            choice("scales", self._layout.scales, "icons/scales", weigh, label, chosen=is_fair),
        ]

    def _paint_options(self, canvas: Canvas, area: FRect) -> None:
        variant = self.form.game.variants[self.form.variant]
        canvas.sprite(variant.picture, (area.centerx, area.centery - 18), width=76)
        canvas.text(variant.label, (area.centerx, area.bottom - 25), size=26, width=area.w - 20)
        canvas.sprite("icons/choices", (area.left + 26, area.top + 28), width=32)
        if self.form.pieces:
            plates.badge(canvas, str(self.form.pieces), (area.right - 30, area.top + 66), 40, WHITE)

    def _bar_buttons(self) -> list[Target]:
        form = self.form
        variant = form.level.usual_variant if form.level.is_puzzle else form.variant
        actions: dict[str, Callable[[], object]] = {
            "book": partial(self.go.to, routes.Book(form.level, variant)),
            "edit": self._edit,
        }
        if trail_of(self.services, self._game_key):
            actions["learn"] = self._learn
        if self.services.library.problems:
            actions["problems"] = partial(self.go.to, routes.LevelProblems())
        return [bar_button(self.viewport, name, act) for name, act in actions.items()]

    def _edit(self) -> None:
        """The players are still on their seats when the editor leads back here."""
        if self.form.seats != self._first_seats:
            self._remember_choices()
        self.go.to(routes.Editor(self.form.entry))

    def _remember_choices(self) -> None:
        self.form.seating.keep_characters()
        choices = self.form.choices_to_store(weighed=self.balance.is_on)
        if any(player.name for player in choices.players):
            self.services.people.names_are_guests_from_now()
        self.services.preferences.change(**{self._game_key: choices})

    def _newcomers(self) -> list[str]:
        """The seats of those who have not been offered the trail. All guests count as one."""
        seating = self.form.seating

        def seen_by(key: str) -> tuple[str, ...]:
            return (seating.person(key) or self.services.settings).seen

        seats = seating.humans or seating.keys
        return [key for key in seats if self._offer_topic not in seen_by(key)]

    def _note_offer(self, keys: list[str]) -> None:
        self.services.preferences.first_time(self._offer_topic)
        for key in keys:
            self.services.people.note_seen(self.form.seating.player(key).person, self._offer_topic)

    def _start(self) -> None:
        self.balance.update()
        self._waits_to_start = self.balance.busy
        if self._waits_to_start:
            return
        self._remember_choices()
        if self.form.level.is_puzzle:
            self.go.to(self._new_game())
        elif self._newcomers() and trail_of(self.services, self._game_key):
            self._offer_the_trail()
        else:
            self._play()

    def _offer_the_trail(self) -> None:
        question = spoken("Shall I show you how to play?")
        answers = [
            Answer("just play", "icons/play", spoken("Just play"), self._play),
            Answer("learn", "icons/learn", spoken("Show me"), self._learn),
        ]
        offer = TrailOffer(self.go, self.services, routes.Question("props/owl", question, [], answers))
        self.go.to(routes.Sheet(offer))
        self.services.voice.interrupt(question)
        self.services.voice.say(spoken("Then click the green button."))

    def _play(self) -> None:
        self._note_offer(self.form.keys)
        self.go.to(self._new_game())

    def _new_game(self) -> routes.NewGame:
        form = self.form
        return routes.NewGame(form.level, form.choices(), form.first_seat, form.seed)

    def _learn(self) -> None:
        """The first who is new to the game travels its trail."""
        seating = self.form.seating
        seating.keep_computer_as_rival()
        self._remember_choices()
        learner = (self._newcomers() or seating.humans or seating.keys)[0]
        self._note_offer([learner])
        if route := trail_of(self.services, self._game_key, seating.player(learner).person):
            self.go.to(route)

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        heading(canvas, self._layout.sign, "minds/human", shown("Who is playing?"))

    def draw_over(self, canvas: Canvas) -> None:
        if self.balance.busy:
            draw_weighing(canvas, self._layout.scales)


def _seated_elsewhere(services: Services) -> list[Person]:
    """Those of the family who sat at the last set-up of any game."""
    stored = filter(None, map(services.settings.choices, services.games))
    found = (services.people.family.person_of(player) for choices in stored for player in choices.players)
    return list(dict.fromkeys(filter(None, found)))
