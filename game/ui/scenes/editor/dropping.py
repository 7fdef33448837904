"""A picture that is dropped on the editor becomes the level's backdrop."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.levels.problems import LevelError
from game.pictures.inspection import inspect
from game.slices import Thinking
from game.ui.kit.scene import Scene
from game.ui.kit.text.words import shown
from game.ui.play.drawn.photo_file import is_image_file, reason_for
from game.ui.scenes import routes
from game.ui.scenes.editor.scene import EditorScene


def dropping_on_editor(path: Path, scenes: Sequence[Scene]) -> Thinking[bool]:
    """False if this is no picture, or no editor is in front. Raises Refusal and LevelError."""
    editor = scenes[-1]
    if not (isinstance(editor, EditorScene) and (is_image_file(path) or path.suffix.lower() == ".svg")):
        return False
    if not path.is_file():
        raise LevelError(f"{path}: there is no such file")
    found = inspect(path)
    if found.fault:
        raise routes.Refusal(editor.services.words(reason_for(found.fault)))
    with ThreadPoolExecutor(1) as thread:
        copying = thread.submit(editor.draft.copy_picture, path)
        while not copying.done():
            yield
    editor.change(editor.draft.with_picture(copying.result()))
    editor.board_editor.tab = "looks"  # There all of the picture shows.
    editor.services.speaker.play("draw")
    if found.left_out:
        editor.services.notices.warn(
            shown("{file} is drawn without its {parts}.", file=path.name, parts=", ".join(found.left_out))
        )
    return True
