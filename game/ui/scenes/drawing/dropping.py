"""Where a picture that is dropped on the window leads."""

from collections.abc import Sequence
from pathlib import Path

from game.ui.kit.scene import Scene
from game.ui.kit.text.words import Words
from game.ui.play.drawn.photo_file import PhotoRefused, checked_header, is_image_file
from game.ui.scenes import routes
from game.ui.scenes.drawing.easel import EaselScene
from game.ui.scenes.people.page import PersonScene


def photo_route(path: Path, scenes: Sequence[Scene], words: Words) -> routes.Photo | None:
    """None if it is no image file. On someone's easel or page, it is theirs. Raises Refusal."""
    if not is_image_file(path):
        return None
    try:
        checked_header(path)
    except PhotoRefused as refusal:
        raise routes.Refusal(words(refusal.reason)) from refusal
    for scene in reversed(scenes):
        if isinstance(scene, EaselScene):
            return routes.Photo(path, scene.person_id, is_at_easel=True)
        if isinstance(scene, PersonScene):
            return routes.Photo(path, scene.person.id)
    return routes.Photo(path)
