"""Draws the lilies and their frogs, and what drifts through the air."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.quack.board import WATER
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, WHITE, YELLOW_LIGHT
from game.ui.play.dice.faces import flat_face
from game.ui.quack.frog import Frog
from game.ui.quack.layout import HORIZON
from game.ui.quack.shape import Lily

LILY_SEAT = (0.5, 0.62)
"""The point of a lily's picture on which a frog sits."""

_SIGN_BOB = 0.025
"""As a share of a lily's width."""
_FIREFLIES = 10
_FIREFLY_RANGE = Vector2(34, 16)
"""How far a firefly drifts from its place."""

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


def draw_lilies(canvas: Canvas, lilies: Sequence[Lily], sitting: Mapping[int, Frog]) -> None:
    """A pond at rest. The signs come last, so that nothing covers them."""
    paint_petals(canvas, lilies)
    draw_sitting(canvas, sitting, dips={})
    draw_signs(canvas, lilies, dips={})


def paint_petals(canvas: Canvas, lilies: Iterable[Lily]) -> None:
    for lily in sorted(lilies, key=lambda lily: lily.at.y):
        canvas.sprite(picture_of(lily.colour), lily.at, lily.width, LILY_SEAT)


def redraw_bobbing(
    canvas: Canvas, lilies: Sequence[Lily], dips: Mapping[int, float], draw_water: Callable[[Canvas], None]
) -> None:
    """The lilies are part of the background, so one that moves is first wiped out with the water behind it."""
    moved = [lily.dipped(dips.get(index, 0)) for index, lily in enumerate(lilies)]

    def redraw(patch: FRect, canvas: Canvas) -> None:
        canvas.surface.set_clip([side * canvas.scale for side in patch])
        try:
            draw_water(canvas)
            paint_petals(canvas, [lily for lily in moved if lily.rect.colliderect(patch)])
        finally:
            canvas.surface.set_clip(None)

    for index in dips:
        patch = lilies[index].rect.union(moved[index].rect).inflate(2, 2)
        canvas.directly(patch, partial(redraw, patch))


def draw_sitting(canvas: Canvas, sitting: Mapping[int, Frog], dips: Mapping[int, float]) -> None:
    for index, frog in sorted(sitting.items(), key=lambda item: item[1].foot.y):
        frog.draw(canvas, phase=index * _SCATTER_DOWN, sunk=dips.get(index, 0))


def draw_signs(canvas: Canvas, lilies: Sequence[Lily], dips: Mapping[int, float], lively: bool = False) -> None:
    """Lively ones bob, and so ask to be touched."""
    for index, lily in enumerate(lilies):
        down = dips.get(index, 0)
        if lively:
            down += _SIGN_BOB * lily.width * canvas.sway(1.3, index * _SCATTER_ACROSS)
        canvas.put(flat_face(canvas, lily.colour, lily.sign.w, disc=True), lily.sign.move(0, down).center)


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
        # Each has its own pace, so that they never move in step.
        sideways = canvas.sway(seconds=9 + index % 4, phase=across)
        up_and_down = canvas.sway(seconds=5 + index % 3, phase=2 * across)
        drift = Vector2(_FIREFLY_RANGE.x * sideways, _FIREFLY_RANGE.y * up_and_down)
        flicker = canvas.sway(seconds=3, phase=index * 0.4)
        brightness = 0.65 + 0.35 * flicker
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
        across = (index + 0.5) * _SCATTER_ACROSS % 1
        swing = canvas.sway(seconds=4 + index % 3, phase=index / 5)
        x = sky.w * across + weather.sway * swing
        image = canvas.art(f"pond/weather/{name}", round(weather.size * nearness))
        canvas.put(image, (x, sky.top + sky.h * down), alpha=canvas.life, flip=index % 2 == 1)
