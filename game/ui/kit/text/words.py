"""The catalogue. Code names a Line in English; it is translated at the moment when it is shown or spoken."""

import gettext
import io
import re
from collections.abc import Callable
from typing import NamedTuple

from game.paths import SearchPath
from game.ui.kit.text.locales import catalogue_names, comparable, system_locales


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
        try:
            text = catalogue.ngettext(line.message, line.plural, int(str(values["count"])))
        except ArithmeticError:
            text = line.plural  # A catalogue's plural rule is a formula, and can divide by zero.
    else:
        text = catalogue.gettext(line.message) if line.message else ""
    # Not str.format: a translator's stray brace must not stop the game.
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), text)


class Words:
    """Reads `.po` files as they are, so that a translator needs no compiler."""

    def __init__(self, assets: SearchPath, warn: Callable[[Text], None]) -> None:
        """Of two files for one language, that in the earlier folder counts."""
        self._warn = warn
        files = assets.listing("languages", lambda error: warn(f"{error.filename}: {error.strerror}"))
        self._files = {file.stem: file for file in reversed(files) if file.suffix.lower() == ".po"}
        self.catalogues = {"en": gettext.NullTranslations()}
        self.language = "en"

    def __call__(self, text: Text) -> str:
        return text if isinstance(text, str) else translate(self._catalogue(self.language), text)

    @property
    def languages(self) -> list[str]:
        return ["en", *sorted(self._files.keys() - {"en"})]

    def choose(self, setting: str) -> None:
        """Takes the user's language, or the system's if the setting is empty or has no catalogue."""
        known = {comparable(language): language for language in self.languages}
        wishes = [comparable(setting)]
        for locale in system_locales():
            wishes += catalogue_names(locale)
        self.language = next((known[wish] for wish in wishes if wish in known), "en")
        self._catalogue(self.language)

    def own_name(self, language: str) -> str:
        # Translators: the name of your language, in your language.
        name = translate(self._catalogue(language), shown("English"))
        return language if name == "English" and language != "en" else name

    def _catalogue(self, language: str) -> gettext.NullTranslations:
        if language not in self.catalogues:
            import polib  # English needs none, and starts sooner for it.

            try:
                compiled = polib.pofile(str(self._files[language])).to_binary()
                self.catalogues[language] = gettext.GNUTranslations(io.BytesIO(compiled))
            except (OSError, ValueError, LookupError) as error:
                self.catalogues[language] = gettext.NullTranslations()
                self._warn(f"{self._files[language]}: {error}")
        return self.catalogues[language]
