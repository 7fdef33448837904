"""Fits text into its room: wrapped, then made smaller, and only then cut short."""

from bisect import bisect_right
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.kit.paint.palette import INK
from game.ui.kit.text.fonts import Fonts

_SMALLEST = 0.7
_LEADING = 1.18


class Fitted(NamedTuple):
    rows: list[str]
    size: int
    whole: bool


def fit(fonts: Fonts, text: str, size: int, width: int, most_rows: int) -> Fitted:
    text = text[: 200 * most_rows]  # More could never show, and measuring it would take long.
    smallest = max(1, int(size * _SMALLEST))
    for tried in range(size, smallest - 1, -max(1, size // 16)):
        rows = _wrap(fonts, text, tried, width) if most_rows > 1 else [text]
        if len(rows) <= most_rows and all(fonts.width(row, tried) <= width for row in rows):
            return Fitted(rows, tried, whole=True)
    if most_rows > 1:
        # A word that is wider than the room, such as a path, goes on in the next row.
        rows = [piece for row in rows for piece in _break(fonts, row, tried, width)]
        if len(rows) <= most_rows:
            return Fitted(rows, tried, whole=True)
    rows[most_rows - 1 :] = [" ".join(rows[most_rows - 1 :])] if len(rows) >= most_rows else []
    return Fitted([_shorten(fonts, row, tried, width) for row in rows], tried, whole=False)


def _wrap(fonts: Fonts, text: str, size: int, width: int) -> list[str]:
    rows: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        rows.append(first)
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
    rows = [fonts.render(row, fitted.size, colour) for row in fitted.rows]
    rim = max(1, round(fitted.size * 0.11)) if outlined else 0
    step = round(fitted.size * _LEADING)
    width = max(row.width for row in rows)
    surface = Surface((width + 2 * rim, step * (len(rows) - 1) + rows[-1].height + 2 * rim), pygame.SRCALPHA)
    for index, row in enumerate(rows):
        corner = Vector2(rim + round((width - row.width) * align), rim + index * step)
        if outlined:
            dark = fonts.render(fitted.rows[index], fitted.size, INK)
            for angle in range(0, 360, 20):
                surface.blit(dark, round(corner + Vector2(rim, 0).rotate(angle)))
        surface.blit(row, corner)
    return surface
