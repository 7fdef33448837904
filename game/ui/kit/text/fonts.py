"""Fredoka One, and the system's fonts for the letters that it lacks."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import font_fredoka_one
import pygame
import pygame.freetype
from pygame import Surface

_OURS: str = font_fredoka_one.FredokaOne
_PYGAMES = ""
_SYSTEM = (
    *("notosans", "segoeui", "dejavusans", "arialunicodems", "arial"),
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic", "pingfangsc", "hiraginosans"),
    *("applesdgothicneo", "wenquanyimicrohei", "droidsansfallback", "nirmalaui", "leelawadeeui", "ebrima"),
    *("segoeuisymbol", "symbola", "freesans", "unifont"),
)
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}


class Fonts:
    def __init__(self) -> None:
        pygame.font.init()
        pygame.freetype.init()
        self._font = lru_cache(maxsize=24)(_open)
        self._probe = lru_cache(maxsize=2)(_open_probe)
        self.file_for = lru_cache(maxsize=2048)(self._file_for)

    def _file_for(self, letter: str) -> str | None:
        """The first font that has the letter. Only freetype tells when one is missing."""
        for file in _candidates(letter):
            try:
                if self._probe(file).get_metrics(letter, size=12)[0] is not None:
                    return file
            except (OSError, pygame.error):
                continue  # A bitmap-only or broken system font.
        return None

    def is_ours(self, letter: str) -> bool:
        return self.file_for(letter) == _OURS

    def width(self, text: str, size: int) -> int:
        return sum(font.size(run)[0] for font, run in self._runs(text, size))

    def render(self, text: str, size: int, colour: str) -> Surface:
        ours = self._font(_OURS, size, "")
        pieces = [(font, font.render(run, True, colour)) for font, run in self._runs(text, size) if font.size(run)[0]]
        if len(pieces) == 1 and pieces[0][0] is ours:
            return pieces[0][1]
        surface = Surface((max(1, sum(piece.width for _, piece in pieces)), ours.get_height()), pygame.SRCALPHA)
        left = 0
        for font, piece in pieces:
            surface.blit(piece, (left, ours.get_ascent() - font.get_ascent()))
            left += piece.width
        return surface

    def _runs(self, text: str, size: int) -> list[tuple[pygame.Font, str]]:
        """The text in stretches of one font and script each, from left to right."""
        styles = []
        for letter in unicodedata.normalize("NFC", text):
            if not letter.isprintable():
                letter = "" if unicodedata.category(letter) == "Cf" else " "
            file = self.file_for(letter) if letter else None
            if file is not None:
                styles.append((file, _SCRIPTS.get(_script(letter), ""), letter))
            elif letter:
                styles.append((_OURS, "", "?"))
        runs = [
            (self._font(file, size, script), "".join(style[2] for style in run))
            for (file, script), run in groupby(styles, key=lambda style: style[:2])
        ]
        return runs[::-1] if styles and styles[0][1] in ("Arab", "Hebr") else runs


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _candidates(letter: str) -> Iterator[str]:
    yield _OURS
    if _script(letter) in ("LATIN", "GREEK", "CYRILLIC"):
        yield _PYGAMES
    # Listing the system's fonts is slow, so it waits until a name needs one.
    for family in (f"notosans{_script(letter).lower()}", *_SYSTEM):
        if family in pygame.font.get_fonts() and (file := pygame.font.match_font(family, bold=True)):
            yield file
    yield _PYGAMES


def _open(file: str, size: int, script: str) -> pygame.Font:
    # pygame shrinks its own font to about two thirds of the size that is asked for.
    font = pygame.Font(file, size) if file else pygame.Font(None, round(size * 1.4))
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if script in ("Arab", "Hebr") else pygame.DIRECTION_LTR)
    return font


def _open_probe(file: str) -> pygame.freetype.Font:
    return pygame.freetype.Font(file or None)
