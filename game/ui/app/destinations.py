"""The scene at the end of each route."""

from collections.abc import Callable
from typing import Any

from game.ui.app import trail_destinations as trail
from game.ui.kit.scene import Scene
from game.ui.scenes import dialogs, games, puzzle, routes
from game.ui.scenes.album.family import FamilyScene
from game.ui.scenes.album.scene import AlbumScene
from game.ui.scenes.book.scene import BookScene
from game.ui.scenes.drawing.easel import EaselScene
from game.ui.scenes.drawing.photo import PhotoScene
from game.ui.scenes.editor.scene import EditorScene
from game.ui.scenes.gate import GateScene
from game.ui.scenes.grown_ups import GrownUpsScene
from game.ui.scenes.packs.scene import PacksScene
from game.ui.scenes.people.page import PersonScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.routes import Route, Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.scene import SetupScene
from game.ui.scenes.shelf import ShelfScene
from game.ui.scenes.trail.chooser import TrailsScene
from game.ui.scenes.trail.surprise import SurpriseScene
from game.ui.scenes.win import WinScene

_SCENES: dict[type[Route], Callable[[Router, Services, Any], Scene]] = {
    routes.SetUp: SetupScene,
    routes.NewGame: games.NewGameScene,
    routes.StoredGame: games.StoredGameScene,
    routes.Trail: trail.map_scene,
    routes.AtStop: trail.stop_scene,
    routes.Trails: TrailsScene,
    routes.Surprise: SurpriseScene,
    routes.TryOut: games.TryOutScene,
    routes.Puzzle: puzzle.PuzzleScene,
    routes.Win: WinScene,
    routes.Replay: ReplayScene,
    routes.Book: BookScene,
    routes.Editor: EditorScene,
    routes.Shelf: ShelfScene,
    routes.PersonPage: PersonScene,
    routes.Easel: EaselScene,
    routes.Photo: PhotoScene,
    routes.Family: FamilyScene,
    routes.Album: AlbumScene,
    routes.Sheet: lambda go, services, route: route.scene,
    routes.Gate: GateScene,
    routes.GrownUps: GrownUpsScene,
    routes.Packs: PacksScene,
    routes.LevelProblems: dialogs.LevelProblemsDialog,
    routes.Question: dialogs.Dialog,
    routes.Unsaved: dialogs.UnsavedDialog,
    routes.RefusedFiles: dialogs.RefusedFilesDialog,
    routes.Crash: dialogs.CrashDialog,
}


def scene_for(route: Route, go: Router, services: Services) -> Scene:
    """For any route but the menu's, which the navigator opens without this module."""
    if isinstance(route, routes.NewGame) and route.level.is_puzzle:
        return puzzle.NewPuzzleScene(go, services, route)
    if isinstance(route, routes.StoredGame) and route.record.level.is_puzzle:
        return puzzle.StoredPuzzleScene(go, services, route)
    if isinstance(route, routes.StoredGame) and (scene := trail.resumed_stop_scene(go, services, route)):
        return scene
    return _SCENES[type(route)](go, services, route)
