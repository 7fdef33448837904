"""The ways from scene to scene. Scenes call this, and so never import one another.

All but the menu are imported on the way to them, which keeps the start quick.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.levels.level import Level
from game.levels.problems import LevelError
from game.match import Match, Player
from game.rules.setup import Game
from game.storage.games import Stored
from game.storage.record import Record, RecordError, load
from game.storage.settings import Choices
from game.ui.kit.scene import Scene
from game.ui.kit.scene_manager import SceneManager
from game.ui.kit.text.words import spoken
from game.ui.play import dealing
from game.ui.play.characters import your_turn
from game.ui.play.services import Services
from game.ui.scenes import dialogs
from game.ui.scenes.dialogs import Answer
from game.ui.scenes.menu import Menu

if TYPE_CHECKING:
    from game.levels.library import Entry
    from game.storage.games import GameFile
    from game.ui.play.controller import Controller
    from game.ui.play.view import View


class Navigator:
    def __init__(self, stage: SceneManager, services: Services) -> None:
        self.stage, self.services = stage, services
        self.running = True

    def menu(self) -> None:
        self._show(Menu(self))

    def home(self) -> None:
        """To the menu; or, from a level's test play, back to the editor."""
        bottom = self.stage.scenes[0]
        if bottom.is_a_home and self.stage.top is not bottom:
            self._show(bottom)
        else:
            self.menu()

    def back(self) -> None:
        self.services.notices.clear()
        self.stage.pop()

    def quit(self) -> None:
        self.running = False

    def set_up(self, game: Game, level: Level | None = None) -> None:
        from game.ui.scenes.setup.scene import SetupScene

        self._show(SetupScene(self, game, level))

    def new_game(self, level: Level, choices: Choices, first: int | None = None, seed: int | None = None) -> None:
        """With no `first`, a roll or a lot decides who starts."""
        record = dealing.deal(level, choices, first, seed)
        self.play(record, self.services.games.new_file(record)).begin(by_lot=first is None)

    def rematch(self, record: Record) -> None:
        on_offer = (entry.level for entry in self.services.library.entries(record.level.game))
        self.new_game(*dealing.rematch(record, on_offer))

    def resume(self, stored: Stored) -> None:
        """Reads the file again, since another running copy may have played on."""
        stored = self.services.games.recover(stored.path)
        if stored.problem:
            self.services.notices.warn(dialogs.about_damage(stored))
        if stored.record and stored.record.match.state.winner is not None:
            self.watch(stored.record)
        elif stored.record:
            controller = self.play(stored.record, self.services.games.reopen(stored.path, stored.record))
            self.services.voice.interrupt(your_turn(controller.view.roles[controller.match.state.turn].character.name))

    def lesson(self, game: Game, players: Sequence[Player] = (), then: Callable[[], object] | None = None) -> None:
        """After it comes `then`, or else the set-up."""
        from game.ui.play.lesson import Lesson, lesson_record
        from game.ui.scenes.game import GameScene

        self.services.first_time(f"lesson {game}")
        controller = Lesson(self._view(lesson_record(game, [*players, Player(""), Player("")][: max(2, len(players))])))
        onward = Answer("play", "icons/play", spoken("Play"), then or partial(self.set_up, game))
        self._show(GameScene(self, controller, onward))
        controller.begin(by_lot=False)

    def won(self, record: Record, onward: Answer) -> None:
        from game.ui.scenes.win import Win

        self.stage.push(Win(self, record, onward))

    def book(self, level: Level, variant: str) -> None:
        from game.ui.scenes.book.scene import Book

        self.stage.push(Book(self, level, variant))

    def editor(self, entry: Entry) -> None:
        from game.ui.scenes.editor.scene import Editor

        self._show(Editor(self, entry))

    def try_out(self, level: Level, variant: str) -> None:
        """A game against the computer on top of the editor, which is not saved."""
        from game.ui.play.controller import Controller
        from game.ui.scenes.game import GameScene

        choices = Choices((Player(""), Player("", "medium")), level.name, variant)
        controller = Controller(self._view(dealing.deal(level, choices, first=0)), file=None)
        onward = Answer("edit", "icons/pencil", spoken("Back to the editor"), self.home)
        self.stage.push(GameScene(self, controller, onward))
        controller.begin(by_lot=False)

    def watch(self, record: Record) -> None:
        from game.ui.scenes.replay import Replay

        played = record.match
        match = Match(played.setup, played.players, played.seed)
        match.undone = list(played.moves)
        homes = [scene for scene in self.stage.scenes if scene.is_a_home]
        self._show(Replay(self, self._view(Record(record.level, match))))
        self.stage.scenes[:0] = homes  # The replay of a test play leads back to the editor too.

    def shelf(self, deleting: bool = False) -> None:
        from game.ui.scenes.shelf import Shelf

        self._show(Shelf(self, deleting))

    def grown_ups(self) -> None:
        from game.ui.scenes.grown_ups import GrownUps

        self.through_the_gate(lambda: self._show(GrownUps(self)))

    def through_the_gate(self, then: Callable[[], None]) -> None:
        from game.ui.scenes.gate import Gate

        self.stage.push(Gate(self, then))

    def level_problems(self) -> None:
        self.stage.push(dialogs.LevelProblems(self))

    def levels_changed(self) -> None:
        for scene in self.stage.scenes:
            scene.levels_changed()
        problems = self.services.library.problems
        self.services.first_time_today("levels read")
        if problems and not isinstance(self.stage.top, dialogs.LevelProblems):
            self.services.notices.warn(dialogs.about_problem(problems[0]))
        else:
            self.services.notices.current = None

    def open_file(self, path: Path) -> None:
        """A file has been dropped on the window."""
        try:
            if path.suffix.lower() == ".json":
                self.watch(load(path))
            else:
                level = self.services.library.add(path)[0]
                self.set_up(level.game, level)
                self.levels_changed()
        except (RecordError, LevelError) as error:
            self.stage.push(dialogs.bad_file(self, path, error))

    def crashed(self, log: Path | None) -> None:
        self._show(dialogs.crashed(self, log))

    def play(self, record: Record, file: GameFile) -> Controller:
        from game.ui.play.controller import Controller
        from game.ui.scenes.game import GameScene

        controller = Controller(self._view(record), file)
        onward = Answer("rematch", "icons/rematch", spoken("Play again"), partial(self.rematch, record))
        self._show(GameScene(self, controller, onward))
        return controller

    def _view(self, record: Record) -> View:
        from game.ui.doodle.view import DoodleView
        from game.ui.quack.view import QuackView

        return (DoodleView if record.level.game == "doodle" else QuackView)(self.services, record)

    def _show(self, scene: Scene) -> None:
        self.services.notices.clear()
        self.services.voice.forget_waiting()
        self.stage.show(scene)
        if scene.greeting:
            self.services.voice.interrupt(scene.greeting)
