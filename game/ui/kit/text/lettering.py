"""Fits text into its room: wrapped, then made smaller, and only then cut short."""

from bisect import bisect_right
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.kit.palette import INK
from game.ui.kit.text import bidi
from game.ui.kit.text.fonts import Fonts

_SMALLEST = 0.7
_SIZE_STEPS = 16
_LEADING = 1.18
_RIM = 0.11
_MOST_LETTERS_IN_A_ROW = 200
"""More could never show, and measuring it would take long."""


class Fitted(NamedTuple):
    rows: list[str]
    size: int
    whole: bool


def fit(fonts: Fonts, text: str, size: int, width: int, most_rows: int) -> Fitted:
    text = text[: _MOST_LETTERS_IN_A_ROW * most_rows]
    paragraphs = text.split("\n") if most_rows > 1 else [text]
    smallest = max(1, int(size * _SMALLEST))
    for tried in range(size, smallest - 1, -max(1, size // _SIZE_STEPS)):
        wrapped = [_wrap(fonts, paragraph, tried, width) if most_rows > 1 else [paragraph] for paragraph in paragraphs]
        rows = _rows(paragraphs, wrapped)
        if len(rows) <= most_rows and all(fonts.width(row, tried) <= width for row in rows):
            return Fitted(rows, tried, whole=True)
    if most_rows > 1:
        # A word that is wider than the room, such as a path, goes on in the next row.
        wrapped = [[piece for row in rows for piece in _break(fonts, row, tried, width)] for rows in wrapped]
        rows = _rows(paragraphs, wrapped)
        if len(rows) <= most_rows:
            return Fitted(rows, tried, whole=True)
    left_over = list(chain.from_iterable(wrapped))[most_rows:]
    rows = rows[:most_rows]
    rows[-1] = " ".join([rows[-1], *left_over])
    return Fitted([_shorten(fonts, row, tried, width) for row in rows], tried, whole=False)


def _rows(paragraphs: list[str], cut: list[list[str]]) -> list[str]:
    rows = []
    for paragraph, its_rows in zip(paragraphs, cut, strict=True):
        rows += bidi.standing_alone(paragraph, its_rows)
    return rows


def _wrap(fonts: Fonts, paragraph: str, size: int, width: int) -> list[str]:
    first, *words = paragraph.split(" ")
    rows = [first]
    for word in words:
        if fonts.width(f"{rows[-1]} {word}", size) <= width:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows


def _break(fonts: Fonts, row: str, size: int, width: int) -> list[str]:
    if len(row) < 2 or fonts.width(row, size) <= width:
        return [row]
    fitting = max(1, bisect_right(range(1, len(row)), width, key=lambda length: fonts.width(row[:length], size)))
    return [row[:fitting], *_break(fonts, row[fitting:], size, width)]


def _shorten(fonts: Fonts, row: str, size: int, width: int) -> str:
    if fonts.width(row, size) <= width:
        return row
    while row and fonts.width(f"{row}…", size) > width:
        row = row[: len(row) - 1 - len(row) // 20]
    return f"{row}…"


def render(fonts: Fonts, fitted: Fitted, colour: str, outlined: bool, align: float) -> Surface:
    """`align` is 0 for the side on which the text starts, and 1 for the other."""
    if bidi.is_right_to_left(fitted.rows[0]):
        align = 1 - align
    images = [fonts.render(row, fitted.size, colour) for row in fitted.rows]
    rim = max(1, round(fitted.size * _RIM)) if outlined else 0
    step = round(fitted.size * _LEADING)
    width = max(image.width for image in images)
    height = step * (len(images) - 1) + images[-1].height
    surface = Surface((width + 2 * rim, height + 2 * rim), pygame.SRCALPHA)
    for index, image in enumerate(images):
        left = rim + round((width - image.width) * align)
        corner = Vector2(left, rim + index * step)
        if outlined:
            dark = fonts.render(fitted.rows[index], fitted.size, INK)
            for angle in range(0, 360, 20):
                surface.blit(dark, round(corner + Vector2(rim, 0).rotate(angle)))
        surface.blit(image, corner)
    return surface
