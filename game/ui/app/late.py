"""The one list of games, and what else the window imports late. The menu's first frame needs only the covers."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.setup import Game
from game.slices import Thinking
from game.ui.doodle.cover import DOODLE_COVER
from game.ui.kit.scene import Scene
from game.ui.quack.cover import QUACK_COVER
from game.ui.scenes.routes import Route, Router
from game.ui.scenes.services import Services

if TYPE_CHECKING:
    from pygame import Surface

    from game.ui.kit.paint.artwork import Artwork
    from game.ui.play.game_ui import GameUi

COVERS = (DOODLE_COVER, QUACK_COVER)


def import_all() -> None:
    """While the menu shows, so that the first click need not wait."""
    import_module("game.ui.app.destinations")
    games()


def games() -> dict[Game, GameUi]:
    from game.ui.doodle.game_ui import DoodleUi
    from game.ui.quack.game_ui import QuackUi

    return {game.cover.game: game for game in (DoodleUi(), QuackUi())}


def drawn_pose(artwork: Artwork, services: Services, name: str, width: int) -> Surface:
    from game.ui.play.drawn.poses import named_pose

    return named_pose(artwork, services.drawings, name, width)


def photo_route(path: Path, scenes: Sequence[Scene], services: Services) -> Route | None:
    from game.ui.scenes.drawing.dropping import photo_route

    return photo_route(path, scenes, services.words)


def dropping_on_editor(path: Path, scenes: Sequence[Scene]) -> Thinking[bool]:
    from game.ui.scenes.editor.dropping import dropping_on_editor

    return dropping_on_editor(path, scenes)


def scene_for(route: Route, go: Router, services: Services) -> Scene:
    from game.ui.app.destinations import scene_for

    return scene_for(route, go, services)
