"""A typeface is one font file: it knows which letters it has, and draws a run of them."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype
from pygame import Surface

_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
_PYGAME_SHRINKS_ITS_FONT = 1.4
_INSTANCE_SHIFT = 16
"""FreeType takes the number of a variable font's style in the upper half of the font's index."""

# The scripts whose letters join or change places. HarfBuzz must be told which one it is given.
_SCRIPT_TAGS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


class Drawn(NamedTuple):
    image: Surface
    baseline: int
    """From the image's top."""


def script_of(text: str) -> str:
    """Such as `LATIN` or `ARABIC`: the first word in the name of the first letter."""
    letter = next((letter for letter in text if letter.isalpha()), text[:1] or " ")
    return unicodedata.name(letter, "").partition(" ")[0]


def is_mark(letter: str) -> bool:
    """An accent or a vowel sign, which belongs to the letter before it."""
    return unicodedata.category(letter).startswith("M")


class Typeface:
    """Drawn by SDL, which joins letters and places accents. `file` is None for pygame's own font."""

    def __init__(self, name: str, file: str | Path | None) -> None:
        self.name = name
        self._file = file
        self._known: dict[str, bool] = {}
        self._font = lru_cache(maxsize=24)(self._open)

    def covers(self, text: str) -> bool:
        if new := "".join(set(text) - self._known.keys()):
            self._known |= self._look_up(new)
        return all(self._known[letter] for letter in text)

    def _look_up(self, letters: str) -> dict[str, bool]:
        """Only freetype tells when a letter is missing. It is not kept open, since a system may have hundreds."""
        try:
            metrics = pygame.freetype.Font(self._file).get_metrics(letters, size=12)
        except (OSError, ValueError, pygame.error):
            return dict.fromkeys(letters, False)  # A broken font, or one with bitmaps only.
        return {letter: found is not None for letter, found in zip(letters, metrics, strict=True)}

    def width(self, text: str, size: int, leftwards: bool) -> int:
        return self._font_for(text, size, leftwards).size(text)[0]

    def draw(self, text: str, size: int, leftwards: bool, colour: str) -> Drawn:
        font = self._font_for(text, size, leftwards)
        return Drawn(font.render(text, True, colour), font.get_ascent())

    def _font_for(self, text: str, size: int, leftwards: bool) -> pygame.Font:
        return self._font(size, _SCRIPT_TAGS.get(script_of(text)), leftwards)

    def _open(self, size: int, script: str | None, leftwards: bool) -> pygame.Font:
        font = pygame.Font(self._file, size if self._file else round(size * _PYGAME_SHRINKS_ITS_FONT))
        if script:
            font.set_script(script)
        if leftwards:
            font.set_direction(pygame.DIRECTION_RTL)
        return font


class VariableTypeface(Typeface):
    """One style of a variable font. SDL would draw the thinnest, so freetype draws it, letter by letter."""

    def __init__(self, name: str, file: Path, style: int) -> None:
        super().__init__(name, file)
        self._styled = pygame.freetype.Font(file, font_index=style << _INSTANCE_SHIFT)

    def covers(self, text: str) -> bool:
        """Freetype cannot place a separate accent on its letter."""
        return not any(map(is_mark, text)) and super().covers(text)

    def width(self, text: str, size: int, leftwards: bool) -> int:
        advances = (advance for *_, advance, _ in self._styled.get_metrics(text, size=size))
        return round(sum(advances))

    def draw(self, text: str, size: int, leftwards: bool, colour: str) -> Drawn:
        if leftwards:
            text = text[::-1].translate(_MIRRORED)
        ink, place = self._styled.render(text, colour, size=size)
        left = max(0, place.left)
        image = Surface((max(self.width(text, size, leftwards), left + ink.width), ink.height), pygame.SRCALPHA)
        image.blit(ink, (left, 0))
        return Drawn(image, baseline=place.top)
