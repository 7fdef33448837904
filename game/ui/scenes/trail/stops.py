"""What is played at a stop: a puzzle, or a game that is saved like any other."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.levels.trail import Stop
from game.storage.games import GameFile
from game.storage.record import Record
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.timeline import Clip
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import Line, spoken
from game.ui.play.characters import your_turn
from game.ui.play.numbering import numbered_seed
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.board import GameScene
from game.ui.scenes.file_messages import about_damage
from game.ui.scenes.games import controller_for
from game.ui.scenes.puzzle import BasePuzzleScene, puzzle_record
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.saving import save_game
from game.ui.scenes.services import Services
from game.ui.scenes.trail.trip import TRAVELLERS_SEAT, Trip

TIME_TO_READ = 12


def open_stop(go: Router, services: Services, trip: Trip, stop: Stop) -> None:
    """A game that was left halfway goes on, unless the stop has been edited since."""
    path = trip.begun_game(stop)
    stored = services.records.recover(path) if path else None
    if stored and stored.aside:
        services.notices.warn(about_damage(stored))
    record = stored.record if stored else None
    if path and record and not record.match.state.over and trip.could_deal(stop, record):
        go.to(routes.StoredGame(record, path))
    else:
        go.to(routes.AtStop(trip.pack.id, trip.person_id, stop.key))


def _onward(go: Router, trip: Trip, stop: Stop) -> Answer:
    def travel_on() -> None:
        go.to(routes.Trail(trip.pack.id, trip.person_id, after=stop.key))

    return Answer("travel on", "trail/map", spoken("On we go!"), travel_on)


def _pass_by(go: Router, trip: Trip, stop: Stop) -> None:
    trip.note(stop, "passed")
    _onward(go, trip, stop).act()


class StopPuzzleScene(BasePuzzleScene):
    opens = Opens.ABOVE_HOME

    def __init__(self, go: Router, services: Services, trip: Trip, stop: Stop) -> None:
        super().__init__(go, services, puzzle_record(services, stop.level, [trip.player(stop.level.game)]), self._save)
        self._trip = trip
        self._stop = stop
        self.controller.guided = stop.guided
        if stop.level.about:
            self.greeting = Line(stop.level.about)

    def _save(self) -> Future[None]:
        if self.match.state.winner is not None:
            self._trip.note(self._stop, "won")
        return self.services.saver.catch_up()

    def bar_buttons(self) -> list[Target]:
        pass_by = partial(_pass_by, self.go, self._trip, self._stop)
        return [*super().bar_buttons(), bar_button(self.viewport, "pass by", pass_by)]

    def onward(self) -> Answer:
        return _onward(self.go, self._trip, self._stop)

    def celebrate(self) -> None:
        """With a star on the map, since a party after each of so many puzzles would be dull."""
        self.onward().act()


class _StopGameScene(GameScene):
    opens = Opens.ABOVE_HOME

    def __init__(self, go: Router, services: Services, trip: Trip, stop: Stop, record: Record, file: GameFile) -> None:
        super().__init__(go, services, record, controller_for(services, record, self._save))
        self._trip = trip
        self._stop = stop
        self._file = file
        self.controller.guided = stop.guided

    @property
    def _is_won(self) -> bool:
        return TRAVELLERS_SEAT in self.match.crowned

    def _save(self) -> Future[None]:
        """The progress first: if the program is ended in between, no finished game has been played in vain."""
        if self.match.state.winner is None:
            self._trip.begin(self._stop, self._file.path)
        else:
            self._trip.note(self._stop, "won" if self._is_won else "played")
        return save_game(self.services, self.record, self._file)

    def _tell_what_it_is_about(self) -> Clip:
        if about := self._stop.level.about:
            self.services.notices.show(Line(about), "props/owl", TIME_TO_READ)
            self.services.voice.say(Line(about))
        yield from ()

    def onward(self) -> Answer:
        return _onward(self.go, self._trip, self._stop)

    def celebrate(self) -> None:
        at_this_stop = routes.AtStop(self._trip.pack.id, self._trip.person_id, self._stop.key)
        again = Answer("rematch", "icons/rematch", spoken("Play again"), partial(self.go.to, at_this_stop))
        self.go.to(routes.Win(self.record, self.onward(), second_try=None if self._is_won else again))

    def way_out(self) -> Answer:
        """A game that nobody can win must not bar the way."""
        return self.onward()._replace(act=partial(_pass_by, self.go, self._trip, self._stop))


class NewStopGameScene(_StopGameScene):
    def __init__(self, go: Router, services: Services, trip: Trip, stop: Stop) -> None:
        record = trip.deal(stop, numbered_seed(services.settings.games_begun))
        super().__init__(go, services, trip, stop, record, services.records.new_file(record))

    def entered(self) -> None:
        self.services.preferences.change(games_begun=self.services.settings.games_begun + 1)
        self.controller.begin(by_lot=False)
        self.clips.add(self._tell_what_it_is_about())


class StoredStopGameScene(_StopGameScene):
    def __init__(self, go: Router, services: Services, trip: Trip, stop: Stop, record: Record, path: Path) -> None:
        super().__init__(go, services, trip, stop, record, services.records.reopen(path, record))
        self.greeting = your_turn(self.view.roles[self.match.state.turn].character.name)

    def entered(self) -> None:
        self.clips.add(self._tell_what_it_is_about())
