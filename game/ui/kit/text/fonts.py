"""Measures and draws one row of text: in Fredoka One, and each word that it lacks a letter of in another typeface."""

import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import font_fredoka_one
import pygame
import pygame.freetype
from pygame import Surface

from game.ui.kit.text import bidi
from game.ui.kit.text.typefaces import Drawn, Typeface, VariableTypeface, is_mark, script_of

if TYPE_CHECKING:
    from game.ui.kit.text.system_fonts import SystemFonts

# The styles that are as heavy as Fredoka One, by their numbers in the font files.
_NUNITO_BLACK = 8
_FREDOKA_SEMIBOLD = 4
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_MISSING = "?"


class _Glyph(NamedTuple):
    text: str
    """What is drawn for one letter of the row. It is empty for an invisible one."""
    typeface: Typeface


class _Run(NamedTuple):
    """Letters of one typeface and direction."""

    typeface: Typeface
    leftwards: bool
    start: int
    letters: list[str]

    def width(self, size: int, count: int | None = None) -> int:
        """Of the first `count` letters, or of all."""
        return self.typeface.width("".join(self.letters[:count]), size, self.leftwards)

    def draw(self, size: int, colour: str) -> Drawn:
        return self.typeface.draw("".join(self.letters), size, self.leftwards, colour)


class Fonts:
    def __init__(self) -> None:
        pygame.font.init()
        pygame.freetype.init()
        self._ours = Typeface("Fredoka One", font_fredoka_one.FredokaOne)
        self._pygames = Typeface("FreeSans", None)
        self._runs = lru_cache(maxsize=512)(self._find_runs)
        self._glyphs = lru_cache(maxsize=512)(self._find_glyphs)

    def is_ours(self, letter: str) -> bool:
        return self._ours.covers(letter)

    def typeface_for(self, text: str) -> Typeface | None:
        """The first typeface that has all of the letters."""
        return next((typeface for typeface in self._candidates(text) if typeface.covers(text)), None)

    def width(self, text: str, size: int) -> int:
        return sum(run.width(size) for run in self._runs(text))

    def caret(self, text: str, size: int, index: int) -> int:
        """How far from the left a caret stands that has `index` letters before it."""
        index = len(unicodedata.normalize("NFC", text[:index]))
        touched = max(0, index - 1)
        left = 0
        for run in self._runs(text):
            if run.start <= touched < run.start + len(run.letters):
                passed = run.width(size, index - run.start)
                return left + (run.width(size) - passed if run.leftwards else passed)
            left += run.width(size)
        return left

    def render(self, text: str, size: int, colour: str) -> Surface:
        """As high as Fredoka One. Letters that need more get as much more above as below, so the middle stays."""
        runs = [run for run in self._runs(text) if run.width(size)]
        pieces = [run.draw(size, colour) for run in runs]
        if [run.typeface for run in runs] == [self._ours]:
            return pieces[0].image
        usual = self._ours.draw("M", size, False, colour)
        margin = max((_overhang(piece, usual) for piece in pieces), default=0)
        width = max(1, sum(piece.image.width for piece in pieces))
        surface = Surface((width, usual.image.height + 2 * margin), pygame.SRCALPHA)
        left = 0
        for run, piece in zip(runs, pieces, strict=True):
            surface.blit(piece.image, (left, margin + usual.baseline - piece.baseline))
            left += run.width(size)
        return surface

    def _find_runs(self, text: str) -> list[_Run]:
        """From left to right."""
        text = unicodedata.normalize("NFC", text)
        if text.isprintable() and self._ours.covers(text):
            return [_Run(self._ours, leftwards=False, start=0, letters=list(text))]
        glyphs: list[_Glyph] = []
        for _, word in groupby(map(_printable, text), key=str.isspace):
            glyphs += self._glyphs(tuple(word))
        letter_levels = bidi.levels(text)
        runs = []
        run_levels = []
        for (typeface, level), group in groupby(
            range(len(text)), key=lambda at: (glyphs[at].typeface, letter_levels[at])
        ):
            places = list(group)
            runs.append(_Run(typeface, level % 2 == 1, places[0], [glyphs[at].text for at in places]))
            run_levels.append(level)
        return [runs[at] for at in bidi.left_to_right(run_levels)]

    def _find_glyphs(self, word: tuple[str, ...]) -> list[_Glyph]:
        """A rounded typeface takes the whole word if it can. Otherwise letters and signs each find their own."""
        visible = [letter.strip(_JOINERS) for letter in word]
        for typeface in self._rounded():
            if typeface.covers("".join(visible)):
                return [_Glyph(letter, typeface) for letter in visible]
        glyphs = []
        for _, part in groupby(word, key=_spells):
            glyphs += self._in_one_typeface(list(part))
        return glyphs

    def _in_one_typeface(self, letters: list[str]) -> list[_Glyph]:
        """Or, if there is none, in as many as it takes."""
        visible = [letter.strip(_JOINERS) for letter in letters]
        typeface = self.typeface_for("".join(visible))
        if typeface:
            # Only a typeface that joins letters has a use for the codes that steer it.
            joins = typeface not in self._rounded()
            kept = letters if joins else visible
            return [_Glyph(letter, typeface) for letter in kept]
        return [self._glyph(letter) for letter in visible]

    def _glyph(self, letter: str) -> _Glyph:
        if letter and is_mark(letter):
            return _Glyph("", self._ours)
        typeface = self.typeface_for(letter)
        return _Glyph(letter, typeface) if typeface else _Glyph(_MISSING, self._ours)

    def _candidates(self, text: str) -> Iterator[Typeface]:
        yield from self._rounded()
        if script_of(text) in ("LATIN", "GREEK", "CYRILLIC") and not any(map(is_mark, text)):
            yield self._pygames
        yield from self._system.candidates(text)
        yield self._pygames

    def _rounded(self) -> Iterator[Typeface]:
        yield self._ours
        yield from self._more_rounded

    # Most families never need the next two, and the game starts sooner without them.
    @cached_property
    def _more_rounded(self) -> list[Typeface]:
        import fontpkg_fredoka
        import fontpkg_nunito

        return [
            VariableTypeface("Nunito", fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf", _NUNITO_BLACK),
            VariableTypeface("Fredoka", fontpkg_fredoka.ROOT / "files" / "Fredoka[wdth,wght].ttf", _FREDOKA_SEMIBOLD),
        ]

    @cached_property
    def _system(self) -> "SystemFonts":
        from game.ui.kit.text.system_fonts import SystemFonts

        return SystemFonts()


def _printable(letter: str) -> str:
    """Any kind of space or control code is a plain space, and a code for formatting is nothing."""
    if letter in _JOINERS:
        return letter
    if unicodedata.category(letter) == "Cf" or script_of(letter) == "VARIATION":
        return ""
    return letter if letter.isprintable() else " "


def _spells(letter: str) -> bool:
    """Whether it is part of a word's spelling, unlike a digit or a comma."""
    return letter in _JOINERS or letter.isalpha() or is_mark(letter)


def _overhang(piece: Drawn, usual: Drawn) -> int:
    """How far the ink reaches above or below a row of the usual height."""
    ink = piece.image.get_bounding_rect().move(0, usual.baseline - piece.baseline)
    return max(0, -ink.top, ink.bottom - usual.image.height)
