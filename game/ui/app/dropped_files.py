"""What becomes of a file that is dropped on the window."""

from pathlib import Path

from game.levels.problems import LevelError
from game.storage.record import RecordError, load
from game.ui.kit.text.words import shown
from game.ui.scenes import routes
from game.ui.scenes.file_messages import ok
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services


def open_file(go: Router, services: Services, path: Path) -> None:
    try:
        if path.suffix.lower() == ".json":
            go.to(routes.Replay(load(path)))
        else:
            level = services.library.add(path)[0]
            go.to(routes.SetUp(level.game, level))
            go.levels_changed()
    except (RecordError, LevelError) as error:
        go.to(routes.Question("props/oops", shown("That file can't be opened."), [path.name, str(error)], [ok(go)]))
