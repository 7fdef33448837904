"""A puzzle being solved: one from the set-up or the shelf, which is saved, or one that another scene opens."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.levels.level import Level
from game.match import HUMAN, Match, Player, setup_for
from game.rules.head_start import NO_HEAD_START
from game.storage.games import GameFile
from game.storage.record import Record
from game.storage.settings import Choices
from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.palette import BLUE_LIGHT, GREEN
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import grid
from game.ui.play.controller import Save
from game.ui.play.dealing import new_seed
from game.ui.play.puzzle import GOAL, PuzzleController, PuzzleView
from game.ui.scenes import routes
from game.ui.scenes.bar import NOTHING_TO_UNDO
from game.ui.scenes.board import GameScene
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.saving import save_game
from game.ui.scenes.services import Services

_BUTTON_GAP = 12


def puzzle_record(services: Services, level: Level, players: Sequence[Player]) -> Record:
    """For the first person among the players. A computer solves it only if there is none."""
    chosen = next((player for player in players if player.kind == HUMAN), players[0])
    (role,) = services.games[level.game].cast([chosen])
    player = replace(chosen.given(NO_HEAD_START), name=role.name, character=role.character.key)
    seed = new_seed()
    return Record(level.dealt(seed), Match(setup_for(level.board, level.usual_variant, [player]), [player], seed))


class BasePuzzleScene(GameScene):
    greeting = GOAL
    why_no_undo = NOTHING_TO_UNDO
    controller: PuzzleController
    view: PuzzleView

    def __init__(self, go: Router, services: Services, record: Record, save: Save | None) -> None:
        view = services.view_of(record)
        controller = PuzzleController(record.match, view, services.feedback, services.preferences, services.bots, save)
        super().__init__(go, services, record, controller)

    def targets(self) -> list[Target]:
        """Two buttons stand where a race has Roll and Stop. If a move needs Undo's place, Undo is in the bar."""
        targets = super().targets()
        taken = [target.rect for target in targets if target.paint]
        ways_back = [target for target in self._ways_back() if target.rect.collidelist(taken) < 0]
        left_out = ["redo", *(target.key for target in ways_back)]
        targets = [target for target in targets if target.key not in left_out] + ways_back
        if self.controller.pointed_move is None:
            self._suggest_help(targets)
        return targets

    def _suggest_help(self, targets: list[Target]) -> None:
        """The hand points at no move of its own accord, since any may be a dead end."""
        helper = "undo" if self.view.dead_end else "hint"
        for target in targets:
            if self.view.asks_for_dice:
                target.suggested = target.key == "tray"
            else:
                target.suggested = target.key == helper and target.act is not None and not self.busy

    def _ways_back(self) -> list[Target]:
        left, right = grid(self.view.progress_area, columns=2, gap=_BUTTON_GAP)
        has_moved = self.controller.undo_point is not None and self.match.state.winner is None
        stuck = self.view.dead_end is not None
        start_again = self._start_again if has_moved else None
        undo = self._undo if has_moved else None
        colour = GREEN if stuck else BLUE_LIGHT
        big = partial(button, captioned=True)
        buttons = [
            big("start again", left, "icons/rematch", start_again, spoken("Start again")),
            repeating(big("undo", right, "icons/undo", undo, spoken("Undo"), colour=colour, lively=stuck)),
        ]
        for target in buttons:
            target.why_not = self.why_no_undo
        return buttons

    def _start_again(self) -> None:
        self.controller.start_again(self.viewport)
        self.go.dissolve()


class PuzzleScene(BasePuzzleScene):
    opens = Opens.ABOVE_HOME

    def __init__(self, go: Router, services: Services, route: routes.Puzzle) -> None:
        super().__init__(go, services, puzzle_record(services, route.level, [route.player]), save=None)
        self._onward = route.onward

    def onward(self) -> Answer:
        return self._onward


class _SavedPuzzleScene(BasePuzzleScene):
    def __init__(self, go: Router, services: Services, record: Record, file: GameFile) -> None:
        save = partial(save_game, services, record, file)
        super().__init__(go, services, record, save)

    def onward(self) -> Answer:
        """To the puzzle after this one, and after the last to the set-up."""
        played = self.record.level
        puzzles = [entry.level for entry in self.services.library.entries(played.game) if entry.level.is_puzzle]
        namesakes = [index for index, level in enumerate(puzzles) if level.name == played.name]
        # Two packs may each have a puzzle of this name.
        index = max(namesakes, key=lambda index: (puzzles[index].board == played.board, index), default=len(puzzles))
        if index + 1 >= len(puzzles):
            return self.way_out()
        following = puzzles[index + 1]
        route = routes.NewGame(following, Choices(self.match.players, following.name, following.usual_variant))
        return Answer("next puzzle", "icons/puzzle", spoken("Next puzzle"), partial(self.go.to, route))


class NewPuzzleScene(_SavedPuzzleScene):
    def __init__(self, go: Router, services: Services, route: routes.NewGame) -> None:
        record = puzzle_record(services, route.level, route.choices.players)
        super().__init__(go, services, record, services.records.new_file(record))


class StoredPuzzleScene(_SavedPuzzleScene):
    def __init__(self, go: Router, services: Services, route: routes.StoredGame) -> None:
        super().__init__(go, services, route.record, services.records.reopen(route.path, route.record))
