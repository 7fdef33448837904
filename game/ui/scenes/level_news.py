"""What the window says when the levels files have changed."""

from zlib import crc32

from game.levels.problems import Problem
from game.ui.kit.notices import Notice
from game.ui.kit.text.words import Line, shown
from game.ui.scenes.file_messages import about_problem
from game.ui.scenes.services import Services

LEVELS_READ = "levels read"
"""Mistakes that are there at the start get the menu's dialog; later ones get a notice."""


class LevelNews:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._notice: Notice | None = None

    def tell(self) -> None:
        """The first mistake, or else a new warning. What was said about the files as they were is taken back."""
        notices = self._services.notices
        self._services.preferences.first_time_in_this_run(LEVELS_READ)
        if notices.current is self._notice:
            notices.current = None
        problems = self._services.library.problems
        line = about_problem(problems[0]) if problems else new_warning(self._services)
        if line:
            notices.warn(line)
            self._notice = notices.current


def new_warning(services: Services) -> Line | None:
    """Warnings are told once, and not at every start: the files may be just as their author wants them."""
    library = services.library
    in_files = [warning for file in library.files.values() for warning in file.warnings]
    warnings = [*library.warnings, *in_files]
    if not warnings or not services.preferences.first_time(f"warnings {_fingerprint(warnings)}"):
        return None
    if library.warnings:
        advice = warnings[0].message.removeprefix("warning: ")
        return shown("{file}: {problem}", file=warnings[0].file.name, problem=advice)
    return about_problem(warnings[0])


def _fingerprint(warnings: list[Problem]) -> int:
    return crc32(ascii([(warning.file.name, warning.message) for warning in warnings]).encode())
