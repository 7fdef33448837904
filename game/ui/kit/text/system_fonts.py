"""The computer's own fonts, for the scripts that the shipped ones lack."""

import warnings
from collections.abc import Iterator
from functools import cached_property

import pygame

from game.ui.kit.text.typefaces import Typeface, script_of

# As pygame spells them: by family on Linux and Windows, and by file on a Mac.
_LINUX = "notosans dejavusans notosanscjksc notosanscjkjp wenquanyimicrohei droidsansfallback"
_WINDOWS = "segoeui microsoftyahei yugothic malgungothic nirmalaui leelawadeeui ebrima segoeuisymbol segoeuiemoji"
_MAC = "geezapro pingfang hiraginosansgb applesdgothicneo kohinoor thonburi arialunicode applesymbols"
_FALLBACKS = "arial notosanssymbols2 symbola freesans unifont"
_LIKELY = f"{_LINUX} {_WINDOWS} {_MAC} {_FALLBACKS}".split()
_PLACEHOLDERS = ("lastresort", "adobeblank", "adobenotdef")
"""These claim every letter, and draw a box or nothing."""
_MOST_SEARCHES = 6
"""A search opens every font, so a text of a hundred odd scripts must not start a hundred."""


class SystemFonts:
    def __init__(self) -> None:
        self._searched: set[str] = set()
        self._found: list[Typeface] = []

    def candidates(self, text: str) -> Iterator[Typeface]:
        """The typefaces that may have the text's letters, the best first."""
        script = script_of(text)
        for family in (f"notosans{script.lower()}", *_LIKELY):
            if family in self._typefaces:
                yield self._typefaces[family]
        yield from self._found
        has_letters = any(map(str.isalpha, text))  # An emoji is not worth one of the few searches.
        if has_letters and script not in self._searched and len(self._searched) < _MOST_SEARCHES:
            self._searched.add(script)
            if typeface := self._search(text):
                self._found.append(typeface)
                yield typeface

    def _search(self, text: str) -> Typeface | None:
        plain_first = sorted(self._typefaces, key=lambda family: ("sans" not in family, family))
        return next((self._typefaces[family] for family in plain_first if self._typefaces[family].covers(text)), None)

    @cached_property
    def _typefaces(self) -> dict[str, Typeface]:
        """Listing them is slow, so it waits until a name needs one."""
        with warnings.catch_warnings(action="ignore"):  # On a Linux without fontconfig.
            families = [family for family in pygame.font.get_fonts() if family not in _PLACEHOLDERS]
            files = {family: pygame.font.match_font(family, bold=True) for family in families}
        return {family: Typeface(family, file) for family, file in files.items() if file}
