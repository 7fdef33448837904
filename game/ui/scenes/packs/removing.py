"""The question before a pack is set aside."""

from collections.abc import Callable
from pathlib import Path

from game.levels.packs.pack import Pack
from game.levels.problems import LevelError
from game.ui.kit.text.words import shown, spoken
from game.ui.scenes import routes
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services

REMOVE = spoken("Delete")


def ask_to_remove(go: Router, services: Services, pack: Pack, then: Callable[[Path], object]) -> None:
    """`then` is told where the pack is kept."""

    def remove() -> None:
        go.back()
        try:
            kept = services.library.remove_pack(pack)
        except LevelError as error:
            services.notices.warn(str(error))
            return
        services.speaker.play("poof")
        go.levels_changed()
        then(kept)
        services.notices.show(shown("The pack is kept in {folder}", folder=kept), "icons/folder", seconds=8)

    answers = [Answer("remove", "icons/bin", REMOVE, remove), Answer("keep", "icons/yes", spoken("Keep"), go.back)]
    go.to(routes.Question("icons/bin", shown("Take “{title}” out of the game?", title=pack.title), [], answers))
