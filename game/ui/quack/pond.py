"""Draws the lilies and their frogs, and what drifts through the air."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.rules.quack.board import WATER
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, WHITE, YELLOW_LIGHT
from game.ui.play.dice.faces import flat_face
from game.ui.quack.frog import Frog
from game.ui.quack.layout import HORIZON
from game.ui.quack.shape import Lily

LILY_SEAT = (0.5, 0.62)
"""The point of a lily's picture on which a frog sits."""

_FLOATING = 0.012
"""How far a lily rises and sinks by itself, as a share of its width."""
_FIREFLIES = 10

# Steps of these sizes scatter things evenly without a pattern.
_SCATTER_ACROSS = 0.618
_SCATTER_DOWN = 0.377


class _Weather(NamedTuple):
    size: float
    crossing: float
    """The seconds that one piece takes from the top to the bottom. Negative ones rise."""
    sway: float
    pieces: int = 12


_WEATHERS = {
    "petals": _Weather(size=30, crossing=15, sway=46),
    "leaves": _Weather(size=40, crossing=12, sway=60, pieces=9),
    "bubbles": _Weather(size=44, crossing=-17, sway=24, pieces=9),
    "rain": _Weather(size=14, crossing=1.9, sway=0, pieces=26),
}


def picture_of(colour: str) -> str:
    return "pond/hole" if colour == WATER else f"pond/lily-{colour}"


def draw_lilies(
    canvas: Canvas,
    lilies: Sequence[Lily],
    sitting: Mapping[int, Frog],
    dips: Mapping[int, float] | None = None,
    lively: bool = False,
) -> None:
    """From the back to the front, and the signs last, so that nothing covers them. Lively ones ask to be touched."""
    offsets = _offsets(canvas, lilies, dips or {}, lively)
    back_to_front = sorted(range(len(lilies)), key=lambda index: lilies[index].at.y)
    for index in back_to_front:
        lily = lilies[index]
        canvas.sprite(picture_of(lily.colour), lily.at + offsets[index], lily.width, LILY_SEAT)
    for index in back_to_front:
        if index in sitting:
            sitting[index].draw(canvas, index * _SCATTER_DOWN, offsets[index].y)
    draw_signs(canvas, lilies, dips or {}, lively)


def draw_signs(canvas: Canvas, lilies: Sequence[Lily], dips: Mapping[int, float], lively: bool) -> None:
    for lily, offset in zip(lilies, _offsets(canvas, lilies, dips, lively), strict=True):
        canvas.put(flat_face(canvas, lily.colour, lily.sign.w, disc=True), lily.sign.center + offset)


def _offsets(canvas: Canvas, lilies: Sequence[Lily], dips: Mapping[int, float], lively: bool) -> list[Vector2]:
    offsets = []
    for index, lily in enumerate(lilies):
        phase = index * _SCATTER_ACROSS
        swell = 2 * canvas.sway(1.3, phase) if lively else canvas.sway(4.3, phase)
        offsets.append(Vector2(0, _FLOATING * lily.width * swell + dips.get(index, 0)))
    return offsets


def draw_lights(canvas: Canvas, lilies: Iterable[Lily], dark: bool = False) -> None:
    """Under the lilies that the die has called: a light, or a dark cloud if they were taken."""
    for lily in lilies:
        light = canvas.haze((lily.width * 1.35, lily.width * 0.85), INK if dark else WHITE, opacity=0.8, core=0.6)
        canvas.put(light, lily.at)


def draw_fireflies(canvas: Canvas) -> None:
    whole = canvas.rect
    glow = canvas.haze((20, 20), YELLOW_LIGHT, opacity=1, core=0.2)
    for index in range(_FIREFLIES):
        across = index * _SCATTER_ACROSS % 1
        down = HORIZON - 0.09 + 0.11 * (index * _SCATTER_DOWN % 1)
        drift = Vector2(34 * canvas.sway(9 + index % 4, across), 16 * canvas.sway(5 + index % 3, 2 * across))
        brightness = 0.65 + 0.35 * canvas.sway(3, index * 0.4)
        canvas.put(glow, drift + (whole.w * across, whole.h * down), alpha=brightness)


def draw_weather(canvas: Canvas, name: str) -> None:
    """It clears up when the window comes to rest."""
    weather = _WEATHERS.get(name)
    if weather is None:
        return
    sky = canvas.rect.inflate(0, 4 * weather.size)
    for index in range(weather.pieces):
        nearness = 0.7 + 0.15 * (index % 3)
        down = (index * _SCATTER_DOWN * 2 + canvas.time * nearness / weather.crossing) % 1
        x = sky.w * ((index + 0.5) * _SCATTER_ACROSS % 1) + weather.sway * canvas.sway(4 + index % 3, index / 5)
        image = canvas.art(f"pond/weather/{name}", round(weather.size * nearness))
        canvas.put(image, (x, sky.top + sky.h * down), alpha=canvas.life, flip=index % 2 == 1)
