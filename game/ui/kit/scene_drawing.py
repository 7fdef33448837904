"""Draws a stack of scenes: the top one, and under an overlay the one below, blurred."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.layers import opaque_surface
from game.ui.kit.palette import INK
from game.ui.kit.scene import Scene

_BLURRED_DEPTH = 9
"""Above any background of a scene's own."""
_BLUR_UNITS = 6
_VEIL_ALPHA = 64


def in_sight(stack: Sequence[Scene]) -> list[Scene]:
    """The top scene, after the one that shows through it, if any."""
    top = stack[-1]
    if not top.overlay:
        return [top]
    return [next(scene for scene in reversed(stack) if not scene.overlay), top]


def draw_scenes(canvas: Canvas, scenes: Sequence[Scene], hot: str) -> None:
    """All but the targets of the top one. `scenes` are those in sight."""
    if len(scenes) > 1:
        canvas.background(("blurred", type(scenes[0])), lambda sheet: _paint_blurred(sheet, scenes[0]), _BLURRED_DEPTH)
    scenes[-1].draw(canvas, hot)


def rehearse(canvas: Canvas, scenes: Sequence[Scene]) -> None:
    """Draws all that the scenes' first frame will show."""
    draw_scenes(canvas, scenes, hot="")
    _paint_at_rest(canvas, scenes[-1].all_targets())
    scenes[-1].draw_over(canvas)
    scenes[-1].draw_on_top(canvas)


def _paint_at_rest(canvas: Canvas, targets: Sequence[Target]) -> None:
    for target in targets:
        if target.paint:
            target.paint(canvas, Look())


def _paint_blurred(canvas: Canvas, scene: Scene) -> None:
    scene.draw(canvas, "")
    _paint_at_rest(canvas, [target for target in scene.targets() if not target.in_bar])
    with canvas.beside_frames():
        # Scaling down and up again is a blur at a hundredth of the cost.
        small = pygame.transform.smoothscale(canvas.surface, Vector2(canvas.rect.size) // _BLUR_UNITS)
        small = pygame.transform.box_blur(small, 1)
        veil = opaque_surface(small.size)
        veil.fill(INK)
        veil.set_alpha(_VEIL_ALPHA)
        small.blit(veil, (0, 0))
        pygame.transform.smoothscale(small, canvas.size, canvas.surface)
