"""The window's words. Code names a Line in English; it is translated at the moment when it is shown or spoken."""

import gettext
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.paths import SearchPath
from game.ui.kit.text import bidi
from game.ui.kit.text.locales import catalogue_names, comparable, system_locales

_CATALOGUE_FILE = re.compile(r"(?P<language>.+)\.po(\.txt)?", re.IGNORECASE)
"""Notepad likes to add `.txt` to a name."""


class Line(NamedTuple):
    message: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str = ""

    @property
    def clip_name(self) -> str:
        """The file that speaks it, in every language: `Pip, your turn!` is `pip-your-turn`."""
        return "-".join(re.findall(r"[a-z0-9]+", translate(gettext.NullTranslations(), self).lower()))[:80]


Text = Line | str
"""A plain string is shown as it is: a number, or something that a user wrote."""


def shown(message: str, **values: object) -> Line:
    return Line(message, tuple(values.items()))


def spoken(message: str, **values: object) -> Line:
    """Like `shown`; the other name tells the voice tool to make a clip of it."""
    return Line(message, tuple(values.items()))


def counted(singular: str, plural: str, count: int) -> Line:
    return Line(singular, (("count", count),), plural)


def translate(catalogue: gettext.NullTranslations, line: Line) -> str:
    values = dict(line.values)
    if line.plural:
        text = catalogue.ngettext(line.message, line.plural, int(str(values["count"])))
    else:
        text = catalogue.gettext(line.message) if line.message else ""
    right_to_left = bidi.has_right_to_left(text)

    def filled(placeholder: re.Match[str]) -> str:
        value = str(values.get(placeholder[1], placeholder[0]))
        return bidi.isolated(value) if right_to_left or bidi.has_right_to_left(value) else value

    # Not str.format: a translator's stray brace must not stop the game.
    text = re.sub(r"\{(\w+)\}", filled, text)
    return bidi.marked_right_to_left(text) if right_to_left else text


class Words:
    """Translates into the chosen language. A catalogue is read when it is first needed."""

    def __init__(self, assets: SearchPath, warn: Callable[[Text], None]) -> None:
        self._warn = warn
        self._files: dict[str, list[Path]] = {"en": []}
        """The user's file comes before the shipped one."""
        for file in assets.listing("languages", self._report_folder):
            if found := _CATALOGUE_FILE.fullmatch(file.name):
                language = self._known(found["language"]) or found["language"]
                self._files.setdefault(language, []).append(file)
        self.catalogues: dict[str, gettext.NullTranslations] = {}
        self.language = "en"

    def __call__(self, text: Text) -> str:
        return text if isinstance(text, str) else translate(self._catalogue(self.language), text)

    @property
    def languages(self) -> list[str]:
        return ["en", *sorted(self._files.keys() - {"en"})]

    def choose(self, setting: str) -> None:
        """Takes the user's language, or the system's if the setting is empty or has no catalogue."""
        wishes = [setting]
        for locale in system_locales():
            wishes += catalogue_names(locale)
        self.language = next(filter(None, map(self._known, wishes)), "en")
        self._catalogue(self.language)

    def own_name(self, language: str) -> str:
        # Translators: the name of your language, in your language.
        name = translate(self._catalogue(language), shown("English"))
        return language if name == "English" and language != "en" else name

    def _known(self, name: str) -> str | None:
        """The language as its file spells it."""
        return next((language for language in self._files if comparable(language) == comparable(name)), None)

    def _catalogue(self, language: str) -> gettext.NullTranslations:
        """What one file lacks comes from the next: the user's `pt_BR`, then any `pt`, then English."""
        if language not in self.catalogues:
            chain = gettext.NullTranslations()
            related = filter(None, map(self._known, [language, *catalogue_names(language)]))
            for name in dict.fromkeys(related):
                for file in self._files[name]:
                    chain.add_fallback(self._read(file))
            self.catalogues[language] = chain
        return self.catalogues[language]

    def _read(self, file: Path) -> gettext.NullTranslations:
        # English needs no reader, and starts sooner for it.
        from game.ui.kit.text.catalogue import CatalogueError, read_catalogue

        def report(error: CatalogueError) -> None:
            if error.line:
                self._warn(shown("{file}, line {line}: {problem}", file=file.name, line=error.line, problem=str(error)))
            else:
                self._warn(f"{file.name}: {error}")

        try:
            return read_catalogue(file, report)
        except CatalogueError as error:
            report(error)
            return gettext.NullTranslations()

    def _report_folder(self, error: OSError) -> None:
        self._warn(shown("The folder {folder} can't be read ({cause}).", folder=error.filename, cause=error.strerror))
