"""The buttons that several questions share."""

from collections.abc import Callable

from game.ui.kit.text.words import spoken
from game.ui.scenes.routes import Answer, Router


def ok(go: Router) -> Answer:
    return Answer("ok", "icons/yes", spoken("OK"), go.back)


def back_to_the_editor(key: str, act: Callable[[], object]) -> Answer:
    return Answer(key, "icons/pencil", spoken("Back to the editor"), act)
