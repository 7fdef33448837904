"""Finds the file that speaks a line: a parent's own recording, or else our clip."""

import re
from collections.abc import Callable
from pathlib import Path

from game.paths import SearchPath
from game.ui.kit.text.locales import catalogue_names, comparable
from game.ui.kit.text.words import Line, Text, shown

_PLAYABLE = ("ogg", "oga", "opus", "wav", "wave", "mp3", "flac", "aif", "aiff")
# Recorders write these too. SDL can't play them, but they deserve a notice rather than silence.
_ENDINGS = (*_PLAYABLE, "m4a", "mp4", "aac", "wma", "caf", "amr", "3gp", "webm", "qta")
# Windows hides endings, so a file that was renamed to `red.wav` may really be `red.wav.wav`.
_SOUND_FILE = re.compile(rf"(.+?)(\.({'|'.join(_ENDINGS)}))+", re.IGNORECASE)


class Recordings:
    def __init__(self, assets: SearchPath, warn: Callable[[Text], None]) -> None:
        self._own = SearchPath(*assets.folders[:-1])
        self._shipped = SearchPath(assets.folders[-1])
        self._warn = warn
        self._warned: set[Line] = set()
        self._checked: set[Path] = set()
        self._unplayable: set[tuple[Path, float]] = set()

    def find(self, clip_name: str, language: str) -> Path | None:
        """It looks anew each time, so that a parent can try a recording without starting the game again."""
        if not clip_name:
            return None  # A user's title in another script has no name for a clip.
        takes = [file for file in self._own_files(language) if _clip_name(file) == clip_name]
        for file in sorted(takes, key=lambda file: file.suffix[1:].lower() not in _PLAYABLE):
            if _version(file) not in self._unplayable:
                return file
        shipped = self._shipped.find(f"voice/{language}/{clip_name}.ogg")
        return shipped if shipped and _version(shipped) not in self._unplayable else None

    def reject(self, file: Path) -> None:
        """The file can't be played. It is passed over until it changes."""
        self._unplayable.add(_version(file))
        self._warn_once(
            shown("The recording {file} can't be played. Save it as WAV, MP3 or OGG, of under 5 MB.", file=_short(file))
        )

    def _own_files(self, language: str) -> list[Path]:
        entries = self._own.listing("voice", self._warn_of_folder)
        folders = sorted({entry.name for entry in entries if _is_for(entry.name, language)})
        files = [file for name in folders for file in self._own.listing(f"voice/{name}", self._warn_of_folder)]
        for file in [*entries, *files]:
            if file not in self._checked:
                self._checked.add(file)
                self._check(file, in_language_folder=file not in entries, language=language)
        return files

    def _check(self, file: Path, in_language_folder: bool, language: str) -> None:
        name = _clip_name(file)
        if not name:
            return
        if not in_language_folder:
            folder = f"voice/{language}"
            self._warn_once(
                shown("The recording {file} belongs in the folder {folder}.", file=file.name, folder=folder)
            )
        elif not self._shipped.find(f"voice/en/{name}.ogg"):
            self._warn_once(shown("The recording {file} needs the name of a line, in English.", file=_short(file)))

    def _warn_of_folder(self, error: OSError) -> None:
        self._warn_once(
            shown("The folder {folder} can't be read ({cause}).", folder=error.filename, cause=error.strerror)
        )

    def _warn_once(self, warning: Line) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self._warn(warning)


def _clip_name(file: Path) -> str:
    """`Pip, your turn.WAV` is `pip-your-turn`. A file that is no sound has the empty name."""
    found = _SOUND_FILE.fullmatch(file.name)
    return Line(found[1]).clip_name if found else ""


def _is_for(folder: str, language: str) -> bool:
    """`NL` and `nl-BE` are for `nl` too."""
    return comparable(language) in catalogue_names(folder)


def _short(file: Path) -> str:
    return f"voice/{file.parent.name}/{file.name}"


def _version(file: Path) -> tuple[Path, float]:
    try:
        return file, file.stat().st_mtime
    except OSError:
        return file, 0
