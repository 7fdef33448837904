"""Three ways into a game: a new one, a stored one, and a level's test play."""

from functools import partial

from game.levels.level import Level
from game.match import Player
from game.storage.games import GameFile
from game.storage.record import Record
from game.storage.settings import Choices
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import spoken
from game.ui.play import dealing
from game.ui.play.characters import your_turn
from game.ui.play.controller import Controller, Save
from game.ui.play.numbering import numbered_seed
from game.ui.scenes import routes
from game.ui.scenes.answers import back_to_the_editor
from game.ui.scenes.board import GameScene
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.saving import save_game
from game.ui.scenes.services import Services


def controller_for(services: Services, record: Record, save: Save | None) -> Controller:
    view = services.view_of(record)
    return Controller(record.match, view, services.feedback, services.preferences, services.bots, save)


class _SavedGameScene(GameScene):
    def __init__(self, go: Router, services: Services, record: Record, file: GameFile) -> None:
        save = partial(save_game, services, record, file)
        super().__init__(go, services, record, controller_for(services, record, save))

    def onward(self) -> Answer:
        return Answer("rematch", "icons/rematch", spoken("Play again"), self._rematch)

    def _rematch(self) -> None:
        record = self.record
        first = self.services.games[record.level.game].next_starter(record)
        self.go.to(routes.NewGame(self._undealt_level(), dealing.choices_of(record), first))

    def _undealt_level(self) -> Level:
        game = self.record.level.game
        on_offer = [entry.level for entry in self.services.library.entries(game)]
        return dealing.level_for_rematch(self.services.games[game], self.record, on_offer)


class NewGameScene(_SavedGameScene):
    def __init__(self, go: Router, services: Services, route: routes.NewGame) -> None:
        seed = numbered_seed(services.settings.games_begun) if route.seed is None else route.seed
        record = dealing.deal(services.games[route.level.game], route.level, route.choices, route.first, seed)
        super().__init__(go, services, record, services.records.new_file(record))
        self._starts_by_lot = route.first is None
        self._level = route.level

    def _undealt_level(self) -> Level:
        """Strips that were stacked by hand stay so."""
        return self._level

    def entered(self) -> None:
        self.services.preferences.change(games_begun=self.services.settings.games_begun + 1)
        self.controller.begin(self._starts_by_lot)


class StoredGameScene(_SavedGameScene):
    def __init__(self, go: Router, services: Services, route: routes.StoredGame) -> None:
        super().__init__(go, services, route.record, services.records.reopen(route.path, route.record))
        self.greeting = your_turn(self.view.roles[self.match.state.turn].character.name)


class TryOutScene(GameScene):
    opens = Opens.ABOVE_HOME

    def __init__(self, go: Router, services: Services, route: routes.TryOut) -> None:
        choices = Choices((Player(""), Player("", "medium")), route.level.name, route.variant, route.level.frogs)
        record = dealing.deal(services.games[route.level.game], route.level, choices, first=0)
        super().__init__(go, services, record, controller_for(services, record, save=None))

    def entered(self) -> None:
        self.controller.begin(by_lot=False)

    def onward(self) -> Answer:
        return back_to_the_editor("edit", self.go.home)

    def way_out(self) -> Answer:
        return self.onward()
