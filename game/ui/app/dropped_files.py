"""What becomes of the files that are dropped on the window."""

from __future__ import annotations

import os
import sys
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING

from game.levels.problems import LevelError
from game.match import Player
from game.slices import Sliced, Thinking
from game.storage.record import RecordError, load
from game.storage.settings import Choices
from game.ui.app import late
from game.ui.kit.scene_manager import SceneManager
from game.ui.kit.text.words import Line, shown
from game.ui.scenes import routes
from game.ui.scenes.dialogs import RefusedFilesDialog
from game.ui.scenes.routes import Route, Router
from game.ui.scenes.services import Services

if TYPE_CHECKING:
    from game.levels.adding import Added

_STARTING_SECONDS = 3.0
_SLICES_A_FRAME = 5
"""Most of a frame, since someone is waiting for a pack to be unpacked."""


class DroppedFiles:
    """They are opened a few between two frames, and answered together."""

    def __init__(self, go: Router, scenes: SceneManager, services: Services) -> None:
        self._go = go
        self._scenes = scenes
        self._services = services
        self._waiting: deque[Path] = deque()
        self._opening: Sliced[None] | None = None
        self._age = 0.0

    def take(self, path: Path) -> None:
        """As the program starts, macOS drops the words of its own command line on it."""
        not_meant = [sys.executable, *sys.argv[:1]]
        if self._age < _STARTING_SECONDS:
            not_meant += sys.orig_argv
        if os.path.realpath(path) not in map(os.path.realpath, not_meant):
            self._waiting.append(path)

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._opening)

    def update(self, seconds: float) -> bool:
        """True while there is work."""
        self._age += seconds
        if self._waiting and self._opening is None:
            self._opening = Sliced(self._open_all())
        if self._opening is None:
            return False
        self._opening.advance(_SLICES_A_FRAME)
        if self._opening.done:
            self._opening = None
        return True

    def _open_all(self) -> Thinking[None]:
        """The last file that opens is the one that is shown."""
        refused: dict[Path, str] = {}
        route: Route | None = None
        added: list[Added] = []
        while self._waiting:
            path = self._waiting.popleft()
            try:
                route = (yield from self._opening_one(path, added)) or route
            except (RecordError, LevelError, routes.Refusal) as error:
                refused[path] = str(error).replace(f"{path}{os.sep}", "")  # The dialog names the pack.
            if self._waiting:
                yield
        if added:
            self._go.levels_changed()
        if route:
            self._go.to(route)
        for news in filter(None, map(_news, added)):
            self._services.notices.show(news, "icons/save", seconds=8)
        if refused:
            self._refuse(refused)

    def _opening_one(self, path: Path, added: list[Added]) -> Thinking[Route | None]:
        if path.suffix.lower() == ".json":
            return routes.Replay(load(path))
        if (yield from late.dropping_on_editor(path, self._scenes.stack)):
            return None
        if photo := late.photo_route(path, self._scenes.stack, self._services):
            return photo
        added.append((yield from self._services.library.adding(path)))
        return _way_in(added[-1])

    def _refuse(self, reasons: dict[Path, str]) -> None:
        if isinstance(self._scenes.top, RefusedFilesDialog):
            self._scenes.top.add(reasons)
        else:
            self._go.to(routes.RefusedFiles(reasons))


def _way_in(added: Added) -> Route:
    """A pack's map, or else its first board, or else its first puzzle."""
    if added.pack and added.pack.file.trail:
        return routes.Trail(added.pack.id)
    level = min(added.levels, key=lambda level: level.is_puzzle)
    if added.pack and level.is_puzzle:
        return routes.NewGame(level, Choices((Player(""),), level.name, level.usual_variant))
    return routes.SetUp(level.game, level)


def _news(added: Added) -> Line | None:
    title = (added.pack or added.levels[0]).title
    if added.is_outdated:
        return shown("You have a newer copy of {title}. To go back to this one, remove that pack first.", title=title)
    if added.pack and added.already_there:
        return shown("You have the pack {title} already.", title=title)
    if added.pack and added.old_file:
        kept = added.old_file.parents[1].name
        return shown(
            "{title} has been replaced. The older copy is kept in the folder {folder}", title=title, folder=kept
        )
    if added.already_there:
        return shown("You have the level {title} already.", title=title)
    if added.old_file:
        return shown(
            "{title} has been replaced. The old level is kept as {file}", title=title, file=added.old_file.name
        )
    if added.taken_title:
        return shown("There was a level called {title} already. You now have both.", title=added.taken_title)
    return None
